"""A daily's result as it is shared. It names no card."""

from game.deal import Deal
from game.results.result import SHOWN, Result
from game.wording.language import say, with_commas

from .names import duration, moves_count


def shared_result(deal: Deal, result: Result) -> str:
    moves, time = moves_count(result.moves), duration(result.seconds)
    if result.won:
        facts = [say("Won in {time}, {moves}", time=time, moves=moves)]
    elif result.ending == SHOWN:
        facts = [say("Solved after seeing a winning line: {moves}", moves=moves)]
    else:
        facts = [say("Not won: {moves}", moves=moves)]
    if deal.game.has_streaks:
        facts.append(say("longest streak {streak}", streak=result.longest))
    if result.won and not result.helped:
        facts.append(say("no undo or hint"))
    return say(
        "Fair Deal daily, {date}: {game}\n{facts}.",
        date=deal.date,
        game=deal.game.full_title,
        facts=with_commas(facts),
    )
