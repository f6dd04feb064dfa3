"""How far a state looks from a win, and every step from it with the same for where it leads."""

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
        elif new.breaks > column.breaks:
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

    def steps(self, state: State, cost: int) -> list[Option]:
        """Every step. Most change two piles and no more, and are costed by that change alone."""
        columns, cells, home, _ = state
        needed, accepted, uncovered = wanted(home)[0], 0, cells
        for column in columns:
            accepted |= column.accepts
            uncovered |= column.bit
        free, gaps = self.cells - cells.bit_count(), columns.count(self.empty)
        cost -= self._squeeze[free][gaps]
        options = self._from_columns(state, cost, accepted, free, gaps)
        if gaps or cells & accepted:
            options += self._from_cells(state, cost, accepted, free, gaps)
        if uncovered & needed:
            options += [self._anew(state, (card, HOME)) for card in members(uncovered & needed)]
        return options

    def _anew(self, state: State, step: Step) -> Option:
        """For a step by which cards go up, so that others become urgent."""
        result = self.after(state, step)
        return self.cost(result), result.key, step

    def _from_columns(
        self, state: State, cost: int, accepted: int, free: int, gaps: int
    ) -> list[Option]:
        columns, _, home, key = state
        empty, squeeze, safe, urgency = self.empty, self._squeeze, wanted(home)[1], _urgency(home)
        longest, options = (free + 1) << gaps, list[Option]()
        for source in columns:
            if not (free or gaps or source.run & accepted):
                continue
            for card, size, rest in source.lifts:
                bit, targets = 1 << card, []
                if bit & accepted and size <= longest:
                    targets = [target for target in columns if target.accepts & bit]
                if gaps and rest is not empty and size * 2 <= longest:
                    targets.append(empty)
                can_park = free and size == 1
                if not (targets or can_park):
                    continue
                if rest.bit & safe:
                    options += [self._anew(state, (card, target.top)) for target in targets]
                    if can_park:
                        options.append(self._anew(state, (card, IN_CELL)))
                    continue
                fields, new_gaps = FIELDS[card], gaps + (rest is empty)
                lifted_key, covering = key - fields[rest.top], self._weights.covering * size
                lifted = cost + rest.cost - source.cost
                lifted -= covering * (rest.thrice & urgency).bit_count()
                for target in targets:
                    new = lifted + self.piled(target, source.order[-size:]).cost - target.cost
                    new += covering * (target.thrice & urgency).bit_count()
                    new += squeeze[free][new_gaps - (target is empty)]
                    options.append((new, lifted_key + fields[target.top], (card, target.top)))
                if can_park:
                    new = lifted + self._in_cell[card] + squeeze[free - 1][new_gaps]
                    options.append((new, lifted_key + fields[IN_CELL], (card, IN_CELL)))
        return options

    def _from_cells(
        self, state: State, cost: int, accepted: int, free: int, gaps: int
    ) -> list[Option]:
        columns, cells, home, key = state
        empty, urgency, options = self.empty, _urgency(home), list[Option]()
        for card in members(cells if gaps else cells & accepted):
            lifted, lifted_key = cost - self._in_cell[card], key - FIELDS[card][IN_CELL]
            targets = [column for column in columns if column.accepts >> card & 1]
            for target in [*targets, empty] if gaps else targets:
                new = lifted + self.piled(target, (card,)).cost - target.cost
                new += self._weights.covering * (target.thrice & urgency).bit_count()
                new += self._squeeze[free + 1][gaps - (target is empty)]
                options.append((new, lifted_key + FIELDS[card][target.top], (card, target.top)))
        return options


def _depth_of(urgent: int, column: Column) -> int:
    """The cards that lie on each urgent one, counted once for each of its points."""
    depth = 0
    for above, card in enumerate(reversed(column.order)):
        depth += above * (urgent >> card & THRICE).bit_count()
    return depth
