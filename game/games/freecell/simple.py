"""The yardstick for the hint: fixed rules, and no look-ahead.

No position comes twice. A move sends a card up, or brings the nearest needed card nearer, or joins
two runs without burying that card.
"""

from collections.abc import Iterator

from ...cards import Card
from ...moves import CELL, FOUNDATION, Move
from ...view import View
from .rules import COLUMNS, FreeCellPosition, goes_on, run_at_end


def choose(view: View[FreeCellPosition]) -> Move | None:
    return next(_moves(view.position), None)


def _moves(position: FreeCellPosition) -> Iterator[Move]:
    """Send a card up; else put a cell's card or a whole run on a parent; else dig."""
    for card in filter(position.can_go_up, position.uncovered()):
        yield Move(card, FOUNDATION)
    columns = position.columns
    needed = [
        (len(column) - 1 - at, index)
        for index, column in enumerate(columns)
        for at, card in enumerate(column)
        if position.can_go_up(card)
    ]
    if not needed:
        return
    depth, digging = min(needed)

    def onto_a_parent(card: Card) -> Iterator[Move]:
        for index, column in enumerate(columns):
            if column and index != digging and goes_on(card, column[-1]):
                yield Move(card, COLUMNS[index])

    for card in filter(None, position.cells):
        yield from onto_a_parent(card)
    for run in map(run_at_end, filter(None, columns)):
        if len(run) <= position.longest_move(to_empty_column=False):
            yield from onto_a_parent(run[0])

    in_the_way = run_at_end(columns[digging])[-depth:]
    yield from onto_a_parent(in_the_way[-1])
    if position.free_cells and (len(in_the_way) == 1 or not position.empty_columns):
        yield Move(in_the_way[-1], CELL)
    if position.empty_columns:
        movable = in_the_way[-position.longest_move(to_empty_column=True) :]
        yield Move(movable[0], COLUMNS[columns.index(())])
