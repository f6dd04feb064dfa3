"""What a game implements. docs/glossary.md has the words."""

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import cached_property
from importlib import import_module
from itertools import accumulate, pairwise
from types import ModuleType
from typing import Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from .cards import DECK, Card, Cards, DealtCard
from .diagram import Diagram, Location
from .moves import Move, Notation
from .phrase import NOTHING, Phrase, say
from .shuffle import FIRST_TWISTER_NUMBER, new_deck, shuffled

P = TypeVar("P")

MOST_UNSEEN_IN_A_FINISH = 3
"""Up to so many unseen cards, `find_finish` tries every way in which they could lie."""


class Outcome(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class Tally(NamedTuple):
    """What the moves so far add up to. It never affects what is legal."""

    points: int = 0
    streak: int = 0
    longest: int = 0
    turnovers: int = 0


class Option(NamedTuple):
    """One choice that makes up a rule set's name: each value is a suffix, with its label."""

    title: Phrase
    choices: Mapping[str, Phrase]


class Columns(NamedTuple):
    """A table of piles, each with its buried card first."""

    key: str
    """Its name in a deal's JSON."""
    sizes: tuple[int, ...]


class Rows(NamedTuple):
    """A table of rows, from the top."""

    key: str
    sizes: tuple[int, ...]
    covers: tuple[tuple[int, ...], ...]
    """For each place, the places whose cards lie on it."""


class Shape(NamedTuple):
    """A game's piles. Those that cards are dealt to are the parts of a layout, in this order."""

    table: Columns | Rows
    has_waste: bool = False
    """Whether a card is dealt to it."""
    stock_size: int = 0
    waste_returns: bool = False
    """Whether there is a waste whose buried cards can come into play again."""
    foundations: int = 0
    """In a game that has none, the cards that are cleared have simply gone."""
    cells: int = 0
    draws_a_row: bool = False
    """Whether a draw deals a card onto each column."""
    finishes_suits: bool = False
    """Whether a foundation takes a whole suit at once, and no single card."""

    @property
    def piles(self) -> tuple[range, ...]:
        """The places of each column or row."""
        return tuple(range(*ends) for ends in pairwise((0, *accumulate(self.table.sizes))))

    @property
    def table_places(self) -> range:
        return range(sum(self.table.sizes))

    @property
    def waste_places(self) -> range:
        start = self.table_places.stop
        return range(start, start + 1 if self.has_waste else start)

    @property
    def stock_places(self) -> range:
        start = self.waste_places.stop
        return range(start, start + self.stock_size)

    def by_place(self, piles: Iterable[tuple[Card | None, ...]]) -> tuple[Card | None, ...]:
        """For a table that only loses cards: a diagram's piles as one row, None where cleared."""
        cards: list[Card | None] = []
        for pile, size in zip(piles, self.table.sizes, strict=True):
            cards += (*pile, *[None] * (size - len(pile)))
        return tuple(cards)

    def by_pile(self, cards: tuple[Card | None, ...]) -> tuple[tuple[Card | None, ...], ...]:
        piles = (cards[pile.start : pile.stop] for pile in self.piles)
        if isinstance(self.table, Columns):
            return tuple(tuple(filter(None, pile)) for pile in piles)
        return tuple(piles)

    @property
    def keys(self) -> list[str]:
        """The parts' names in a deal's JSON."""
        others = {"waste": self.waste_places, "stock": self.stock_places}
        return [self.table.key, *(key for key, places in others.items() if places)]


class Game(ABC, Generic[P]):
    """A rule set. `P` is its type of position."""

    family: ClassVar[str]
    title: ClassVar[Phrase]
    options: ClassVar[tuple[Option, ...]]
    notation: ClassVar[Notation]
    deck: Cards = DECK
    """It may hold a card more than once."""
    shape: Shape
    has_luck: ClassVar[bool] = True
    """If not, the rules hide no card, and the coach counts moves instead of chances."""
    has_streaks: ClassVar[bool] = False
    can_look_lost_as_dealt: ClassVar[bool] = False
    """Whether the cards that show before the first move can prove a loss."""
    lost_deals: ClassVar[tuple[int, ...]] = ()
    """Deal numbers that players know for having no win. The page says so at once."""
    microsoft_end: ClassVar[int] = FIRST_TWISTER_NUMBER
    """The deal numbers below this are shuffled as Microsoft's are, which PySolFC marks `ms`."""
    is_seldom_proven_lost: ClassVar[bool] = False
    """Whether its solver usually has to leave a lost position undecided."""
    has_best_lines: ClassVar[bool] = False
    """Whether its solver can look for the shortest win and the best score."""
    has_own_levels: ClassVar[bool] = False
    """If not, a deal's level goes by whether the simple player and the hint win it."""
    has_safe_moves: ClassVar[bool] = False
    move_cost: ClassVar[int] = 0
    """The points that every move costs, so that no finish can be had for less."""
    suits_matter: ClassVar[bool] = False
    """If not, two cards of one rank can change places without changing the game."""

    name: str
    variant: Phrase
    """The options in words, such as `Draw 3, one pass`. Empty when there is nothing to say."""
    disputed_rule: Phrase = NOTHING
    """A sentence to go with each verdict, where other programs play this game by another rule."""
    is_open: bool
    passes: int | None = 1
    """Through the stock, in all. None for no limit."""
    schemes: tuple[str, ...]
    """The scoring schemes on offer."""

    @classmethod
    def load(
        cls, module: Literal["rules", "solver", "hint", "simple", "judge", "levels"]
    ) -> ModuleType:
        """A module of the game's folder. All but the rules load on first use, in the worker."""
        folder, _, _ = cls.__module__.rpartition(".")
        return import_module(f"{folder}.{module}")

    @classmethod
    def read_data(cls, path: str) -> bytes:
        """A file in the game's `data` folder."""
        return pkgutil.get_data(cls.__module__, f"data/{path}") or b""

    def _name_with(self, *suffixes: str) -> str:
        """The family's name, its options' suffixes, and `-open` last."""
        return "".join([self.family, *suffixes, "-open" if self.is_open else ""])

    def dealt_face_down(self) -> "AnyGame":
        """The same rules, not dealt open."""
        return self._variant_named(self.name.removesuffix("-open"))

    def dealt_open(self) -> "AnyGame":
        """The same rules, with every card on show, if the game can be dealt so."""
        return self._variant_named(f"{self.name}-open")

    def _variant_named(self, name: str) -> "AnyGame":
        return next((game for game in self.load("rules").RULE_SETS if game.name == name), self)

    def shuffle(self, number: int) -> Cards:
        """The deck of a deal number, in the order in which it is dealt."""
        return shuffled(new_deck(self.deck, number), number)

    @cached_property
    def has_look_alikes(self) -> bool:
        return len(set(self.deck)) < len(self.deck)

    @cached_property
    def suits_in_deck(self) -> tuple[int, ...]:
        return tuple(sorted({card.suit for card in self.deck}))

    @property
    def needs_suits(self) -> bool:
        """Whether a rank is too little to name a card by."""
        return self.suits_matter and len(self.suits_in_deck) > 1

    def tell_apart(self, layout: Cards) -> Cards:
        """The layout with no two known cards equal, so that seeing one does not show another."""
        if not self.has_look_alikes:
            return layout
        return tuple(
            DealtCard(card.rank, card.suit, place) if card.rank else card
            for place, card in enumerate(layout)
        )

    @cached_property
    def face_up_places(self) -> tuple[int, ...]:
        """The places whose cards show as dealt, were the deal not an open one."""
        layout = self.tell_apart(self.deck)
        showing = set(self.showing(self.start(layout)))
        return tuple(place for place, card in enumerate(layout) if card in showing)

    @cached_property
    def dealt_places(self) -> Diagram[int]:
        """Where each place of a fresh deal's layout lies."""
        layout = self.tell_apart(self.deck)
        return self.diagram_of(self.start(layout)).relabel(layout.index)

    def arrange(self, deck: Cards) -> Cards:
        """The layout that dealing this deck gives."""
        return deck

    @abstractmethod
    def start(self, layout: Cards) -> P: ...

    @abstractmethod
    def position_in(self, diagram: Diagram[Card]) -> P:
        """Cards that have gone unnamed are nowhere in it."""

    @abstractmethod
    def diagram_of(self, position: P) -> Diagram[Card]:
        """All but the pass, which a session counts."""

    def fault_in_piles(self, diagram: Diagram[Card]) -> tuple[Phrase, Location] | None:
        """What these rules make impossible, beyond all that the shape does."""
        return None

    def fault_in_gone(self, diagram: Diagram[Card]) -> Phrase | None:
        """Why these cards cannot be the ones gone. That shows a slip, but would break nothing."""
        return None

    @abstractmethod
    def legal_moves(self, position: P) -> list[Move]: ...

    def name_card(self, position: P, move: Move) -> Move:
        """A legal move as `legal_moves` has it, also if its notation names no card."""
        return move

    @abstractmethod
    def play(self, position: P, move: Move) -> P:
        """The position after the move. Raises `IllegalMoveError`, with the reason."""

    @abstractmethod
    def is_won(self, position: P) -> bool: ...

    @abstractmethod
    def cards_left(self, position: P) -> int:
        """How many have still to be cleared for a win."""

    @abstractmethod
    def showing(self, position: P) -> Iterable[Card]:
        """The cards that lie face up, were the deal not an open one."""

    @abstractmethod
    def relabel(self, position: P, replace: Callable[[Card], Card]) -> P:
        """The same position with each card that could be unseen put through `replace`.

        Cards that have not moved since the deal must be taken in the order of the layout.
        """

    @abstractmethod
    def tally(self, so_far: Tally, before: P, move: Move, after: P) -> Tally: ...

    @abstractmethod
    def score(self, scheme: str, tally: Tally, position: P, seconds: int) -> int: ...

    def safe_move(self, position: P) -> Move | None:
        """A move that can cost no win, and so may be made for the player."""
        return None

    def nears_finish(self, position: P, unseen: int) -> bool:
        """Whether so little is left that a certain win should be played out for the player."""
        return False

    def with_free_passes_only(self, position: P, tally: Tally) -> P:
        """The position, less the passes through the stock that would cost points."""
        return position

    def outcome(self, position: P) -> Outcome:
        """Lost here means no legal move. `dead_end` finds the losses that take a search."""
        if self.is_won(position):
            return Outcome.WON
        return Outcome.PLAYING if self.legal_moves(position) else Outcome.LOST

    def replay(self, position: P, moves: Iterable[Move]) -> P:
        for move in moves:
            position = self.play(position, move)
        return position

    @property
    def full_title(self) -> Phrase:
        if not self.variant:
            return self.title
        return say("{game}, {variant}", game=self.title, variant=self.variant)

    def __repr__(self) -> str:
        return self.name


AnyGame = Game[Any]

OPEN = Option(say("Cards"), {"": say("Face down"), "-open": say("All face up")})
