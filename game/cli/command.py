"""What the commands share: their parsers, and output for people or as JSON."""

import argparse
import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias

from ..catalog import FAMILIES
from ..moves import Move
from ..phrase import Phrase, Words, say
from .streams import write_output

Commands: TypeAlias = "argparse._SubParsersAction[Any]"


def add_command(
    commands: Commands, name: str, summary: Phrase, run: Callable[[argparse.Namespace], None]
) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(
        name, help=str(summary), description=str(summary)
    )
    parser.add_argument(
        "--json", action="store_true", help=str(say("print one JSON object a line"))
    )
    parser.set_defaults(run=run)
    return parser


def add_rules_argument(parser: argparse.ArgumentParser) -> None:
    examples = ", ".join(family.default.name for family in FAMILIES.values())
    parser.add_argument(
        "rules",
        metavar="RULES",
        help=str(say("a rule set, such as: {examples}", examples=examples)),
    )


def written(moves: Iterable[Move]) -> list[str]:
    return list(map(str, moves))


def report(arguments: argparse.Namespace, data: Mapping[str, object], text: Words) -> None:
    write_output(json.dumps(data) if arguments.json else text)
