"""What is at stake before the first move, such as a win to beat; and a loss, told kindly."""

from game.daily import daily_deal, daily_goal, daily_series, last_day
from game.deal import Deal
from game.phrase import Phrase, Words, paragraph, say, say_count
from game.results.result import Result
from game.session import Session
from web.names import day_name, duration, moves_count
from web.play.clock import today
from web.play.game_in_hand import GameInHand, Stake
from web.play.notices import Action, Message
from web.saves.saved_data import SavedData

_CLOSE = 1 / 4
"""Of the cards to clear."""


def what_is_at_stake(in_hand: GameInHand, saved: SavedData, tip: Words) -> Message | None:
    """`tip` is how to play, for somebody who has yet to learn it."""
    message, day = _of_the_deal(in_hand, saved, tip), in_hand.session.deal.date
    if not (day and day < today() <= last_day() and _has_dailies_left(saved)):
        return message
    # A bookmark names the daily that was on the table when it was made.
    old = say("This is the daily of {day}", day=day_name(day, today()))
    message = message or Message(old, tip)
    others = (action for action in message.actions if action.command != "next-daily")
    return message._replace(actions=(*others, Action(say("Play today’s daily"), "next-daily")))


def _has_dailies_left(saved: SavedData) -> bool:
    dailies = (daily_deal(game, today()) for game in daily_series())
    return not all(saved.histories.of(deal).result for deal in dailies)


def _of_the_deal(in_hand: GameInHand, saved: SavedData, tip: Words) -> Message | None:
    deal = in_hand.session.deal
    if in_hand.history.result:
        return _cleared_before(deal, in_hand.history.result, saved)
    if in_hand.stake is Stake.PRACTICE:
        return Message(say("This is practice"), say("It will not change your statistics."))
    if in_hand.peeked:
        text = say("Clear this deal, and it counts as solved, not as your win.")
        return Message(say("You have seen the solution"), text)
    goal = daily_goal(deal.game, deal.date)
    if theirs := saved.win_to_beat(deal):
        from web.features.share.wins import win_in_brief  # Late: most starts have no win to beat.

        task = say("The goal: {task}.", task=goal.task) if goal else ""
        title = say("To beat: {win}", win=win_in_brief(deal, theirs))
        return Message(title, paragraph([task, tip]))
    if goal and not in_hand.begun:
        return Message(say("Goal: {task}", task=goal.task), tip or _stars_on_offer(in_hand))
    return None


def _stars_on_offer(in_hand: GameInHand) -> Phrase:
    if in_hand.hints:
        return say("A star for that, and one for winning. The third went with an undo or a hint.")
    if in_hand.undos:
        return say("A star for that, and one for winning. The third is for a first try only.")
    return say("A star for that, one for winning, and one for no undo or hint.")


def _cleared_before(deal: Deal, result: Result, saved: SavedData) -> Message:
    moves, has_clock = moves_count(result.moves), saved.settings.is_on("clock")
    if not result.won:
        title = say("You solved this deal in {moves}", moves=moves)
    elif has_clock:
        time = duration(result.seconds)
        title = say("You won this deal in {time}, {moves}", time=time, moves=moves)
    else:
        title = say("You won this deal in {moves}", moves=moves)
    text = say("Playing it again is practice, so your statistics stay as they are.")
    if result.won and (theirs := saved.win_to_beat(deal)):
        from game.text.claims import claim_of
        from web.features.share.wins import comparison, win_in_brief

        text = say(
            "{comparison} Theirs: {win}. Playing it again is practice.",
            comparison=comparison(deal, claim_of(result, with_time=has_clock), theirs),
            win=win_in_brief(deal, theirs),
        )
    way_on = (
        Action(say("Next daily"), "next-daily")
        if deal.date
        else Action(say("Next deal"), "next-deal")
    )
    return Message(title, text, (Action(say("Share"), "share"), way_on))


def how_close(session: Session) -> Phrase:
    game = session.game
    left, total = game.cards_left(session.position), game.cards_left(session.stages[0].position)
    if left <= _CLOSE * total:
        return say_count("So close: {count} card to go", "So close: {count} cards to go", left)
    if left == total:
        return say("Not this time")
    return say("Not this time: {done} of {total} cleared", done=total - left, total=total)
