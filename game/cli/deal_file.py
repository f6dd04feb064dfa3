"""Reads the FILE of a command: deals in JSON, or typed in."""

import argparse
import sys
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..catalog import find_game
from ..deal import Deal, layout_to_json, place_in_layout
from ..dealer import Dealt
from ..errors import InputError
from ..moves import Moves
from ..rules import AnyGame
from ..session import Session
from ..text.deal_json import dealt_from_json, fault_at, is_json, json_entries, session_from_json
from ..text.deal_text import check_size, read_typed
from ..text.printed_deal import each_printed, heading_of, printed
from ..wording.language import say, say_count, with_commas
from .command import report
from .streams import cause_of

MEGABYTE_LIMIT = 100
DEAL_LIMIT = 250_000
_MEGABYTE = 1024 * 1024


class FiledGame(NamedTuple):
    """Not yet a session: every position of each would fill the memory."""

    deal: Deal
    moves: Moves = ()
    how: str = ""
    """How its text was read, if it was typed in."""
    dealt: Dealt = Dealt.RANDOM

    def session(self) -> Session:
        return Session(self.deal, self.moves)

    def answer(self, arguments: argparse.Namespace, data: Mapping[str, object], text: str) -> None:
        """An answer about typed-in cards comes with the table that was read."""
        if self.how:
            data = {**data, "read": self.how, "layout": layout_to_json(self.deal)}
            text = "\n".join([printed(self.deal), self.how, "", text])
        report(arguments, data, text)


def add_file_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help=say("deals in JSON, or typed in; - for standard input")
    )
    parser.add_argument("--rules", help=say("the rule set, for cards or lines that name none"))
    parser.add_argument(
        "--order", default="", help=say("how a table is typed, such as rows or columns")
    )


def read_games(arguments: argparse.Namespace, *, needs_all_cards: bool = False) -> list[FiledGame]:
    """A fault in any of them is raised before work begins."""
    game = None if arguments.rules is None else find_game(arguments.rules)
    text = _read_text(arguments.file)
    found = _json_games(text, game) if is_json(text) else _typed_games(text, game, arguments.order)
    games: list[FiledGame] = []
    for where, filed in found if text.strip() else ():
        if needs_all_cards and (unknown := len(filed.deal.unknown)):
            lack = say_count(
                "This needs every card, but {count} is unknown (??). `hint` works without it.",
                "This needs every card, but {count} are unknown (??). `hint` works without them.",
                unknown,
            )
            raise fault_at(where, lack)
        games.append(filed)
    if not games:
        raise fault_at(_line(1), say("The file is empty. Give a deal in JSON, or type its cards."))
    return games


def _json_games(text: str, game: AnyGame | None) -> Iterator[tuple[str, FiledGame]]:
    entries = list(islice(json_entries(text), DEAL_LIMIT + 1))
    if len(entries) > DEAL_LIMIT:
        raise _too_many(entries[-1][0])
    for where, fields in entries:
        try:
            session = _all_showing_known(session_from_json(fields, game))
            dealt = dealt_from_json(fields)
        except InputError as error:
            raise fault_at(where, error) from None
        yield where, FiledGame(session.deal, session.moves, dealt=dealt)


def _typed_games(text: str, game: AnyGame | None, order: str) -> Iterator[tuple[str, FiledGame]]:
    pieces = list(islice(each_printed(text), DEAL_LIMIT + 1))
    if len(pieces) > DEAL_LIMIT:
        raise _too_many(_line(pieces[-1][0]))
    for line, piece in pieces:
        try:
            filed = _typed_game(piece, game, order)
        except InputError as error:
            if len(pieces) == 1:
                raise
            where = say("the deal that begins in line {line}, counting from there", line=line)
            raise fault_at(where, error) from None
        yield _line(line), filed


def _typed_game(text: str, given: AnyGame | None, order: str) -> FiledGame:
    check_size(text)
    game = given or (heading_of(text) or (None,))[0]
    if game is None:
        raise InputError(
            say(
                "line 1: No rule set is named. For typed-in cards give --rules; "
                'a deal in JSON is an object with "rules" and a "number" or a layout.'
            )
        )
    reading = read_typed(game, text, order)
    if reading.lacks and reading.choices:
        names = with_commas(order.name for order in reading.choices)
        raise InputError(
            say(
                "{fault} Mend the lines, or give --order: {names}.",
                fault=reading.lacks,
                names=names,
            )
        )
    if reading.lacks:
        raise InputError(reading.lacks)
    return FiledGame(_all_showing_known(Session(reading.deal)).deal, how=reading.how)


def _all_showing_known(session: Session) -> Session:
    if session.awaits_cards:
        place = place_in_layout(session.game, session.unnamed[0])
        raise InputError(say("A card that shows is unknown ({place}). Name it.", place=place))
    return session


def _too_many(where: str) -> InputError:
    limit = say("A file may hold at most {limit:,} deals. Split it into parts.", limit=DEAL_LIMIT)
    return fault_at(where, limit)


def _line(number: int) -> str:
    return say("line {line}", line=number)


def _read_text(name: str) -> str:
    shown = say("standard input") if name == "-" else name
    if name == "-" and sys.stdin is None:
        raise InputError(say("Cannot read {file}: it is closed.", file=shown))
    try:
        source = sys.stdin.fileno() if name == "-" else Path(name)
        with open(source, encoding="utf-8-sig", closefd=name != "-") as file:
            text = file.read(MEGABYTE_LIMIT * _MEGABYTE + 1)
    except OSError as error:
        raise InputError(
            say("Cannot read {file}: {cause}.", file=shown, cause=cause_of(error))
        ) from None
    except UnicodeDecodeError:
        raise InputError(say("{file} is not UTF-8 text. Save it as UTF-8.", file=shown)) from None
    if len(text.encode()) > MEGABYTE_LIMIT * _MEGABYTE:
        raise InputError(
            say("A file may be at most {limit} MB. Split it into parts.", limit=MEGABYTE_LIMIT)
        )
    return text
