"""Solves Klondike with every card known. `packed` draws a set of cards.

A state sorts the cards into four kinds:

      a column           waste      stock       a foundation
    ░░ ░░ 9♣ 8♥ 7♠      5♣ Q♥ 2♠ │ ░░ ░░ ░░      A♥ 2♥ 3♥
    └─dealt┘ └built     └──────talon──────┘      └─home─┘
          └base

Built cards are what is left over, and `room` counts the uncovered ones. The order of the dealt
cards never changes, so it stands apart from the states, in `Piles`.

A *shift* is a step between built and home, and can always be undone at once. Any other step
*clears* a dealt or talon card for good, so a game is at most 52 clearing steps deep.

state, talon  The encoding
pruning       Which steps are worth trying
relaxation    An easier game, played in one sweep, that exposes hopeless states
best_first    The search
loss_proof    Searches of easier games, for the losses that are too big to exhaust
tidying       Shortens a win, for a person to watch
dead_ends     Whether a game is lost, on the cards seen
"""

from math import ceil

from ....jobs import Job
from ....solving import Solution, Verdict
from ..packed.steps import moves_of
from ..rules import Klondike, KlondikePosition
from .best_first import SLICE, BestFirst
from .dead_ends import dead_end
from .loss_proof import prove_loss
from .state import Piles
from .tidying import tidy

__all__ = ["dead_end", "search", "tidy"]


MOST_POSITIONS = 1_000_000
"""No search goes further, whatever its budget. This is what bounds its memory."""

_HEAD_START = 50
"""Slices for the real game alone. They decide most positions."""


def search(game: Klondike, position: KlondikePosition, budget: int | None) -> Job[Solution]:
    """Shares the budget between the search of the real game and the attempts to prove it lost."""
    real = BestFirst(Piles(position, game.draw))
    verdict = yield from _decide(game, position, real, budget)
    yield from real.release()
    return Solution(verdict, moves_of(game, position, real.win))


def _decide(
    game: Klondike, position: KlondikePosition, real: BestFirst, budget: int | None
) -> Job[Verdict]:
    budget = MOST_POSITIONS if budget is None else min(budget, MOST_POSITIONS)
    # While a proof is sought, the real game gets one slice in so many. With a free stock, nearly
    # all that is left undecided after the head start is lost.
    turns = 8 if game.stock_is_free else 4
    proving: Job[bool] | None = prove_loss(position)
    for turn in range(ceil(budget / SLICE)):
        if proving and turn > _HEAD_START and turn % turns:
            try:
                next(proving)
            except StopIteration as proof:
                if proof.value:
                    return Verdict.UNWINNABLE
                proving = None
        elif (verdict := real.advance()) is not Verdict.UNKNOWN:
            return verdict
        yield None
    return Verdict.UNKNOWN
