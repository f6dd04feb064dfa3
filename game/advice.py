"""Hints and players. Each family has a `hint` and a `simple` module, and both see only a view."""

from typing import Any, NamedTuple, Protocol

from .catalog import family_of
from .jobs import Job, complete
from .moves import Move, Moves
from .view import View


class Advice(NamedTuple):
    """What to do next, and why. With no moves, nothing useful is left."""

    moves: Moves
    """The plan from the present position, at most up to the next unseen card."""
    title: str
    """The next step: `Put the 8♥ on the 9♣`, or `Turn the stock until the 6♥ shows`."""
    reason: str
    """One true sentence, drawn from the position."""

    @property
    def move(self) -> Move | None:
        return self.moves[0] if self.moves else None


class Hinter(Protocol):
    """What a family's `hint` module offers."""

    def advise(self, view: View[Any]) -> Job[Advice]:
        """It offers no move where the family's `dead_end` calls the game lost."""


class SimplePlayer(Protocol):
    """What a family's `simple` module offers: the yardstick for the hint."""

    def choose(self, view: View[Any]) -> Move | None:
        """The next move, or None to give up."""


def hint(view: View[Any]) -> Advice:
    return complete(hinting(view))


def hinting(view: View[Any]) -> Job[Advice]:
    """The hint as a job, for a caller that has other things to do meanwhile."""
    hinter = family_of(view.game).load_hint()
    yield None
    return (yield from hinter.advise(view))


def simple_move(view: View[Any]) -> Move | None:
    return family_of(view.game).load_simple_player().choose(view)
