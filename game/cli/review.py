"""`review`: the coach's view of the moves given."""

import argparse
from collections.abc import Iterator

from ..coach.report import Review
from ..coach.review import review
from ..jobs import complete
from ..session import Session
from .command import Commands, add_command, report
from .deal_file import add_file_arguments, read_sessions


def register(commands: Commands) -> None:
    summary = "Review the moves of a game: mistakes, bad luck and good play."
    add_file_arguments(add_command(commands, "review", summary, _run))


def _run(arguments: argparse.Namespace) -> None:
    for session in read_sessions(arguments):
        found = complete(review(session))
        data = found.to_json()
        del data["progress"]
        report(arguments, data, "\n  ".join(_lines(session, found)))


def _lines(session: Session, found: Review) -> Iterator[str]:
    yield found.summary
    if found.lost_at:
        yield f"With every card known, it was winnable until move {found.lost_at} was played."
    for move, label, better, reason in found.notes:
        instead = "" if better is None else f" Better: {better}."
        yield f"Move {move} ({session.line[move - 1]}), {label}: {reason}{instead}"
    yield from found.facts
