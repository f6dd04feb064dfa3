"""`review`: the coach's view of the moves given."""

import argparse
from collections.abc import Iterator

from ..coach.report import Label, Review
from ..coach.review import review
from ..jobs import complete
from ..phrase import Phrase, Words, joined, paragraph, say
from ..session import Session
from .command import Commands, add_command
from .deal_file import add_file_arguments, read_games


def register(commands: Commands) -> None:
    summary = say("Review the moves of a game: mistakes, bad luck and good play.")
    add_file_arguments(add_command(commands, "review", summary, _run))


def _run(arguments: argparse.Namespace) -> None:
    for filed in read_games(arguments):
        session = filed.session()
        found = complete(review(session, filed.dealt))
        data = found.to_json()
        del data["progress"]
        filed.answer(arguments, data, joined("\n  ", _lines(session, found)))


def _lines(session: Session, found: Review) -> Iterator[Words]:
    yield found.summary
    yield found.books
    if found.accuracy is not None:
        yield say("Accuracy: {accuracy} out of 100.", accuracy=found.accuracy)
    yield found.takeaway
    for note in sorted(found.notes + found.remarks, key=lambda note: note.move):
        sentences: list[Words] = [
            _heading(note.label, note.move, str(session.line[note.move - 1])),
            note.reason,
        ]
        if note.line:
            sentences.append(say("Better: {moves}.", moves=" ".join(map(str, note.line))))
        if note.hindsight:
            sentences.append(say("In hindsight: {text}", text=note.hindsight))
        yield paragraph(sentences)
    if moment := found.turning_point:
        yield say("Move {number}. {text}", number=moment.move, text=moment.text)
    yield from found.facts


def _heading(label: Label, number: int, move: str) -> Phrase:
    match label:
        case Label.MISTAKE:
            return say("Move {number} ({move}), mistake:", number=number, move=move)
        case Label.UNLUCKY:
            return say("Move {number} ({move}), unlucky:", number=number, move=move)
        case Label.SLIP:
            return say("Move {number} ({move}), likely slip:", number=number, move=move)
        case Label.LOSING:
            return say("Move {number} ({move}), losing move:", number=number, move=move)
        case Label.GOOD:
            return say("Move {number} ({move}), good:", number=number, move=move)
