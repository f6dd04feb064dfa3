"""Spider's columns and steps, compiled. They follow `game.games.spider.steps`.

A column is a number, which stands for its last card and the column beneath that. The numbers up to
MOST_HIDDEN stand for so many face-down cards alone, so 0 is an empty column.
"""

from typing import Any, NamedTuple

import numpy as np
from numba.cpython.unsafe.tuple import tuple_setitem

from game.cards import ACE, KING
from game.games.spider.rules import COLUMN_SIZES
from game.games.spider.steps import RANK
from tools.training.compiling import Integers, inner_loop, inner_routine

MOST_HIDDEN = max(COLUMN_SIZES)
COLUMN_COUNT = len(COLUMN_SIZES)

_FIELDS = "card", "below", "child", "sibling", "hidden", "size", "run", "described"
_COLUMN = np.dtype([*((name, np.int64) for name in _FIELDS), ("merit", np.float64)])
"""`child` is one of those that have a card more, and `sibling` leads from it to the others."""

Table = tuple[int, ...]


class Columns(NamedTuple):
    of: Any
    used: Integers
    """One number: how many there are."""
    steps: Integers
    """Those that `list_steps` last wrote."""
    tails: Integers
    """For its own use."""


def room_for_columns(size: int) -> Columns:
    steps, tails = np.zeros((1024, 7), int), np.zeros((COLUMN_COUNT * KING, 6), int)
    return Columns(np.zeros(size, _COLUMN), np.zeros(1, int), steps, tails)


@inner_routine
def forget(columns: Columns) -> None:
    columns.used[0] = MOST_HIDDEN + 1
    for hidden in range(MOST_HIDDEN + 1):
        column = columns.of[hidden]
        column.hidden = column.size = hidden
        column.child = column.described = 0


@inner_routine
def _with_card(of: Any, count: Integers, below: int, card: int) -> int:
    number = of[below].child
    while number and of[number].card != card:
        number = of[number].sibling
    if not number:
        number, count[0] = count[0], count[0] + 1
        new, old = of[number], of[below]
        new.card, new.below, new.child, new.sibling, old.child = card, below, 0, old.child, number
        new.hidden, new.size, new.described = old.hidden, old.size + 1, 0
        new.run = old.run + 1 if old.card == card + 1 else 1
    return int(number)


@inner_loop
def with_card(columns: Columns, below: int, card: int) -> int:
    return _with_card(columns.of, columns.used, int(below), int(card))


@inner_loop
def settled(columns: Columns, number: int) -> int:
    """Once a whole suit has left, and a last face-down card has turned: to 0, as it is unseen."""
    if columns.of[number].run == KING:
        for _ in range(KING):
            number = columns.of[number].below
    return with_card(columns, number - 1, 0) if 0 < number <= MOST_HIDDEN else number


@inner_routine
def _joined(columns: Columns, below: int, source: int, count: int) -> int:
    """With so many of the source's last cards on it. They go down in rank, so suits are enough."""
    of, suits, rank = columns.of, 0, columns.of[source].card & RANK
    for _ in range(count):
        suits, source = suits << 2 | of[source].card >> 4, of[source].below
    for above in range(count - 1, -1, -1):
        below, suits = with_card(columns, below, 16 * (suits & 3) + rank + above), suits >> 2
    return settled(columns, below)


@inner_routine
def _moves_to_carry(joints: int, can_wait: int, gaps: int) -> int:
    """0 if it cannot be done. Between spare parents, each gap doubles the runs that can go."""
    runs, rest = 1, joints
    while rest:
        joint = rest & -rest
        runs, rest = 1 if joint & can_wait else runs + 1, rest ^ joint
        if runs > 1 << gaps:
            return 0
    count = joints.bit_count()
    return 1 + 2 * count + 2 * max(count - gaps - (joints & can_wait).bit_count(), 0)


@inner_loop
def _write(columns: Columns, written: int, step: tuple[int, ...]) -> int:
    for at, part in enumerate(step):
        columns.steps[written, at] = part
    return written + 1


@inner_loop
def _list_tails(columns: Columns, table: Table) -> int:
    """Writes each one's column, first card, rest, length, joints, and how many cards it tears."""
    of, written = columns.of, 0
    for source in range(COLUMN_COUNT):
        number, joints = table[source], 0
        for count in range(1, KING + 1):
            first = of[number]
            if not first.card:
                break
            tail, number, written = columns.tails[written], first.below, written + 1
            tail[0], tail[1], tail[2], tail[3] = source, first.card, number, count
            tail[4], tail[5] = joints, first.run - 1
            if of[number].card & RANK != (first.card & RANK) + 1:
                break
            if first.run == 1:
                joints |= 1 << (first.card & RANK)
    return written


@inner_loop
def _carry(columns: Columns, table: Table, tail: Any, target: int, moves: int, written: int) -> int:
    if not moves:
        return written
    source, count = tail[0], tail[3]
    left, built = settled(columns, tail[2]), _joined(columns, table[target], table[source], count)
    return _write(columns, written, (source, target, left, built, count, 0, moves))


@inner_loop
def list_steps(columns: Columns, table: Table, may_tear: bool) -> int:
    """Writes them as `Step`s, and says how many there are."""
    of, tails = columns.of, columns.tails[: _list_tails(columns, table)]
    can_wait = gaps = gap = written = 0
    for index in range(COLUMN_COUNT - 1, -1, -1):
        can_wait |= 1 << (of[table[index]].card & RANK) >> 1
        if not table[index]:
            gaps, gap = gaps + 1, index
    is_filled = False
    for at, tail in enumerate(tails):
        card, rest, joints, torn = tail[1], tail[2], tail[4], tail[5]
        rank = card & RANK
        has_parent = can_wait >> rank & 1
        for target in range(COLUMN_COUNT * has_parent):
            other = of[table[target]]
            is_longer = other.run > torn and other.card == card + 1
            if other.card & RANK == rank + 1 and (not torn or is_longer):
                moves = _moves_to_carry(joints, can_wait, gaps)
                written = _carry(columns, table, tail, target, moves, written)
        if torn:
            continue
        if gaps and rest:
            moves = _moves_to_carry(joints, can_wait, gaps - 1)
            written, is_filled = _carry(columns, table, tail, gap, moves, written), True
        if (gaps or has_parent) and of[rest].card & RANK == rank + 1:
            for rival in tails[:at]:
                if (
                    rival[1] & RANK == rank
                    and not rival[5]
                    and of[rival[2]].card & RANK == rank + 1
                ):
                    written = _swap(columns, table, tail, rival, can_wait, gaps, written)
    if may_tear and gaps and not is_filled:
        for tail in tails:
            if tail[2] and tail[3] == 1:
                written = _carry(columns, table, tail, gap, 1, written)
    return written


@inner_loop
def _swap(
    columns: Columns, table: Table, one: Any, other: Any, can_wait: int, gaps: int, written: int
) -> int:
    source, going, rest, count, joints = one[0], one[1], one[2], one[3], one[4]
    target, coming, other_rest, back, other_joints = (
        other[0],
        other[1],
        other[2],
        other[3],
        other[4],
    )
    if going + 1 != columns.of[other_rest].card and coming + 1 != columns.of[rest].card:
        return written
    rank = going & RANK
    gaps -= not can_wait >> rank & 1
    if rank - max(count, back) < ACE:
        can_wait = 0
    there = _moves_to_carry(joints, can_wait, gaps)
    home = _moves_to_carry(other_joints, can_wait, gaps)
    if not (there and home):
        return written
    left = _joined(columns, rest, table[target], back)
    built = _joined(columns, other_rest, table[source], count)
    moves = there + home + min(there, home)
    return _write(columns, written, (source, target, left, built, count, back, moves))


@inner_loop
def table_after(table: Table, step: tuple[int, ...]) -> Table:
    after: Table = tuple_setitem(tuple_setitem(table, step[0], step[2]), step[1], step[3])
    return after
