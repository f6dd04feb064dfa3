"""The yardstick for the hint: fixed rules, and no look-ahead.

Only whole runs move, and each move joins a suit or takes a run off a card that is not its parent.
Filling an empty column undoes that, so a draw follows at once, and it cannot go on for ever.
"""

from collections.abc import Iterator

from ...moves import DRAW, Move
from ...view import View
from .rules import SpiderPosition, goes_on


def choose(view: View[SpiderPosition]) -> Move | None:
    """Move a run, to its own suit first and the highest first; else fill the gaps, and draw."""
    position = view.position
    if not _has_begun_to_fill(view) and (move := _run_move(position)):
        return move
    return DRAW if position.can_draw else _filling(position)


def _run_move(position: SpiderPosition) -> Move | None:
    return position.joining_move() or next(_loose_moves(position), None)


def _loose_moves(position: SpiderPosition) -> Iterator[Move]:
    """A run that lies on no parent goes onto any suit, or else into an empty column."""
    columns, runs = position.columns, position.runs_from_the_highest()
    loose = [(index, run) for index, run in runs if len(columns[index].sequence) == len(run)]
    for source, run in loose:
        for target, (_, up) in enumerate(columns):
            if up and goes_on(run[0], up[-1]):
                yield position.move_of(source, target, len(run))
    for source, run in loose:
        for target, column in enumerate(columns):
            if not column.up and columns[source] != ((), run):
                yield position.move_of(source, target, len(run))


def _filling(position: SpiderPosition) -> Move | None:
    """A single card from the longest column into an empty one, if a draw is to come."""
    sizes = [len(down) + len(up) for down, up in position.columns]
    if not position.stock or 0 not in sizes or max(sizes) < 2:
        return None
    return position.move_of(sizes.index(max(sizes)), sizes.index(0), 1)


def _has_begun_to_fill(view: View[SpiderPosition]) -> bool:
    """Whether, since the last draw or new card, it came to where no run had a move."""
    if not view.position.stock:
        return False
    first = max((count for count, move in enumerate(view.since, 1) if move == DRAW), default=0)
    position = view.game.replay(view.anchor, view.since[:first])
    for move in view.since[first:]:
        if not _run_move(position):
            return True
        position = view.game.play(position, move)
    return False
