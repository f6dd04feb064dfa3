"""The shape of a table, a position on it, the rules, and the points for streaks."""

from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import ClassVar, NamedTuple

from ...cards import ACE, DECK, KING, UNSEEN, Card, Cards
from ...diagram import Diagram
from ...errors import IllegalMoveError
from ...moves import DRAW, DRAW_CODE, Move, Notation, card_codes
from ...phrase import Phrase, say
from ...rules import Game, Tally


class Tableau:
    """In a *mask*, bit n stands for place n. A place comes before those that cover it."""

    def __init__(self, covers: Sequence[tuple[int, ...]], *, is_face_up: bool) -> None:
        self.covers = tuple(covers)
        """For each place, the places whose cards lie on it: two at most, the left one first."""
        self.is_face_up = is_face_up
        """Whether a covered card can be seen."""
        self.places = range(len(covers))
        self.stock_size = len(DECK) - len(covers) - 1
        self.beneath = tuple(
            tuple(below for below in self.places if place in covers[below]) for place in self.places
        )
        """For each place, the places that its card lies on."""
        self.cover_masks = tuple(sum(1 << cover for cover in of_place) for of_place in covers)
        self.piles = tuple(map(self._pile_on, self.places))
        """For each place, a mask of all those that must be cleared before it."""
        self.free = lru_cache(maxsize=2**14)(self._free)

    def buried_under(self, place: int) -> int:
        """How many cards have to wait for this one."""
        return sum(pile >> place & 1 for pile in self.piles)

    def _pile_on(self, place: int) -> int:
        mask = self.cover_masks[place]
        for cover in self.covers[place]:
            mask |= self._pile_on(cover)
        return mask

    def _free(self, board: int) -> tuple[int, ...]:
        """Of the places in a mask, those that none of the others covers."""
        masks = enumerate(self.cover_masks)
        return tuple([place for place, mask in masks if board >> place & 1 and not board & mask])


class _StreakPiles(NamedTuple):
    table: tuple[Card | None, ...]
    """By place; None where the card has been played."""
    waste: Cards
    """The last card is on top."""
    stock: Cards
    """The first card is turned first."""


class StreakPosition(_StreakPiles):
    """Each game has a subclass, which names its tableau."""

    __slots__ = ()
    tableau: ClassVar[Tableau]

    def is_uncovered(self, place: int) -> bool:
        covers, table = self.tableau.covers[place], self.table
        return not covers or (table[covers[0]] is None and table[covers[-1]] is None)

    def uncovered(self) -> list[Card]:
        return [card for place, card in enumerate(self.table) if card and self.is_uncovered(place)]

    @property
    def cards_left(self) -> int:
        return len(self.table) - self.table.count(None)


STREAKS = "streaks"

UNUSED_CARD_BONUS = 5


def streak_tally(so_far: Tally, move: Move, after: StreakPosition) -> Tally:
    """The nth card of a streak scores n, and a win scores for the stock that it leaves."""
    if move == DRAW:
        return so_far._replace(streak=0)
    streak = so_far.streak + 1
    points = so_far.points + streak
    if not after.cards_left:
        points += UNUSED_CARD_BONUS * len(after.stock)
    return Tally(points, streak, max(streak, so_far.longest))


RANKS = range(ACE, KING + 1)


def _codes() -> dict[str, Move]:
    return {DRAW_CODE: DRAW, **card_codes({"": ""})}


class StreakGame(Game[StreakPosition]):
    position_type: ClassVar[type[StreakPosition]]
    notation = Notation(_codes, examples=("draw", "7H"))
    has_streaks = True
    has_best_lines = True
    schemes = (STREAKS,)
    draw_cost: ClassVar[int] = 0
    """In points, which never fall below 0."""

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

    def playable(self, position: StreakPosition) -> list[Card]:
        wanted = self.followers[position.waste[-1].rank]
        return [card for card in position.uncovered() if card.rank in wanted]

    def start(self, layout: Cards) -> StreakPosition:
        size = len(self.tableau.places)
        return self.position_type(layout[:size], (layout[size],), layout[size + 1 :])

    def position_in(self, diagram: Diagram[Card]) -> StreakPosition:
        gone = (card for card in diagram.gone if card != UNSEEN)
        table = self.shape.by_place(diagram.table)
        return self.position_type(table, (*gone, *diagram.waste), diagram.stock)

    def diagram_of(self, position: StreakPosition) -> Diagram[Card]:
        table, waste, stock = position
        return Diagram(self.shape.by_pile(table), waste=waste[-1:], stock=stock, gone=waste[:-1])

    def legal_moves(self, position: StreakPosition) -> list[Move]:
        moves = [Move(card) for card in self.playable(position)]
        return [*moves, DRAW] if position.stock and position.cards_left else moves

    def play(self, position: StreakPosition, move: Move) -> StreakPosition:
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
            raise IllegalMoveError(say("The {card} is still covered.", card=card))
        if top.rank in self.dead_ranks:
            raise IllegalMoveError(say("Nothing goes on a {top:rank}.", top=top))
        if not self.connects(card, top):
            raise IllegalMoveError(
                say(
                    "The {card} is not one higher or lower than the {top}.",
                    card=card,
                    top=top,
                )
            )
        return self.position_type(
            (*table[:place], None, *table[place + 1 :]), (*waste, card), stock
        )

    @abstractmethod
    def not_on_table(self, card: Card) -> Phrase:
        """Why a card of the waste or the stock cannot be played."""

    def is_won(self, position: StreakPosition) -> bool:
        return not position.cards_left

    def cards_left(self, position: StreakPosition) -> int:
        return position.cards_left

    def showing(self, position: StreakPosition) -> Iterable[Card]:
        on_table = filter(None, position.table) if self.tableau.is_face_up else position.uncovered()
        return [*on_table, *position.waste]

    def relabel(self, position: StreakPosition, replace: Callable[[Card], Card]) -> StreakPosition:
        table = [card and replace(card) for card in position.table]
        return self.position_type(tuple(table), position.waste, tuple(map(replace, position.stock)))

    def bonuses_on(self, board: int) -> int:
        """The points still to come for clearing certain places of this mask."""
        return 0

    def score(self, scheme: str, tally: Tally, position: StreakPosition, seconds: int) -> int:
        return tally.points
