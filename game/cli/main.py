"""Parses the command line and runs one command."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from ..errors import InputError
from . import daily, deal, hint, rates, review, site, solve

_COMMAND_MODULES = (deal, daily, solve, rates, hint, review, site)
"""Each has `register(commands)`, which adds parsers whose `run` default takes the arguments."""

BAD_INPUT = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see `{self.prog} --help`)")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # suit signs, also into a pipe on Windows
    parser = _Parser(prog="fairdeal", description="TriPeaks and Klondike solitaire.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in _COMMAND_MODULES:
        module.register(commands)
    try:
        arguments = parser.parse_args(argv)
        arguments.run(arguments)
    except InputError as error:
        print(f"fairdeal: {error}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:  # as after `| head`; keeps the flush at exit quiet too
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
