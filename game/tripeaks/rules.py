"""The rules of TriPeaks."""

from collections.abc import Callable, Iterable
from types import MappingProxyType

from ..cards import ACE, KING, UNSEEN, Card, Cards
from ..errors import IllegalMoveError
from ..moves import DRAW, Move
from ..rules import OPEN, Game, Option, Tally
from ..wording.language import say
from . import scoring
from .position import PLACES, STOCK_SIZE, TriPeaksPosition


def _variant(wraps: bool, is_open: bool) -> str:
    if wraps:
        return say("open") if is_open else ""
    return say("no wrap, open") if is_open else say("no wrap")


class TriPeaks(Game[TriPeaksPosition]):
    family = "tripeaks"
    title = say("TriPeaks")
    options = (
        Option(say("Kings and aces"), {"": say("Connect"), "-nowrap": say("Aces low only")}),
        OPEN,
    )
    shape = MappingProxyType({"peaks": len(PLACES), "waste": None, "stock": STOCK_SIZE})
    has_streaks = True
    schemes = (scoring.STREAKS,)

    def __init__(self, *, wraps: bool, is_open: bool) -> None:
        self.wraps = wraps
        self.is_open = is_open
        self.name = self.family + "-nowrap" * (not wraps) + "-open" * is_open
        self.variant = _variant(wraps, is_open)

    def connects(self, card: Card, top: Card) -> bool:
        """Whether one card may go on the other."""
        gap = abs(card.rank - top.rank)
        return (gap == 1 or (self.wraps and gap == KING - ACE)) and UNSEEN not in (card, top)

    def start(self, layout: Cards) -> TriPeaksPosition:
        size = len(PLACES)
        return TriPeaksPosition(
            peaks=layout[:size], waste=(layout[size],), stock=layout[size + 1 :]
        )

    def legal_moves(self, position: TriPeaksPosition) -> list[Move]:
        top = position.waste[-1]
        moves = [Move(card) for card in position.uncovered() if self.connects(card, top)]
        return [*moves, DRAW] if position.stock and position.cards_left else moves

    def play(self, position: TriPeaksPosition, move: Move) -> TriPeaksPosition:
        peaks, waste, stock = position
        card = move.card
        if self.is_won(position):
            raise IllegalMoveError(say("The game is already won."))
        if card is None:
            if not stock:
                raise IllegalMoveError(say("The stock is empty."))
            return TriPeaksPosition(peaks, (*waste, stock[0]), stock[1:])
        if move.to:
            raise IllegalMoveError(say("In TriPeaks a move is just the card, such as 7H."))
        if card not in peaks:
            raise IllegalMoveError(say("The {card} is not on the peaks.", card=card.label))
        place = peaks.index(card)
        if not position.is_uncovered(place):
            raise IllegalMoveError(say("The {card} is still covered.", card=card.label))
        if not self.connects(card, waste[-1]):
            raise IllegalMoveError(
                say(
                    "The {card} is not one rank above or below the {top}.",
                    card=card.label,
                    top=waste[-1].label,
                )
            )
        return TriPeaksPosition((*peaks[:place], None, *peaks[place + 1 :]), (*waste, card), stock)

    def is_won(self, position: TriPeaksPosition) -> bool:
        return not position.cards_left

    def cards_left(self, position: TriPeaksPosition) -> int:
        return position.cards_left

    def showing(self, position: TriPeaksPosition) -> Iterable[Card]:
        return [*position.uncovered(), *position.waste]

    def relabel(
        self, position: TriPeaksPosition, replace: Callable[[Card], Card]
    ) -> TriPeaksPosition:
        peaks = [card and replace(card) for card in position.peaks]
        return TriPeaksPosition(tuple(peaks), position.waste, tuple(map(replace, position.stock)))

    def tally(
        self, so_far: Tally, before: TriPeaksPosition, move: Move, after: TriPeaksPosition
    ) -> Tally:
        return scoring.tally(so_far, before, move, after)

    def score(self, scheme: str, tally: Tally, position: TriPeaksPosition, seconds: int) -> int:
        return tally.points


RULE_SETS = tuple(
    TriPeaks(wraps=wraps, is_open=is_open) for is_open in (False, True) for wraps in (True, False)
)
