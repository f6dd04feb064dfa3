"""Parses the command line and runs one command."""

import argparse
from collections.abc import Sequence
from typing import NoReturn

from ..catalog import FAMILIES
from ..errors import InputError
from ..jobs import stop_full_collections
from ..phrase import Words, say, with_commas
from . import advice, deals, rates, site, solve
from .command import (
    OutputError,
    cause_of,
    drop_unwritten,
    prepare_streams,
    write_aside,
    write_output,
)

_COMMAND_MODULES = (deals, solve, rates, advice, site)
"""Each has `register(commands)`, which adds parsers whose `run` default takes the arguments."""

PROGRAM = "fairdeal"

DONE = 0
SYSTEM_FAILURE = 1
BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(say("{fault} (see `{command} --help`)", fault=message, command=self.prog))

    def print_help(self, file: object = None) -> None:
        write_output(self.format_help(), end="")  # argparse would pass over a failure.


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    stop_full_collections()
    try:
        arguments = _parser().parse_args(argv)
        arguments.run(arguments)
    except InputError as error:
        return _fail(BAD_INPUT, str(error))
    except BrokenPipeError:  # as after `| head`: the reader has all that it wants
        return DONE
    except OutputError as error:
        return _fail(SYSTEM_FAILURE, str(error))
    except OSError as error:
        return _fail(SYSTEM_FAILURE, say("Cannot go on: {cause}.", cause=cause_of(error)))
    except KeyboardInterrupt:
        return INTERRUPTED
    finally:
        drop_unwritten()
    return DONE


def _parser() -> _Parser:
    games = with_commas(family.title for family in FAMILIES.values())
    parser = _Parser(prog=PROGRAM, description=str(say("Solitaire: {games}.", games=games)))
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in _COMMAND_MODULES:
        module.register(commands)
    return parser


def _fail(status: int, message: Words) -> int:
    write_aside(f"{PROGRAM}: {message}")
    return status
