"""Standard output and standard error, either of which may be closed or on a full disk."""

import contextlib
import io
import os
import sys
from typing import TextIO

from ..phrase import Words, say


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
