"""Reads the FILE of a command: JSON Lines, or one typed-in deal."""

import argparse
import json
import re
import sys
from collections.abc import Iterator
from itertools import starmap
from pathlib import Path

from ..catalog import family_of, find_game
from ..deal import Deal, layout_from_json, numbered
from ..errors import InputError, quoted
from ..rules import AnyGame
from ..session import Session
from ..shuffle import parse_number
from ..text.deal_text import check_size, parse_typed
from ..wording.language import say
from .streams import cause_of

MEGABYTE_LIMIT = 100
DEAL_LIMIT = 250_000
_MEGABYTE = 1024 * 1024


def add_file_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", help=say("JSON Lines or 52 cards; - for standard input")
    )
    parser.add_argument("--rules", help=say("the rule set, for cards or lines that name none"))


def read_sessions(arguments: argparse.Namespace) -> Iterator[Session]:
    """Each deal with its moves played. A fault on any line is raised before work begins."""
    game = None if arguments.rules is None else find_game(arguments.rules)
    text = _read_text(arguments.file)
    if game and not text.lstrip().startswith("{"):
        return iter([Session(parse_typed(game, text))])
    games = []
    for number, line in _filled_lines(text):
        try:
            session = _parse_line(line, game)
        except InputError as error:
            raise InputError(say("line {line}: {fault}", line=number, fault=error)) from None
        games.append((session.deal, session.moves))  # Every position of each would fill the memory.
    return starmap(Session, games)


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


def _filled_lines(text: str) -> list[tuple[int, str]]:
    """The lines that are not blank, each with its number."""
    lines: list[tuple[int, str]] = []
    number, counted_to = 1, 0
    for line in re.finditer(r"\S.*", text):
        number += text.count("\n", counted_to, line.start())
        counted_to = line.start()
        if len(lines) == DEAL_LIMIT:
            raise InputError(
                say(
                    "line {line}: A file may hold at most {limit:,} deals. Split it into parts.",
                    line=number,
                    limit=DEAL_LIMIT,
                )
            )
        lines.append((number, line[0]))
    return lines


def _parse_line(line: str, default: AnyGame | None) -> Session:
    check_size(line)
    try:
        fields = json.loads(line)
    except json.JSONDecodeError as error:
        raise _not_json(error.msg) from None
    except (ValueError, RecursionError):
        raise _not_json(say("too large a value")) from None
    if not isinstance(fields, dict):
        raise InputError(say('Each line must be a JSON object, with "rules" and a deal.'))
    game = default if fields.get("rules") is None else find_game(fields["rules"])
    if game is None:
        raise InputError(say('"rules" is missing.'))
    moves = fields.get("moves")
    if not isinstance(moves, list | None):
        raise InputError(say('"moves" must be a list, not {value}.', value=quoted(moves)))
    return Session(_deal(game, fields), list(map(family_of(game).notation.read, moves or ())))


def _not_json(cause: str) -> InputError:
    return InputError(
        say(
            "Not JSON ({cause}). Write one whole object on each line or, "
            "for typed-in cards, give --rules.",
            cause=cause,
        )
    )


def _deal(game: AnyGame, fields: dict[str, object]) -> Deal:
    if any(key in fields for key in game.shape):
        return layout_from_json(game, fields)
    if "number" in fields:
        number = fields["number"]
        whole = int(number) if isinstance(number, float) and number.is_integer() else number
        if isinstance(whole, int | str):
            return numbered(game, parse_number(str(whole)))
        raise InputError(
            say('"number" must be a whole number, not {value}.', value=quoted(json.dumps(number)))
        )
    raise InputError(say('Give either "number" or a layout ({keys}).', keys=", ".join(game.shape)))
