"""Argument types for the numbers that options take."""

import math
import re
from argparse import ArgumentTypeError

from ..errors import quoted
from ..phrase import say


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
