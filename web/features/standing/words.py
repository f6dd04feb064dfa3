"""What is at stake before the first move, such as a win to beat; and a loss, told kindly."""

from game.daily import LAST_DAY, daily_deal
from game.phrase import Phrase, Words, paragraph, say, say_count
from game.results.result import Result
from game.session import Session
from web.names import day_name, duration, moves_count
from web.play.clock import today
from web.play.game_in_hand import GameInHand, Stake
from web.play.game_kind import kind_of
from web.play.game_runner import GameRunner
from web.play.live_stars import goal_is_left, is_unaided_daily
from web.play.notices import NEXT_DEAL, Action, Message
from web.saves.saved_data import SavedData

_CLOSE = 1 / 4
"""Of the cards to clear."""

_NEXT_DAILY = Action(say("Next daily"), "next-daily")
_COMPARE, _SEND_BACK = Action(say("Compare"), "compare"), Action(say("Send it back"), "share")


def what_is_at_stake(runner: GameRunner, tip: Words) -> Message | None:
    """`tip` is how to play, for somebody who has yet to learn it."""
    message, day = _of_the_deal(runner, tip), runner.session.deal.date
    if not (day and day < today() <= LAST_DAY and _has_dailies_left(runner.saved)):
        return message
    # A bookmark names the daily that was on the table when it was made.
    old = say("This is the daily of {day}", day=day_name(day, today()))
    message = message or Message(old, tip)
    others = (action for action in message.actions if action.command != "next-daily")
    return message._replace(actions=(*others, Action(say("Play today’s daily"), "next-daily")))


def _has_dailies_left(saved: SavedData) -> bool:
    from web.play.daily_record import my_day  # Late: most starts are on no old daily.

    return not all(saved.histories.of(daily_deal(game, today())).result for game in my_day(saved))


def _of_the_deal(runner: GameRunner, tip: Words) -> Message | None:
    in_hand, deal, goal = runner.in_hand, runner.session.deal, runner.in_hand.goal
    if deal.is_known_lost:
        text = say("Every way of playing it has been tried. You are welcome to try it too.")
        return Message(say("This deal cannot be won"), text, (NEXT_DEAL,))
    if in_hand.history.result:
        return _cleared_before(runner, in_hand.history.result)
    if in_hand.stake is Stake.PRACTICE:
        return Message(say("This game does not count"), say("Your Stats stay as they are."))
    if in_hand.peeked:
        text = say("Clear this deal, and it counts as solved, not as your win.")
        return Message(say("You have seen the solution"), text)
    if friends := runner.saved.friends_games(deal):
        from web.features.share.wins import name_later, their_result  # Late: few starts have one.

        stars = paragraph([goal.sentence, _other_stars(in_hand)]) if goal else ""
        title = say("Can you beat {name}?", name=name_later(friends[0].name))
        return Message(title, paragraph([their_result(deal, friends[0]), stars, tip]))
    if goal and not in_hand.begun:
        return Message(goal.task, tip or _other_stars(in_hand))
    return None


def _other_stars(in_hand: GameInHand) -> Phrase:
    if in_hand.hints:
        return say("A star for that, and one for winning. The third went with an undo or a hint.")
    if in_hand.undos:
        return say("A star for that, and one for winning. The third is for a first try only.")
    return say("A star for that, one for winning, and one for no undo or hint.")


def _cleared_before(runner: GameRunner, result: Result) -> Message:
    saved, deal, goal = runner.saved, runner.session.deal, runner.in_hand.goal
    way_on = _NEXT_DAILY if deal.date else NEXT_DEAL
    for_the_goal: Words = ""
    if goal and goal_is_left(saved, deal):
        for_the_goal = paragraph([goal.sentence, say("You can still earn its star.")])
    if friends := saved.friends_games(deal):
        from web.features.share.wins import against, game_to_compare

        title, text = against(saved, deal, result, friends[0])
        first = _COMPARE if game_to_compare(runner) else _SEND_BACK
        return Message(title, paragraph([text, for_the_goal]), (first, way_on))
    took = duration(result.seconds) if saved.settings.is_on("clock") else moves_count(result.moves)
    title = (
        say("You won this deal in {took}", took=took) if result.won else say("You solved this deal")
    )
    if for_the_goal:
        return Message(title, for_the_goal)
    again = say("Playing it again does not count in your Stats.")
    return Message(title, again, (Action(say("Share"), "share"), way_on))


def after_a_loss(runner: GameRunner, why: Words) -> Message:
    in_hand, session = runner.in_hand, runner.session
    if not session.cursor:
        is_a_deal = session.deal.outline is None
        title = say("This deal cannot be won") if is_a_deal else say("No win is left")
        return Message(title, why, (NEXT_DEAL,))
    cost = say("Going back costs one star.") if is_unaided_daily(in_hand) else ""
    second = Action(say("Review"), "review")
    if not in_hand.history.result and (friends := runner.saved.friends_games(session.deal)):
        second = _COMPARE if any(one.claim.line for one in friends) else _SEND_BACK
    ways_on = (kind_of(session.deal).after_a_loss, second, _way_on_from_a_loss(runner))
    return Message(how_close(session), paragraph([why, cost]), ways_on)


def _way_on_from_a_loss(runner: GameRunner) -> Action:
    deal = runner.session.deal
    if not deal.date:
        return NEXT_DEAL
    from web.play.daily_record import DailyRecord  # Late: most starts are on no lost daily.

    return _NEXT_DAILY if DailyRecord(runner.saved).next_daily(deal, is_lost=True) else NEXT_DEAL


def how_close(session: Session) -> Phrase:
    game = session.game
    left, total = game.cards_left(session.position), game.cards_left(session.stages[0].position)
    if left <= _CLOSE * total:
        return say_count("So close: {count} card to go", "So close: {count} cards to go", left)
    if left == total:
        return say("Not this time")
    return say("Not this time: {done} of {total} cleared", done=total - left, total=total)
