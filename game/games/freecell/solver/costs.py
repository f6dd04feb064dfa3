"""How far a state looks from a win, and every step from it with the same for where it leads."""

from collections.abc import Container
from functools import cache
from typing import NamedTuple

from ..rules import COLUMNS, FreeCellPosition
from .state import ALL, FIELDS, HOME, IN_CELL, THRICE, Column, State, Step, Table, members, wanted

Option = tuple[int, int, Step]
"""A step, after the cost and the key of the state that it leads to."""


class Weights(NamedTuple):
    """What each fault of a position costs. They were fitted on other deals than the numbered."""

    card: int
    """A card that has not gone up."""
    covering: int
    """A card above another, for each point of that one's urgency."""
    in_cell: int
    at_foot: int
    off_parent: int
    over_lower: int
    """More, for a card off its parent with a lower one beneath it."""
    height: int
    """More, for each card beneath such a card but the first two."""
    rank: int
    """More, for each rank above the seven of a card off its parent or in a cell."""
    foot_rank: int
    """The same for a card at a column's foot."""
    no_free_cell: int
    little_space: int
    """At most one free cell or empty column."""
    no_space: int


FOR_A_WIN = Weights(95, 14, 136, 178, 117, 79, -2, 5, -7, 142, 70, 75)
FOR_A_SHORT_WIN = Weights(90, 19, 140, 170, 160, 60, -10, 15, 0, 95, 15, 0)


@cache
def _urgency(home: int) -> int:
    """Three sets side by side, to match `Column.thrice`. A card has a point for each that it is in.

    They are the safe cards, those that could go up, and those with the next of their suits.
    """
    needed, safe = wanted(home)
    return safe | needed << 52 | ((needed | needed << 4) & ALL) << 104


class CostedTable(Table):
    def __init__(self, position: FreeCellPosition, weights: Weights) -> None:
        self._weights = weights
        self._in_cell = [
            weights.card + weights.in_cell + weights.rank * (card // 4 - 6) for card in range(52)
        ]
        self._squeeze = [
            [
                weights.no_free_cell * (free == 0)
                + weights.little_space * (free + gaps <= 1)
                + weights.no_space * (free + gaps == 0)
                for gaps in range(len(COLUMNS) + 1)
            ]
            for free in range(len(position.cells) + 1)
        ]
        super().__init__(position)

    def _grown(self, column: Column, card: int) -> Column:
        weights, new, above_seven = self._weights, column.plus(card), card // 4 - 6
        new.cost = column.cost + weights.card
        if not column.cards:
            new.cost += weights.at_foot + weights.foot_rank * above_seven
        elif not column.accepts & new.bit:
            new.cost += weights.off_parent + weights.rank * above_seven
            new.cost += weights.height * (len(column.order) - 2)
            if column.cards & (1 << (card & ~3)) - 1:
                new.cost += weights.over_lower
        return new

    def cost(self, state: State) -> int:
        columns, cells, home, _ = state
        cost = self._squeeze[self.cells - cells.bit_count()][columns.count(self.empty)]
        for card in members(cells):
            cost += self._in_cell[card]
        urgency, covering = _urgency(home), 0
        for column in columns:
            cost += column.cost
            if urgent := column.thrice & urgency:
                if (depth := column.depths.get(urgent)) is None:
                    depth = column.depths[urgent] = _depth_of(urgent, column)
                covering += depth
        return cost + covering * self._weights.covering

    def steps(self, state: State, cost: int, seen: Container[int] = ()) -> list[Option]:
        """Every step, but for those to a key that has been seen.

        Most change two piles and no more, and are costed by that change alone.
        """
        columns, cells, home, _ = state
        needed, accepted, uncovered = wanted(home)[0], 0, cells
        for column in columns:
            accepted |= column.accepts
            uncovered |= column.bit
        free, gaps = self.cells - cells.bit_count(), columns.count(self.empty)
        cost -= self._squeeze[free][gaps]
        options = self._from_columns(state, cost, accepted, free, gaps, seen)
        if gaps or cells & accepted:
            options += self._from_cells(state, cost, accepted, free, gaps, seen)
        if uncovered & needed:
            for card in members(uncovered & needed):
                options += self._anew(state, (card, HOME), seen)
        return options

    def _anew(self, state: State, step: Step, seen: Container[int]) -> list[Option]:
        """For a step by which cards go up, so that others become urgent."""
        result = self.after(state, step)
        return [] if result.key in seen else [(self.cost(result), result.key, step)]

    def _from_columns(
        self, state: State, cost: int, accepted: int, free: int, gaps: int, seen: Container[int]
    ) -> list[Option]:
        columns, _, home, key = state
        empty, squeeze, safe, urgency = self.empty, self._squeeze, wanted(home)[1], _urgency(home)
        longest, options = (free + 1) << gaps, []
        for source in columns:
            if not (free or gaps or source.run & accepted):
                continue
            for card, size, rest in source.lifts:
                if size > longest:
                    break
                bit = 1 << card
                targets: list[Column | None] = []  # None is a cell.
                if bit & accepted:
                    targets = [column for column in columns if column.accepts & bit]
                if gaps and rest is not empty and size * 2 <= longest:
                    targets.append(empty)
                if free and size == 1:
                    targets.append(None)
                for target in targets:
                    onto = target.top if target else IN_CELL
                    if rest.bit & safe:
                        options += self._anew(state, (card, onto), seen)
                        continue
                    new_key = key - FIELDS[card][rest.top] + FIELDS[card][onto]
                    if new_key in seen:
                        continue
                    new_gaps, covering = gaps + (rest is empty), self._weights.covering * size
                    new = cost + rest.cost - source.cost
                    new -= covering * (rest.thrice & urgency).bit_count()
                    if target:
                        new += self.piled(target, source.order[-size:]).cost - target.cost
                        new += covering * (target.thrice & urgency).bit_count()
                        new += squeeze[free][new_gaps - (target is empty)]
                    else:
                        new += self._in_cell[card] + squeeze[free - 1][new_gaps]
                    options.append((new, new_key, (card, onto)))
        return options

    def _from_cells(
        self, state: State, cost: int, accepted: int, free: int, gaps: int, seen: Container[int]
    ) -> list[Option]:
        columns, cells, home, key = state
        empty, urgency, options = self.empty, _urgency(home), []
        for card in members(cells if gaps else cells & accepted):
            lifted, lifted_key = cost - self._in_cell[card], key - FIELDS[card][IN_CELL]
            targets = [column for column in columns if column.accepts >> card & 1]
            for target in [*targets, empty] if gaps else targets:
                new_key = lifted_key + FIELDS[card][target.top]
                if new_key in seen:
                    continue
                new = lifted + self.piled(target, (card,)).cost - target.cost
                new += self._weights.covering * (target.thrice & urgency).bit_count()
                new += self._squeeze[free + 1][gaps - (target is empty)]
                options.append((new, new_key, (card, target.top)))
        return options


def _depth_of(urgent: int, column: Column) -> int:
    """The cards that lie on each urgent one, counted once for each of its points."""
    depth = 0
    for above, card in enumerate(reversed(column.order)):
        depth += above * (urgent >> card & THRICE).bit_count()
    return depth
