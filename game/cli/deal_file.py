"""Reads the FILE of a command: deals in JSON or CSV, as links, or typed in."""

import argparse
import datetime
import io
import json
import os.path
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from ..catalog import find_game
from ..deal import Deal, Dealt
from ..errors import InputError
from ..moves import Moves
from ..phrase import Phrase, Words, paragraph, say, say_count, with_commas
from ..rules import AnyGame
from ..session import Session
from ..solving import Aim, aims_in
from ..text.deal_json import (
    dealt_from_json,
    fault_at,
    is_json,
    json_entries,
    place_in_layout,
    session_from_json,
)
from ..text.deal_text import each_deal, read_typed
from ..text.deal_text.lines import told_as_passed_over
from ..text.links import parse_link
from ..text.listed_deals import csv_entries, holds_links, is_csv, links_in
from ..text.printed_deal import each_printed, format_deal, heading_of, layout_to_json
from ..text.recognising import recognised, taken_for
from ..text.typed_cards import StockOrder, unquoted
from .command import cause_of, report

MEGABYTE_LIMIT = 100
TYPED_MEGABYTE_LIMIT = 1
DEAL_LIMIT = 250_000
_MEGABYTE = 1024 * 1024

T = TypeVar("T")


class FiledGame(NamedTuple):
    """Not yet a session: every position of each would fill the memory."""

    deal: Deal
    moves: Moves = ()
    how: Words = ""
    """How its text was read, if it was typed in or is a link."""
    dealt: Dealt = Dealt.RANDOM

    def session(self) -> Session:
        return Session(self.deal, self.moves)

    def answer(
        self, arguments: argparse.Namespace, data: Mapping[str, object], text: Words
    ) -> None:
        """An answer about typed-in cards comes with the table that was read."""
        if self.how:
            data = {**data, "read": str(self.how), "layout": layout_to_json(self.deal)}
            text = "\n".join([format_deal(self.deal), str(self.how), "", str(text)])
        report(arguments, data, text)


def add_file_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help=str(
            say("deals in JSON or CSV, links, or typed cards; - for standard input; or a link")
        ),
    )
    parser.add_argument("--rules", help=str(say("the rule set, for cards or lines that name none")))
    parser.add_argument(
        "--order", default="", help=str(say("how a table is typed, such as rows or columns"))
    )
    parser.add_argument(
        "--stock",
        choices=list(map(str, StockOrder)),
        help=str(say("where a typed stock has the card that is turned first")),
    )


def read_games(
    arguments: argparse.Namespace, *, needs_all_cards: bool = False, aim: Aim | None = None
) -> list[FiledGame]:
    """A fault in any of them is raised before work begins."""
    game = None if arguments.rules is None else find_game(arguments.rules)
    is_a_link = bool(links_in(arguments.file)) and not os.path.lexists(arguments.file)
    text = arguments.file if is_a_link else _read_text(arguments.file)
    if is_json(text):
        found = _listed_games(json_entries(text), game)
    elif is_csv(text):
        found = _listed_games(csv_entries(text), game)
    elif holds_links(text):
        found = _linked_games(text)
    else:
        found = _typed_games(unquoted(text), game, arguments)
    games: list[FiledGame] = []
    for where, filed in found if text.strip() else ():
        if aim and not filed.deal.game.has_best_lines:
            lack = say(
                "{game} has no search for the shortest win or the best score. "
                "`solve` alone finds a win.",
                game=filed.deal.game.title,
            )
            raise fault_at(where, lack)
        if aim and aim not in aims_in(filed.deal.game):
            lack = say("{game} has no score. Try --shortest.", game=filed.deal.game.title)
            raise fault_at(where, lack)
        if needs_all_cards and (unknown := len(filed.deal.unknown)):
            lack = say_count(
                "This needs every card, but {count} is unknown (??). `hint` works without it.",
                "This needs every card, but {count} are unknown (??). `hint` works without them.",
                unknown,
            )
            raise fault_at(where, paragraph([lack, filed.how]))
        games.append(filed)
    if not games and text.strip():
        raise fault_at(_line(1), say("The file has no deal in it."))
    if not games:
        raise fault_at(_line(1), say("The file is empty. Give a deal in JSON, or type its cards."))
    return games


def _listed_games(
    entries: Iterator[tuple[Phrase, object]], game: AnyGame | None
) -> Iterator[tuple[Phrase, FiledGame]]:
    for where, fields in _within_limit(entries):
        with _faults_at(where):
            session = _all_showing_known(session_from_json(fields, game))
            dealt = dealt_from_json(fields)
        yield where, FiledGame(session.deal, session.moves, dealt=dealt)


def _linked_games(text: str) -> Iterator[tuple[Phrase, FiledGame]]:
    today = datetime.datetime.now().astimezone().date()
    lines = dict(enumerate(map(str.strip, text.splitlines()), 1))
    links = _within_limit((_line(at), link) for at in lines for link in links_in(lines[at]))
    words = {at: line for at, line in lines.items() if line and not links_in(line)}
    how = paragraph([say("Read from a link."), told_as_passed_over(words)])
    for where, written in links:
        with _faults_at(where):
            link = parse_link(written, today)
            deal = link.deal._replace(companion=None)
            session = _all_showing_known(Session(deal, link.replay or link.played))
        dealt = Dealt.WINNABLE if deal.date else link.dealt
        yield where, FiledGame(session.deal, session.moves, how, dealt)


def _typed_games(
    text: str, game: AnyGame | None, arguments: argparse.Namespace
) -> Iterator[tuple[Phrase, FiledGame]]:
    sections = _within_limit((_line(line), (line, part)) for line, part in each_printed(text))
    for where, (start, section) in sections:
        if len(section) > TYPED_MEGABYTE_LIMIT * _MEGABYTE:
            fault = say(
                "Typed-in deals may take at most {limit} MB. Split the file into parts.",
                limit=TYPED_MEGABYTE_LIMIT,
            )
            raise fault_at(where, fault)
        named = game or (heading_of(section) or (None,))[0]
        is_named = named is not None
        if (named := named or recognised(section)) is None:
            fault = say(
                "No rule set is named. For typed-in cards give --rules; "
                'a deal in JSON is an object with "rules" and a "number" or a layout.'
            )
            raise fault_at(where, fault)
        for line, piece in each_deal(named, section, start):
            with _faults_at(say("the deal from line {line}", line=line)):
                named = game or (heading_of(piece) or (named,))[0]
                named = named if is_named else recognised(piece) or named
                filed = _typed_game(named, piece, line, arguments)
            if not is_named:
                filed = filed._replace(how=paragraph([taken_for(named), filed.how]))
            yield _line(line), filed


def _typed_game(game: AnyGame, text: str, line: int, arguments: argparse.Namespace) -> FiledGame:
    stock = StockOrder(arguments.stock) if arguments.stock else None
    reading = read_typed(game, text, arguments.order, stock, line)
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
    how = reading.how
    if reading.stock:
        how = say(
            "{reading} This is --stock {taken}; --stock {other} turns the stock round.",
            reading=how,
            taken=reading.stock,
            other=reading.stock.turned_round,
        )
    return FiledGame(_all_showing_known(Session(reading.deal), reading.passed_over).deal, how=how)


def _all_showing_known(session: Session, passed_over: Words = "") -> Session:
    if session.awaits_cards:
        place = place_in_layout(session.deal, session.unnamed[0])
        fault = say("A card that shows is missing or unknown ({place}). Name it.", place=place)
        raise InputError(paragraph([fault, passed_over]))
    return session


@contextmanager
def _faults_at(where: Words) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise fault_at(where, error) from None


def _within_limit(entries: Iterator[tuple[Phrase, T]]) -> list[tuple[Phrase, T]]:
    listed = list(islice(entries, DEAL_LIMIT + 1))
    if len(listed) > DEAL_LIMIT:
        fault = say(
            "A file may hold at most {limit:,} deals. Split it into parts.", limit=DEAL_LIMIT
        )
        raise fault_at(listed[-1][0], fault)
    return listed


def _line(number: int) -> Phrase:
    return say("line {line}", line=number)


def _read_text(name: str) -> str:
    shown = say("standard input") if name == "-" else name
    if name == "-" and sys.stdin is None:
        raise InputError(say("Cannot read {file}: it is closed.", file=shown))
    try:
        source = sys.stdin.fileno() if name == "-" else Path(name)
        with open(source, "rb", closefd=name != "-") as file:
            data = file.read(MEGABYTE_LIMIT * _MEGABYTE + 1)
    except OSError as error:
        raise InputError(
            say("Cannot read {file}: {cause}.", file=shown, cause=cause_of(error))
        ) from None
    if len(data) > MEGABYTE_LIMIT * _MEGABYTE:
        raise InputError(
            say("A file may be at most {limit} MB. Split it into parts.", limit=MEGABYTE_LIMIT)
        )
    # A byte that cannot be read does no harm in a remark, and is refused in a card.
    return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace").read()
