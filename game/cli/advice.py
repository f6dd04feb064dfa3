"""`hint`, `autoplay` and `review`: one move, a player's whole game, or the coach's view."""

import argparse
from collections.abc import Iterator

from ..advice import PLAYERS, autoplay, hint
from ..coach.report import Label, Review
from ..coach.review import review
from ..jobs import complete
from ..phrase import Phrase, Words, joined, paragraph, say, say_count
from ..session import Session
from .command import Commands, add_command
from .deal_file import add_file_arguments, read_games


def register(commands: Commands) -> None:
    add_file_arguments(
        add_command(commands, "hint", say("Suggest a move, without peeking."), _hint)
    )
    parser = add_command(commands, "autoplay", say("Play to the end, without undo."), _autoplay)
    add_file_arguments(parser)
    parser.add_argument(
        "--player", choices=list(PLAYERS), default="hint", help=str(say("default: hint"))
    )

    summary = say("Review the moves of a game: mistakes, bad luck and good play.")
    add_file_arguments(add_command(commands, "review", summary, _review))


def _hint(arguments: argparse.Namespace) -> None:
    for filed in read_games(arguments):
        session = filed.session()
        advice = hint(session.view())
        plan = list(map(str, advice.moves))
        data = {
            "move": plan[0] if plan else None,
            "reason": advice.reason,
            "title": advice.title,
            "plan": plan,
        }
        filed.answer(
            arguments, data, say("{title}. {reason}", title=advice.title, reason=advice.reason)
        )


def _autoplay(arguments: argparse.Namespace) -> None:
    for filed in read_games(arguments, needs_all_cards=True):
        session = filed.session()
        given = session.cursor
        won = complete(autoplay(session, arguments.player))
        moves = list(map(str, session.moves[given:]))
        filed.answer(arguments, {"won": won, "moves": moves}, _game_in_words(won, moves))


def _game_in_words(won: bool, moves: list[str]) -> Phrase:
    if not moves:
        return say("Won after no moves.") if won else say("Not won after no moves.")
    count, line = len(moves), " ".join(moves)
    if won:
        return say_count(
            "Won after one move: {moves}",
            "Won after {count:words} moves: {moves}",
            count,
            moves=line,
        )
    return say_count(
        "Not won after one move: {moves}",
        "Not won after {count:words} moves: {moves}",
        count,
        moves=line,
    )


def _review(arguments: argparse.Namespace) -> None:
    for filed in read_games(arguments):
        session = filed.session()
        found = complete(review(session, filed.dealt))
        data = found.to_json()
        del data["progress"]
        filed.answer(arguments, data, joined("\n  ", _lines(session, found)))


def _lines(session: Session, found: Review) -> Iterator[Words]:
    yield paragraph([say("{verdict:sentence}", verdict=found.verdict_phrase), found.credit_phrase])
    yield found.summary
    yield found.books
    if found.rating is not None:
        yield say(
            "Rating: {rating}. Accuracy: {accuracy} out of 100.",
            rating=found.rating,
            accuracy=found.accuracy,
        )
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
