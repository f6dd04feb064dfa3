"""What the commands share: their parsers, and output that may be closed or on a full disk."""

import argparse
import contextlib
import io
import json
import math
import os
import re
import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Mapping
from typing import Any, TextIO, TypeAlias

from ..catalog import FAMILIES
from ..errors import quoted
from ..phrase import Phrase, Words, say


class OutputError(Exception):
    """An answer could not be written. Nothing is wrong with the input."""


def prepare_streams() -> None:
    if sys.stderr is None:  # `print` would send complaints to standard output instead.
        sys.stderr = io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Suit signs, also into a pipe on Windows; and a file name that is not text.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")


def write_output(text: Words, end: str = "\n") -> None:
    """Flushed at once, so that a failure shows here and not as Python exits."""
    if sys.stdout is None:
        raise OutputError(say("Cannot write the output: it is closed."))
    try:
        print(text, end=end, flush=True)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OutputError(say("Cannot write the output: {cause}.", cause=cause_of(error))) from None


def write_aside(text: Words, end: str = "\n") -> None:
    """One line on standard error. If that fails there is nobody left to tell, and work goes on."""
    with contextlib.suppress(OSError):
        print(" ".join(str(text).splitlines()), end=end, file=sys.stderr, flush=True)


def cause_of(error: OSError) -> str:
    return error.strerror or str(error)


def drop_unwritten() -> None:
    """Python would try again as it exits, report that too, and change the exit status."""
    stream: TextIO
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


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


def report(arguments: argparse.Namespace, data: Mapping[str, object], text: Words) -> None:
    write_output(json.dumps(data) if arguments.json else text)


def positive_count(text: str) -> int:
    try:
        count = int(re.sub(r",(?=\d{3}(,|$))", "", text))  # 10,000 but not 1,5
    except ValueError:
        count = 0
    if count < 1:
        raise ArgumentTypeError(say("{text} is not a whole number from 1 up", text=quoted(text)))
    return count


def positive_seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = 0
    if not 0 < seconds < math.inf:
        raise ArgumentTypeError(say("{text} is not a number of seconds above 0", text=quoted(text)))
    return seconds
