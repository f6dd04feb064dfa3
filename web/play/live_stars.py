"""How the three stars of the daily in hand stand."""

from enum import StrEnum

from game.phrase import Words, say
from game.results.dailies import stars_of
from game.rules import Outcome
from web.saves.awards import read_awards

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
        first = stars_of(win)
        if first.reached_goal or f"{win.rules}/{win.deal}" in read_awards(saved.store).goals:
            for_the_goal = Star.EARNED
        return Star.EARNED, Star.EARNED if first.unaided else Star.GONE, for_the_goal
    if in_hand.stake is Stake.PRACTICE or in_hand.peeked:
        return ()
    return Star.OPEN, Star.OPEN if help_costs_a_star(runner) else Star.GONE, for_the_goal


def is_unaided_daily(in_hand: GameInHand) -> bool:
    return bool(in_hand.goal) and in_hand.counts and not in_hand.is_helped


def help_costs_a_star(runner: GameRunner) -> bool:
    """Not in a lost game: every way on from there is an undo, so the star has gone already."""
    return is_unaided_daily(runner.in_hand) and runner.outcome is Outcome.PLAYING


def plays_for_the_goal(runner: GameRunner) -> bool:
    """Whether the daily in hand is won, and playing it again can still earn the goal's star."""
    stars = live_stars(runner)
    is_won = bool(stars) and stars[0] is Star.EARNED
    return is_won and stars[-1] is not Star.EARNED and not runner.in_hand.history.line_shown


def cost_of_leaving(runner: GameRunner) -> Words:
    """Of giving up the game in hand."""
    return say("Starting this daily again would cost a star.") if help_costs_a_star(runner) else ""
