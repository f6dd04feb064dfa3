"""A table's score by the network, and all else that the search asks about a table."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise
from math import fsum
from operator import attrgetter

from ....cards import ACE, KING, Cards
from ....network import Network, Weights, load_weights
from ..rules import Spider
from ..steps import Pile, Piles, Step, Table
from .design import DESIGN, FIRST_OF_TABLE, FREE_TAILS, PLACES
from .features import (
    TABLE_INPUTS,
    Facts,
    column_inputs,
    facts_of,
    left_inputs,
    merit_of,
    sequence_start,
    survey,
    unseen_inputs,
)

THUMB = 0.035
"""The log-odds for one of `merit_of`."""
REMEMBERED_PILES = 3000

_TALLY_PARTS = 0xFFFFF, 0xFFFF << 20, 0xFFFFF << 36


class Rows(dict[int, int]):
    """The network's row for each input."""

    def __init__(self, weights: Weights) -> None:
        self.network = Network(DESIGN, weights)
        self.of_tails = cache(self._of_tails)
        self.notes = Notes()

    def __missing__(self, number: int) -> int:
        if number < FIRST_OF_TABLE:
            feature, rank = divmod(number, PLACES)
            row = self.network.site_row(feature, rank - ACE)
        else:
            row = self.network.table_row(number - FIRST_OF_TABLE)
        self[number] = row
        return row

    def total(self, inputs: Iterable[int]) -> int:
        return sum(map(self.__getitem__, inputs))

    def _of_tails(self, tally: int) -> int:
        counts = ((rank, tally >> 4 * rank & 15) for rank in range(ACE, KING + 1))
        return self.total(FREE_TAILS[min(count, 3)] + rank for rank, count in counts if count)


@cache
def trained(suits: int) -> Rows:
    return Rows(load_weights(Spider, f"{suits}suit", DESIGN))


class RatedPile(Pile):
    """Its rows are None until they are needed."""

    __slots__ = ("drawn_row", "left_row", "merit", "order", "row", "runs", "up")

    def __init__(self, cards: bytes) -> None:
        super().__init__(cards)
        self.up = cards[self.hidden :]
        self.merit = merit_of(self.hidden, self.up)
        self.runs = len([1 for below, card in pairwise((0, *self.up)) if 0 < card != below - 1])
        self.order = 0
        self.row: int | None = None
        self.drawn_row: int | None = None
        self.left_row: int | None = None


RatedTable = Table[RatedPile]
RatedStep = Step[RatedPile]


class Notes:
    """Piles, and what has been worked out about them. Most recur from one search to the next."""

    def __init__(self) -> None:
        self.piles = Piles(RatedPile)
        self.known: dict[RatedPile, Facts] = {}
        self.under: dict[RatedPile, RatedPile] = {}

    def learn(self, pile: RatedPile) -> None:
        """Its facts, and those of what lies under each of its sequences."""
        while pile not in self.known:
            facts = self.known[pile] = facts_of(pile.hidden, pile.up)
            pile.order = facts.order
            rest = pile.hidden + sequence_start(pile.up, len(pile.up))
            self.under[pile] = self.piles[pile.cards[:rest]] if facts.tail else pile
            pile = self.under[pile]


class Sight:
    """What stays the same until a card shows."""

    def __init__(self, rows: Rows, unseen: Cards, draws: int, *, is_known: bool) -> None:
        """`is_known`: no card is left to show."""
        if len(rows.notes.piles) > REMEMBERED_PILES:
            rows.notes = Notes()
        self.rows, self.notes, self.piles = rows, rows.notes, rows.notes.piles
        self.draws, self.is_known = draws, is_known
        ranks = [card.rank for card in unseen]
        self.unseen_row = rows.total(unseen_inputs([*map(ranks.count, range(ACE, KING + 1))]))


_ORDER = attrgetter("order")


def score_of(sight: Sight, table: RatedTable, is_drawn: int) -> float:
    """The log-odds of a win. With no card left to show, the rule of thumb finds one sooner."""
    if sight.is_known:
        return THUMB * fsum([pile.merit for pile in table])
    return log_odds(sight, table, is_drawn)


def row_of(sight: Sight, pile: RatedPile) -> int:
    if pile.row is None:
        sight.notes.learn(pile)
        pile.row = sight.rows.total(column_inputs(pile.hidden, pile.up, 0))
    return pile.row


def log_odds(sight: Sight, table: RatedTable, is_drawn: int) -> float:
    """As the table lies, or after a draw whose cards are not yet seen."""
    rows, notes, total = sight.rows, sight.notes, sight.unseen_row
    for pile in table:
        row = pile.row or row_of(sight, pile)
        if not is_drawn:
            total += row
            continue
        if pile.drawn_row is None:
            pile.drawn_row = rows.total(column_inputs(pile.hidden, pile.up, 1))
        total += pile.drawn_row
    left, inputs = sorted(table, key=_ORDER), [0] * TABLE_INPUTS
    tails = survey(notes.known, notes.under, left, sight.draws - is_drawn, is_drawn, inputs)
    if not is_drawn:
        for pile in left:
            if pile.left_row is None:
                pile.left_row = rows.total(left_inputs(pile.hidden, pile.up))
            total += pile.left_row
        for part in _TALLY_PARTS:
            total += rows.of_tails(tails & part)
    return rows.network.log_odds(total + rows.total(inputs))


def steps_from(sight: Sight, table: RatedTable, gaps: int) -> list[RatedStep]:
    """A run is torn to fill a gap only if nothing else can, and a draw needs it."""
    steps = sight.piles.steps(table)
    if gaps and sight.draws and all(table[step[1]].cards for step in steps):
        steps += [step for step in sight.piles.fills(table) if step[4] == 1]
    return steps


def effect_of(_sight: Sight, table: RatedTable, step: RatedStep) -> tuple[float, int, int]:
    """The gain by the rule of thumb, the gain in gaps, and where a card turns up, or else -1."""
    source, target, left, built, _, _, _ = step
    one, other = table[source], table[target]
    gain = THUMB * (left.merit + built.merit - one.merit - other.merit)
    gaps = (not left.cards) + (not built.cards) - (not other.cards)
    if left.hidden < one.hidden:
        return gain, gaps, source
    return gain, gaps, target if built.hidden < other.hidden else -1


def key_of(_sight: Sight, table: RatedTable) -> frozenset[RatedPile]:
    """The order of the columns makes no difference."""
    return frozenset(table)


def gaps_in(sight: Sight, table: RatedTable) -> int:
    return table.count(sight.piles[b""])


def cards_in(_sight: Sight, table: RatedTable) -> int:
    return sum([len(pile.cards) for pile in table])
