"""The kinds of lesson that a game teaches. Each family lists its own in its `themes` module."""

from typing import TYPE_CHECKING, NamedTuple

from .wording.language import say

if TYPE_CHECKING:
    from .facts import Difference


class Theme(NamedTuple):
    key: str
    """Stored with results and puzzles, so it never changes. Unique within a family."""
    title: str
    tip: str
    """One sentence of strategy, for Help."""
    slip: str
    """The mistake as a clause, to follow "At move 7"."""


class Lesson(NamedTuple):
    """Why one plan is better than another."""

    theme: Theme
    difference: "Difference | None"


CALCULATION = Theme(
    "look-ahead",
    say("Look ahead"),
    say("When no rule of thumb decides, play each choice through in your head before you move."),
    say("you missed a better move that took some looking ahead"),
)
"""Every family's last theme: where no plain fact tells two plans apart."""

CLOSE_CALL = Lesson(CALCULATION, None)
