"""`solve`: whether each deal can be won with every card known, and how."""

import argparse
import gc
import textwrap
import time
from collections.abc import Iterator
from contextlib import contextmanager

from ..jobs import complete_unless
from ..phrase import Phrase, Words, joined, paragraph, say, say_count
from ..session import Session
from ..solving import Solution, Verdict, solve, solver_for, tidy_line
from .command import Commands, add_command, positive_seconds
from .deal_file import add_file_arguments, read_games

_WORKING_SHARE = 0.98
"""Of the time allowed. Letting go of a large search's memory takes the rest."""


def register(commands: Commands) -> None:
    parser = add_command(commands, "solve", say("Decide whether deals can be won."), _run)
    add_file_arguments(parser)
    parser.add_argument(
        "--seconds",
        type=positive_seconds,
        default=10.0,
        metavar="S",
        help=str(say("CPU time for each deal (default: 10)")),
    )


def _run(arguments: argparse.Namespace) -> None:
    for filed in read_games(arguments, needs_all_cards=True):
        session = filed.session()
        solution = _solve_within(session, arguments.seconds)
        data: dict[str, object] = {"rules": session.game.name, "verdict": solution.verdict}
        if session.deal.number:
            data["number"] = session.deal.number
        if solution.verdict is Verdict.WINNABLE:
            data["moves"] = list(map(str, solution.moves))
        filed.answer(arguments, data, _in_words(session, solution))


@contextmanager
def collector_off() -> Iterator[None]:
    """A search makes no reference cycles, and looking for them would take a tenth of its time."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


@collector_off()
def _solve_within(session: Session, seconds: float) -> Solution:
    """Solves and tidies in so much CPU time. A win found at the last moment stays untidied."""
    game, position = session.game, session.position
    solver_for(game)  # Loading it is no part of this deal's time.
    deadline = time.process_time() + seconds * _WORKING_SHARE

    def is_late() -> bool:
        return time.process_time() >= deadline

    solution = complete_unless(solve(game, position), is_late) or Solution(Verdict.UNKNOWN)
    if solution.moves and (
        line := complete_unless(tidy_line(game, position, solution.moves), is_late)
    ):
        return solution._replace(moves=line)
    return solution


def _in_words(session: Session, solution: Solution) -> Phrase:
    heading = paragraph([_verdict(_name_of(session), solution), session.game.disputed_rule])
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
