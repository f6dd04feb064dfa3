"""The kinds of lesson that a game teaches. Each family lists its own in its `family` module."""

from collections.abc import Sequence
from typing import NamedTuple

from .phrase import NOTHING, Phrase, say, say_count


class Theme(NamedTuple):
    key: str
    """Stored with results and puzzles, so it never changes. Unique within a family."""
    title: Phrase
    tip: Phrase
    """One sentence of strategy, for Help."""
    slip: Phrase
    """The mistake, in a sentence: `You missed a longer streak.`"""

    def at_moves(self, moves: Sequence[int]) -> Phrase:
        return say_count(
            "Move {moves}: {slip}",
            "Moves {moves}: {slip}",
            len(moves),
            moves=tuple(moves),
            slip=self.slip,
        )


class Lesson(NamedTuple):
    """Why one plan is better than another."""

    theme: Theme
    difference: Phrase
    """It follows a sentence that names the better plan: `That way you turn up a card.`"""


CALCULATION = Theme(
    "look-ahead",
    say("Look ahead"),
    say("When two moves look alike, play each one through in your head first."),
    say("You missed a better move that took some looking ahead."),
)
"""Every family's last theme: where no plain fact tells two plans apart."""

CLOSE_CALL = Lesson(CALCULATION, NOTHING)
