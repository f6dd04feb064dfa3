"""How the three stars of the daily in hand stand."""

from enum import StrEnum

from game.deal import Deal
from game.phrase import Words, say
from game.results.dailies import stars_of
from game.results.result import Result
from game.rules import Outcome
from web.saves.awards import read_awards
from web.saves.saved_data import SavedData

from .game_in_hand import GameInHand, Stake
from .game_runner import GameRunner


class Star(StrEnum):
    OPEN = "open"
    EARNED = "earned"
    GONE = "gone"
    """For the goal's, only as the game stands: going back, or playing again, opens it."""


def live_stars(runner: GameRunner) -> tuple[Star, ...]:
    """For the win, for no undo or hint, and for the goal. Empty where there are none to be had."""
    in_hand, saved, outcome = runner.in_hand, runner.saved, runner.outcome
    goal, win, session = in_hand.goal, in_hand.history.result, in_hand.session
    if not goal:
        return ()
    left = session.game.cards_left(session.position)
    in_reach = outcome is Outcome.PLAYING and goal.is_in_reach(session.cursor, session.tally, left)
    for_the_goal = Star.OPEN if in_reach and not in_hand.peeked else Star.GONE
    if win and win.won:
        if _has_the_goals_star(saved, win):
            for_the_goal = Star.EARNED
        return Star.EARNED, Star.EARNED if stars_of(win).unaided else Star.GONE, for_the_goal
    if in_hand.stake is Stake.PRACTICE or in_hand.peeked:
        return ()
    return Star.OPEN, Star.OPEN if help_costs_a_star(runner) else Star.GONE, for_the_goal


def is_unaided_daily(in_hand: GameInHand) -> bool:
    return bool(in_hand.goal) and in_hand.counts and not in_hand.is_helped


def help_costs_a_star(runner: GameRunner) -> bool:
    """Not in a lost game: every way on from there is an undo, so the star has gone already."""
    return is_unaided_daily(runner.in_hand) and runner.outcome is Outcome.PLAYING


def goal_is_left(saved: SavedData, deal: Deal) -> bool:
    """Whether this is a daily that is won, and playing it again can still earn the goal's star."""
    history = saved.histories.of(deal)
    win = history.result
    if not (win and win.won and win.daily) or history.line_shown:
        return False
    return not _has_the_goals_star(saved, win)


def _has_the_goals_star(saved: SavedData, win: Result) -> bool:
    return stars_of(win).reached_goal or f"{win.rules}/{win.deal}" in read_awards(saved.store).goals


def cost_of_leaving(runner: GameRunner) -> Words:
    """Of giving up the game in hand."""
    return say("Starting this daily again would cost a star.") if help_costs_a_star(runner) else ""
