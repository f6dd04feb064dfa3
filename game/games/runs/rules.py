"""The rules, on any tableau."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from typing import ClassVar

from ...cards import ACE, KING, UNSEEN, Card, Cards
from ...errors import IllegalMoveError
from ...moves import DRAW, DRAW_CODE, LETTERS, Move, Notation
from ...rules import Game, Tally
from ...wording.language import say
from .position import RunPosition
from .scoring import STREAKS

RANKS = range(ACE, KING + 1)

_CARD_MOVES = {letter: Move(card) for card, letter in LETTERS.items()}


class RunGame(Game[RunPosition]):
    position_type: ClassVar[type[RunPosition]]
    notation = Notation({DRAW_CODE: DRAW, **_CARD_MOVES}, examples=("draw", "7H"))
    has_streaks = True
    schemes = (STREAKS,)

    def __init__(self, *, wraps: bool, dead_ranks: tuple[int, ...] = (), is_open: bool) -> None:
        self.tableau = self.position_type.tableau
        self.is_open = is_open
        self.wraps = wraps
        self.dead_ranks = dead_ranks
        """Nothing goes on a card of these."""
        gaps = (1, KING - ACE) if wraps else (1,)
        self.followers = {
            top: tuple(rank for rank in RANKS if abs(rank - top) in gaps and top not in dead_ranks)
            for top in RANKS
        } | {UNSEEN.rank: ()}
        """For each rank, those that may go on it."""
        self.takers = {
            rank: tuple(top for top in RANKS if rank in self.followers[top]) for rank in RANKS
        }
        """For each rank, those that it may go on."""

    def connects(self, card: Card, top: Card) -> bool:
        """Whether one card may go on the other."""
        return card.rank in self.followers[top.rank]

    def playable(self, position: RunPosition) -> list[Card]:
        wanted = self.followers[position.waste[-1].rank]
        return [card for card in position.uncovered() if card.rank in wanted]

    def start(self, layout: Cards) -> RunPosition:
        size = len(self.tableau.places)
        return self.position_type(layout[:size], (layout[size],), layout[size + 1 :])

    def legal_moves(self, position: RunPosition) -> list[Move]:
        moves = [Move(card) for card in self.playable(position)]
        return [*moves, DRAW] if position.stock and position.cards_left else moves

    def play(self, position: RunPosition, move: Move) -> RunPosition:
        table, waste, stock = position
        card, top = move.card, waste[-1]
        if self.is_won(position):
            raise IllegalMoveError(say("The game is already won."))
        if card is None:
            if not stock:
                raise IllegalMoveError(say("The stock is empty."))
            return self.position_type(table, (*waste, stock[0]), stock[1:])
        if move.to:
            raise IllegalMoveError(
                say("In {game} a move is just the card, such as 7H.", game=self.title)
            )
        if card not in table:
            raise IllegalMoveError(self.not_on_table(card))
        place = table.index(card)
        if not position.is_uncovered(place):
            raise IllegalMoveError(say("The {card} is still covered.", card=card.label))
        if top.rank in self.dead_ranks:
            raise IllegalMoveError(say("Nothing goes on a {rank}.", rank=top.rank_name))
        if not self.connects(card, top):
            raise IllegalMoveError(
                say(
                    "The {card} is not one rank above or below the {top}.",
                    card=card.label,
                    top=top.label,
                )
            )
        return self.position_type(
            (*table[:place], None, *table[place + 1 :]), (*waste, card), stock
        )

    @abstractmethod
    def not_on_table(self, card: Card) -> str:
        """Why a card of the waste or the stock cannot be played."""

    def is_won(self, position: RunPosition) -> bool:
        return not position.cards_left

    def cards_left(self, position: RunPosition) -> int:
        return position.cards_left

    def showing(self, position: RunPosition) -> Iterable[Card]:
        on_table = filter(None, position.table) if self.tableau.is_face_up else position.uncovered()
        return [*on_table, *position.waste]

    def relabel(self, position: RunPosition, replace: Callable[[Card], Card]) -> RunPosition:
        table = [card and replace(card) for card in position.table]
        return self.position_type(tuple(table), position.waste, tuple(map(replace, position.stock)))

    def score(self, scheme: str, tally: Tally, position: RunPosition, seconds: int) -> int:
        return tally.points
