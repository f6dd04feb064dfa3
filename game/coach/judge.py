"""What the coach needs to know about a game. Each family's `judge` module provides it.

A *stretch* is the moves from one newly shown card to the next, or to the end of the record.
The player learns nothing within it, so it is judged as one plan, and by where it ends.

Open deals need no judge's opinion: there the solver's proof is what the player could see.
"""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, Protocol

from ..catalog import family_of
from ..facts import F_co, Fact
from ..jobs import Job
from ..moves import Move, Moves
from ..rules import AnyGame
from ..session import Session
from ..view import View


class Opinion(NamedTuple, Generic[F_co]):
    """The player's plan beside another. The coach decides if the gap is worth a note."""

    at: int
    """The index, in the stretch, of the move that made the difference."""
    played: float
    """The chance to win with the player's plan, before the card that it shows is known."""
    other: float
    """The same for a better plan or, as praise, for a tempting plan that is worse."""
    better: Move | None
    """What the better plan plays in place of that move; None as praise."""
    facts: tuple[F_co, ...]
    """For the note: what the player did, and what speaks for the other plan or against it."""


class Judge(Protocol):
    """What a family's `judge` module offers."""

    def chance(self, view: View[Any]) -> Job[float]:
        """How often the hint wins from here. Asked for up to 200 positions of a game."""

    def second_opinion(
        self, views: Sequence[View[Any]], played: Moves
    ) -> Job[Opinion[Fact] | None]:
        """The most that can be said against a stretch or for it; None if it is unremarkable.

        `views[i]` is what the player saw before `played[i]`, so the card that the stretch shows
        stays unknown. A game has at most 45 stretches, but one may have thousands of moves, and
        the last may show no card and be unfinished. The coach itself sees to it that a move
        which the hint gives is never called a mistake.
        """

    def cards_to_go(self, position: Any) -> int:
        """How many cards short of a win the position is."""

    def facts_of_win(self, session: Session) -> Job[tuple[Fact, ...]]:
        """The player's figures beside the best possible."""


def judge_for(game: AnyGame) -> Judge:
    return family_of(game).load_judge()
