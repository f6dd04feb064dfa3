"""The kinds of lesson that a game teaches. Each family lists its own in its `themes` module."""

from typing import NamedTuple

from .phrase import NOTHING, Phrase, say


class Theme(NamedTuple):
    key: str
    """Stored with results and puzzles, so it never changes. Unique within a family."""
    title: Phrase
    tip: Phrase
    """One sentence of strategy, for Help."""
    slip: Phrase
    """The mistake as a clause, to follow "At move 7"."""


class Lesson(NamedTuple):
    """Why one plan is better than another."""

    theme: Theme
    difference: Phrase
    """A clause, in which "it" is the better plan and "the other way" the worse one."""


CALCULATION = Theme(
    "look-ahead",
    say("Look ahead"),
    say("When no rule of thumb decides, play each choice through in your head before you move."),
    say("you missed a better move that took some looking ahead"),
)
"""Every family's last theme: where no plain fact tells two plans apart."""

CLOSE_CALL = Lesson(CALCULATION, NOTHING)
