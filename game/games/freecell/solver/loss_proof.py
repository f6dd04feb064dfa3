"""Proves a loss by visiting all that can follow, which is quicker with no costs and fewer steps.

Cards move one at a time, since a run's move is only short for that. And a card goes to a cell only
to uncover the next step's card or target: until then, it can wait and leave the cell free.
"""

from collections.abc import Generator, Iterator

from .state import ALL, FIELDS, IN_CELL, Column, State, Table, members, wanted

_Dug = tuple[int, int, Column, int, int]
"""A column's place, how many of its cards are parked, what stays, those cards, the key's change."""

_Lifted = tuple[int, int, int, Column, int, int]
"""A card; its column's place, or -1; the cards parked; and the column, cells and key without it."""


def prove_loss(table: Table) -> Generator[None, None, bool]:
    """Yields after each state. False means that there is a win."""
    seen, stack = {table.start.key}, [table.start]
    while stack:
        state = stack.pop()
        if state.home == ALL:
            return False
        for columns, cells, home, key in _unseen_results(table, state, seen):
            seen.add(key)
            result = table.settled(columns, cells, home, key)
            if result.key == key or result.key not in seen:
                seen.add(result.key)
                stack.append(result)
        yield
    return True


def _unseen_results(
    table: Table, state: State, seen: set[int]
) -> Iterator[tuple[list[Column], int, int, int]]:
    columns, cells, home, key = state
    free, needed = table.cells - cells.bit_count(), wanted(home)[0]
    dug, within_reach = _ways_to_dig(columns, free), cells
    for way in dug:
        within_reach |= way[2].bit
    targets, accepted = [way for way in dug if way[2].accepts & within_reach or not way[2].bit], 0
    for way in targets:
        accepted |= way[2].accepts if way[2].bit else ALL

    for card, at, depth, rest, held, lifted in _lifts(table, state, dug, accepted | needed):
        bit, fields, without = 1 << card, FIELDS[card], columns.copy()
        if at >= 0:
            without[at] = rest
        if bit & needed and lifted not in seen:
            yield without.copy(), held, home | bit, lifted
        for to, to_depth, target, parked, change in targets:
            if target.bit and not target.accepts & bit:
                continue
            if to != at and depth + to_depth <= free:
                new_cells, new_key = held | parked, lifted + change + fields[target.top]
            elif to == at and to_depth > depth + 1:
                # The card waits in a cell too, while those beneath it are parked.
                new_cells = (cells | parked) ^ bit
                new_key = key + change - fields[IN_CELL] + fields[target.top]
            else:
                continue
            if new_key not in seen:
                changed = without.copy()
                changed[to] = table.piled(target, (card,))
                yield changed, new_cells, home, new_key


def _ways_to_dig(columns: list[Column], free: int) -> list[_Dug]:
    ways = []
    for at, column in enumerate(columns):
        rest, depth, parked, change = column, 0, 0, 0
        ways.append((at, depth, rest, parked, change))
        while depth < free and rest.bit:
            card, _, rest = rest.lifts[0]
            depth += 1
            parked |= 1 << card
            change += FIELDS[card][IN_CELL] - FIELDS[card][rest.top]
            ways.append((at, depth, rest, parked, change))
    return ways


def _lifts(table: Table, state: State, dug: list[_Dug], movable: int) -> list[_Lifted]:
    _, cells, _, key = state
    lifts = [
        (card, -1, 0, table.empty, cells ^ 1 << card, key - FIELDS[card][IN_CELL])
        for card in members(cells & movable)
    ]
    for at, depth, column, parked, change in dug:
        if column.bit & movable:
            card, _, rest = column.lifts[0]
            lifted = key + change - FIELDS[card][rest.top]
            lifts.append((card, at, depth, rest, cells | parked, lifted))
    return lifts
