"""What the commands share: their parsers, and output for people or as JSON."""

import argparse
import json
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

from .streams import write_output

Commands: TypeAlias = "argparse._SubParsersAction[Any]"


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], None]
) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.set_defaults(run=run)
    return parser


def report(arguments: argparse.Namespace, data: Mapping[str, object], text: str) -> None:
    write_output(json.dumps(data) if arguments.json else text)
