"""The rules of TriPeaks."""

from types import MappingProxyType

from ...cards import Card
from ...moves import Move
from ...rules import OPEN, Option, Tally
from ...wording.language import say
from ..runs.position import RunPosition
from ..runs.rules import RunGame
from . import scoring
from .position import PLACES, ROWS, STOCK_SIZE, TriPeaksPosition


def _variant(wraps: bool, is_open: bool) -> str:
    if wraps:
        return say("open") if is_open else ""
    return say("no wrap, open") if is_open else say("no wrap")


class TriPeaks(RunGame):
    family = "tripeaks"
    title = say("TriPeaks")
    options = (
        Option(say("Kings and aces"), {"": say("Connect"), "-nowrap": say("Aces low")}),
        OPEN,
    )
    shape = MappingProxyType({"peaks": len(PLACES), "waste": None, "stock": STOCK_SIZE})
    rows = tuple(map(len, ROWS))
    position_type = TriPeaksPosition

    def __init__(self, *, wraps: bool, is_open: bool) -> None:
        super().__init__(wraps=wraps, is_open=is_open)
        self.name = self.family + "-nowrap" * (not wraps) + "-open" * is_open
        self.variant = _variant(wraps, is_open)

    def not_on_table(self, card: Card) -> str:
        return say("The {card} is not on the peaks.", card=card.label)

    def tally(self, so_far: Tally, before: RunPosition, move: Move, after: RunPosition) -> Tally:
        return scoring.tally(so_far, before, move, after)


RULE_SETS = tuple(
    TriPeaks(wraps=wraps, is_open=is_open) for is_open in (False, True) for wraps in (True, False)
)
