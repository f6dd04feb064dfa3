"""Reads the FILE of a command: JSON Lines, or one typed-in deal."""

import argparse
import json
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from ..catalog import family_of, find_game
from ..deal import Deal, layout_from_json, numbered
from ..errors import InputError, quoted
from ..rules import AnyGame
from ..session import Session
from ..shuffle import parse_number
from ..text.deal_text import SIZE_LIMIT, check_size, parse_typed


def add_file_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="JSON Lines or 52 cards; - for standard input")
    parser.add_argument("--rules", help="the rule set, for cards or lines that name none")


def read_sessions(arguments: argparse.Namespace) -> list[Session]:
    """Each deal with its moves played. A fault on any line is raised before work begins."""
    game = None if arguments.rules is None else find_game(arguments.rules)
    lines = enumerate(_read_lines(arguments.file), 1)
    number, first = next(((number, line) for number, line in lines if line.strip()), (0, ""))
    if not first and not game:
        return []
    if game and not first.lstrip().startswith("{"):
        text = "\n" * (number - 1) + first
        for _, line in lines:
            check_size(text := text + line)
        return [Session(parse_typed(game, text))]
    sessions = []
    for at, line in chain([(number, first)], lines):
        try:
            if line.strip():
                sessions.append(_parse_line(line, game))
        except InputError as error:
            raise InputError(f"line {at}: {error}") from None
    return sessions


def _read_lines(name: str) -> Iterator[str]:
    try:
        source = sys.stdin.fileno() if name == "-" else Path(name)
        with open(source, encoding="utf-8-sig", closefd=name != "-") as file:
            for number, line in enumerate(iter(lambda: file.readline(SIZE_LIMIT + 1), ""), 1):
                try:
                    check_size(line)
                except InputError as error:
                    raise InputError(f"line {number}: {error}") from None
                yield line
    except OSError as error:
        raise InputError(f"Cannot read {name}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise InputError(f"{name} is not UTF-8 text. Save it as UTF-8.") from None


def _parse_line(line: str, default: AnyGame | None) -> Session:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        cause = error.msg if isinstance(error, json.JSONDecodeError) else "too large a value"
        raise InputError(f"Not JSON ({cause}). For typed-in cards, give --rules.") from None
    if not isinstance(fields, dict):
        raise InputError('Each line must be a JSON object, with "rules" and a deal.')
    game = find_game(fields["rules"]) if "rules" in fields else default
    if game is None:
        raise InputError('"rules" is missing.')
    moves = fields.get("moves")
    if not isinstance(moves, list | None):
        raise InputError(f'"moves" must be a list, not {quoted(moves)}.')
    return Session(_deal(game, fields), list(map(family_of(game).notation.read, moves or ())))


def _deal(game: AnyGame, fields: dict[str, object]) -> Deal:
    if any(key in fields for key in game.shape):
        return layout_from_json(game, fields)
    if "number" in fields:
        number = fields["number"]
        whole = int(number) if isinstance(number, float) and number.is_integer() else number
        if isinstance(whole, int | str):
            return numbered(game, parse_number(str(whole)))
        raise InputError(f'"number" must be a whole number, not {quoted(json.dumps(number))}.')
    raise InputError(f'Give either "number" or a layout ({", ".join(game.shape)}).')
