"""How far a state looks from a win, and every step from it with the same for where it leads."""

from typing import NamedTuple

from ..rules import FreeCellPosition
from .state import FIELDS, FOOT, HOME, IN_CELL, Column, State, Step, Table, members, wanted

Option = tuple[int, int, Step]
"""A step, after the cost and the key of the state that it leads to."""


class Weights(NamedTuple):
    """What each fault of a position costs."""

    card: int
    """A card that has not gone up."""
    full_cell: int
    used_column: int
    no_space: int
    """Neither a free cell nor an empty column."""
    covering: int
    """A card above one that could go up."""
    off_parent: int
    over_lower: int
    """More, for such a card with a lower one beneath it."""
    over_own_suit: int
    """More again, if a lower one is of its suit."""


FOR_A_WIN = Weights(100, 210, 120, 110, 45, 45, 80, 100)
FOR_A_SHORT_WIN = Weights(100, 210, 120, 110, 45, 45, 80, 100)

_LOWER_OF_SUIT = tuple(sum(1 << each for each in range(card % 4, card, 4)) for card in range(FOOT))


def is_in_the_way(column: Column, card: int) -> bool:
    """Whether the card, on this column, would have to move before it could go up."""
    return bool(column.cards & _LOWER_OF_SUIT[card])


class CostedTable(Table):
    def __init__(self, position: FreeCellPosition, weights: Weights) -> None:
        self._weights = weights
        super().__init__(position)

    def _grown(self, column: Column, card: int) -> Column:
        weights, new = self._weights, column.plus(card)
        new.cost = column.cost + weights.card
        if not column.cards:
            new.cost += weights.used_column
        elif new.breaks > column.breaks:
            new.cost += weights.off_parent
            if column.cards & (1 << (card & ~3)) - 1:
                new.cost += weights.over_lower
            if is_in_the_way(column, card):
                new.cost += weights.over_own_suit
        return new

    def cost(self, state: State) -> int:
        weights, needed, held = self._weights, wanted(state.home)[0], state.cells.bit_count()
        cost = held * (weights.card + weights.full_cell)
        for column in state.columns:
            cost += column.cost
            if column.cards & needed:
                order = column.order
                for card in members(column.cards & needed):
                    cost += weights.covering * (len(order) - 1 - order.index(card))
        if held == self.cells and self.empty not in state.columns:
            cost += weights.no_space
        return cost

    def steps(self, state: State, cost: int) -> list[Option]:
        """Every step. Most change two columns at most, and are costed by that change alone."""
        columns, cells, home, _ = state
        needed, accepted, uncovered = wanted(home)[0], 0, cells
        for column in columns:
            accepted |= column.accepts
            uncovered |= column.bit
        if cells.bit_count() == self.cells and self.empty not in columns:
            cost -= self._weights.no_space
        options = self._from_columns(state, cost, accepted)
        if cells:
            options += self._from_cells(state, cost, accepted)
        if uncovered & needed:
            options += [self._anew(state, (card, HOME)) for card in members(uncovered & needed)]
        return options

    def _anew(self, state: State, step: Step) -> Option:
        """For a step by which cards go up, so that others are needed."""
        result = self.after(state, step)
        return self.cost(result), result.key, step

    def _from_columns(self, state: State, cost: int, accepted: int) -> list[Option]:
        columns, cells, home, key = state
        weights, empty, (needed, safe) = self._weights, self.empty, wanted(home)
        free, gaps = self.cells - cells.bit_count(), columns.count(empty)
        longest, options = (free + 1) << gaps, list[Option]()
        for source in columns:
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
                fields, space = FIELDS[card], free + gaps + (rest is empty)
                lifted_key, covering = key - fields[rest.top], weights.covering * size
                lifted = cost + rest.cost - source.cost
                lifted -= covering * (rest.cards & needed).bit_count()
                for target in targets:
                    new = lifted + self.piled(target, source.order[-size:]).cost - target.cost
                    new += covering * (target.cards & needed).bit_count()
                    if space == (1 if target is empty else 0):
                        new += weights.no_space
                    options.append((new, lifted_key + fields[target.top], (card, target.top)))
                if can_park:
                    new = lifted + weights.card + weights.full_cell
                    if space == 1:
                        new += weights.no_space
                    options.append((new, lifted_key + fields[IN_CELL], (card, IN_CELL)))
        return options

    def _from_cells(self, state: State, cost: int, accepted: int) -> list[Option]:
        columns, cells, home, key = state
        weights, needed, options = self._weights, wanted(home)[0], list[Option]()
        gap = [self.empty] if self.empty in columns else []
        for card in members(cells if gap else cells & accepted):
            fields, lifted = FIELDS[card], cost - weights.card - weights.full_cell
            for target in [column for column in columns if column.accepts >> card & 1] + gap:
                new = lifted + self.piled(target, (card,)).cost - target.cost
                new += weights.covering * (target.cards & needed).bit_count()
                options.append(
                    (new, key - fields[IN_CELL] + fields[target.top], (card, target.top))
                )
        return options
