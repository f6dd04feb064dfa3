"""Shortens a winning line, by small edits of its steps that keep it legal."""

from collections.abc import Iterator

from ...jobs import Job
from ...moves import Moves
from ..position import Position
from ..rules import Klondike
from .bits import BIT, indices
from .spelling import spelled, steps_of
from .table import UP, State, Table, legal_steps


def tidy(game: Klondike, position: Position, line: Moves) -> Job[Moves]:
    table = Table(position, game.draw)
    steps = steps_of(game, position, line)
    while True:
        steps = yield from _swept(table, steps)
        shorter = spelled(game, position, steps)
        if len(shorter) >= len(line):
            return line
        line = shorter


def _swept(table: Table, steps: bytes) -> Job[bytes]:
    """Goes from the first step to the last, and makes each edit that is no loss."""
    state = table.start
    while steps:
        edits = (edit for edit in _edits(state, steps) if _is_no_worse(table, state, edit, steps))
        edited = next(edits, steps)
        if len(edited) < len(steps):
            steps = edited
        else:
            state, steps = table.after(state, edited[0]), edited[1:]
        yield None
    return state.trail


def _edits(state: State, steps: bytes) -> Iterator[bytes]:
    """Other ways to begin, legal or not."""
    first = steps[0]
    # The card may not need both this step and its next one.
    if (again := steps.find(first ^ UP)) > 0:
        between, second, rest = steps[1:again], steps[again : again + 1], steps[again + 1 :]
        yield between + rest
        yield second + between + rest
        yield between + second + rest
    # Before drawing far, do what can be done on the way.
    if draws := _draws(state, first):
        on_the_way = sorted((_draws(state, step), step) for step in indices(legal_steps(state)))
        for distance, step in on_the_way:
            if distance >= draws:
                break
            if step in steps:
                yield bytes([step]) + steps.replace(bytes([step]), b"", 1)
            elif step < UP and BIT[step] & state.talon.cards:
                yield bytes([step]) + steps  # One more step, which may save a trip round the stock.


def _draws(state: State, step: int) -> int:
    card = step % UP
    return state.talon.draws_to(card) if BIT[card] & state.talon.cards else 0


def _is_no_worse(table: Table, state: State, new: bytes, old: bytes) -> bool:
    """Whether the new steps are legal, end like the old ones, and take no more moves."""
    spare = _length_of_same_game(state, new, old)
    ours = _played(table, state, new[: len(new) - spare])
    theirs = ours and _played(table, state, old[: len(old) - spare])
    if not (ours and theirs):
        return False
    (new_length, new_end), (old_length, old_end) = ours, theirs
    return (
        new_length <= old_length
        and (new_end.dealt, new_end.up) == (old_end.dealt, old_end.up)
        and new_end.talon.cards == old_end.talon.cards
        and not old_end.talon.choices & ~new_end.talon.choices
    )


def _length_of_same_game(state: State, new: bytes, old: bytes) -> int:
    """How many last steps need no comparing: those after a talon card of the common ending."""
    common = 0
    while common < min(len(new), len(old)) and new[~common] == old[~common]:
        common += 1
    in_talon = state.talon.cards
    for at, step in enumerate(old):
        if at >= len(old) - common and BIT[step % UP] & in_talon:
            return len(old) - at - 1
        in_talon &= ~BIT[step % UP]
    return common


def _played(table: Table, state: State, steps: bytes) -> tuple[int, State] | None:
    """The count of steps and draws, and the state after them; None if a step is not legal."""
    length = len(steps)
    for step in steps:
        if not legal_steps(state) >> step & 1:
            return None
        length += _draws(state, step)
        state = table.after(state, step)
    return length, state
