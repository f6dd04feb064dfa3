"""`solve`: whether each deal can be won with every card known, and how."""

import argparse
import gc
import textwrap
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..best_line import LineSearch
from ..jobs import complete_unless
from ..moves import Moves
from ..phrase import Phrase, Words, joined, paragraph, say, say_count
from ..session import Session
from ..solving import (
    PAGE_BUDGET,
    Aim,
    BestLine,
    Solution,
    Verdict,
    aims_in,
    solve,
    solver_for,
    tidy_line,
)
from .command import Commands, add_command, positive_seconds
from .deal_file import add_file_arguments, read_games

DEFAULT_SECONDS = 10.0
_WORKING_SHARE = 0.98
"""Of the time allowed. Letting go of a large search's memory takes the rest."""


def register(commands: Commands) -> None:
    parser = add_command(commands, "solve", say("Decide whether deals can be won."), _run)
    add_file_arguments(parser)
    parser.add_argument(
        "--seconds",
        type=positive_seconds,
        default=DEFAULT_SECONDS,
        metavar="S",
        help=str(say("CPU time for each deal (default: 10)")),
    )
    aims = parser.add_mutually_exclusive_group()
    for aim, words in (
        (Aim.SHORTEST, say("look for the win with the fewest moves")),
        (Aim.BEST_SCORE, say("look for the win with the most points")),
    ):
        aims.add_argument(f"--{aim}", dest="aim", action="store_const", const=aim, help=str(words))


def _run(arguments: argparse.Namespace) -> None:
    aim: Aim | None = arguments.aim
    for filed in read_games(arguments, needs_all_cards=True, aim=aim):
        session = filed.session()
        solver_for(session.game)  # Loading it is no part of this deal's time.
        is_late = timer(arguments.seconds)
        solution = solve_within(session, is_late)
        data: dict[str, object] = {"rules": session.game.name, "verdict": solution.verdict}
        claim: Words = ""
        if session.deal.number:
            data["number"] = session.deal.number
        if solution.verdict is Verdict.WINNABLE:
            if aim:
                best = improve_within(LineSearch(session, solution.moves, aim), is_late)
                solution, claim = solution._replace(moves=best.moves), _claim(best, aim)
                data |= {"score": best.score, "proven": best.is_proven}
            else:
                solution = solution._replace(moves=usual_line(session, solution.moves, is_late))
            data["moves"] = list(map(str, solution.moves))
        filed.answer(arguments, data, _in_words(session, solution, claim))


def timer(seconds: float) -> Callable[[], bool]:
    """Tells whether so much CPU time has gone."""
    deadline = time.process_time() + seconds * _WORKING_SHARE
    return lambda: time.process_time() >= deadline


@contextmanager
def collector_off() -> Iterator[None]:
    """A search makes no reference cycles, and looking for them would take a tenth of its time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@collector_off()
def solve_within(session: Session, is_late: Callable[[], bool]) -> Solution:
    """Solves and tidies. A win found at the last moment stays untidied."""
    game, position = session.game, session.position
    solution = complete_unless(solve(game, position), is_late) or Solution(Verdict.UNKNOWN)
    if solution.moves and (
        line := complete_unless(tidy_line(game, position, solution.moves), is_late)
    ):
        return solution._replace(moves=line)
    return solution


@collector_off()
def improve_within(search: LineSearch, is_late: Callable[[], bool]) -> BestLine:
    return complete_unless(search.run(), is_late) or search.best


def usual_line(session: Session, line: Moves, is_late: Callable[[], bool]) -> Moves:
    """In a game with no score, only length tells wins apart, so a short one is worth a second."""
    if aims_in(session.game) != (Aim.SHORTEST,):
        return line
    return improve_within(LineSearch(session, line, Aim.SHORTEST, PAGE_BUDGET), is_late).moves


def _claim(best: BestLine, aim: Aim) -> Words:
    if not best.moves:
        return ""
    if aim is Aim.SHORTEST:
        if best.is_proven:
            return say("No win is shorter.")
        return say("That is only the shortest found. More --seconds may find a shorter one.")
    if best.is_proven:
        return say("The score is {score}, and no win scores more.", score=best.score)
    return say(
        "The score is {score}, which is only the best found. More --seconds may find a better one.",
        score=best.score,
    )


def _in_words(session: Session, solution: Solution, claim: Words) -> Phrase:
    heading = paragraph([_verdict(_name_of(session), solution), claim, session.game.disputed_rule])
    moves = " ".join(map(str, solution.moves))
    return joined("\n  ", [heading, *textwrap.wrap(moves, 78, break_on_hyphens=False)])


def _verdict(name: Words, solution: Solution) -> Phrase:
    if solution.verdict is Verdict.UNWINNABLE:
        return say("{position}: unwinnable.", position=name)
    if solution.verdict is Verdict.UNKNOWN:
        return say("{position}: unknown. More --seconds may decide it.", position=name)
    if not solution.moves:
        return say("{position}: already won.", position=name)
    return say_count(
        "{position}: winnable in {count} move.",
        "{position}: winnable in {count} moves.",
        len(solution.moves),
        position=name,
    )


def _name_of(session: Session) -> Phrase:
    game, number, move = session.game.full_title, session.deal.number, session.cursor
    if number and move:
        return say("{game}, deal {number}, after move {move}", game=game, number=number, move=move)
    if number:
        return say("{game}, deal {number}", game=game, number=number)
    return say("{game}, after move {move}", game=game, move=move) if move else game
