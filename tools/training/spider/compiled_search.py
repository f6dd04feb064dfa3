"""The hint's own search and features, compiled, with the trainer's scorer for a network.

What stands here takes the place of `game.games.spider.hint.network`.
"""

from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numba.np.unsafe.ndarray import to_fixed_tuple

from game.cards import ACE, KING
from game.games.spider.hint import features, search
from game.games.spider.hint.design import FIRST_OF_TABLE, FREE_TAILS, PLACES
from game.games.spider.hint.features import TABLE_INPUTS, Facts
from game.games.spider.hint.network import THUMB
from tools.training.compiling import (
    Integers,
    allocating,
    compiled,
    compiled_modules,
    inner_loop,
    inner_routine,
)
from tools.training.scorer import Scorer, add_at_site, add_to_table, log_odds, twin_of

from .columns import (
    COLUMN_COUNT,
    Columns,
    Table,
    forget,
    list_steps,
    room_for_columns,
    settled,
    table_after,
)

_features = compiled_modules(features)
_facts_of, _merit_of, _survey = _features.facts_of, _features.merit_of, _features.survey
_column_inputs, _left_inputs = _features.column_inputs, _features.left_inputs
_sequence_start, unseen_inputs = _features.sequence_start, _features.unseen_inputs

_FREE_TAILS = np.array(FREE_TAILS)
_AS_IT_LIES, _DRAWN_ON, _LEFT, _FACTS, _MERIT = range(5)
"""What is worked out about a column, each a bit of its `described`. Three are inputs."""
_MOST_INPUTS = 96
_NOTHING = -1
_UNSEEN_INPUTS = 3 * KING
_SINGLES = TABLE_INPUTS + KING + _UNSEEN_INPUTS
MOST_COLUMNS = 1 << 20
NO_STEP = (0,) * 7


class Notes(NamedTuple):
    """The columns of one game, and what has been worked out about them."""

    scorers: tuple[Scorer, Scorer]
    """One for tables as they lie and one for draws, so that each changes little at a time."""
    columns: Columns
    known: Any
    numbers: Integers
    """The same as `known`, to be written."""
    under: Integers
    inputs: Integers
    """By kind and column: how many there are, and then those."""
    held: Integers
    """For each scorer: its columns, what the playout left of them, and single inputs."""
    scratch: Integers


@cache
def _room() -> tuple[Any, ...]:
    numbers = np.zeros((MOST_COLUMNS, len(Facts._fields)), int)
    known = numbers.view([(name, int) for name in Facts._fields])[:, 0]
    inputs = np.zeros((_LEFT + 1, MOST_COLUMNS, _MOST_INPUTS), np.int16)
    return room_for_columns(MOST_COLUMNS), known, numbers, np.zeros(MOST_COLUMNS, int), inputs


def notes_for(scorer: Scorer) -> Notes:
    held, scratch = np.zeros((2, 3, _SINGLES), int), np.zeros((4, 8 * KING), int)
    return Notes((scorer, twin_of(scorer)), *_room(), held, scratch)  # type: ignore[call-arg]


class Sight(NamedTuple):
    notes: Any
    """A pointer to them."""
    unseen: Integers
    """As inputs."""
    draws: int
    is_known: bool


@inner_routine
def start_afresh(pointer: Any) -> None:
    notes = pointer[0]
    forget(notes.columns)
    notes.held.fill(_NOTHING)
    for scorer in notes.scorers:
        scorer.counts.fill(0)
        scorer.blocks.fill(0)
        scorer.sums.fill(0)


@inner_loop
def _write_up(notes: Notes, number: int) -> int:
    """Puts its face-up cards in the first row of the scratch, and says how many they are."""
    of = notes.columns.of
    count: int = of[number].size - of[number].hidden
    for at in range(count - 1, -1, -1):
        notes.scratch[0, at], number = of[number].card, of[number].below
    return count


@inner_loop
def _is_news(notes: Notes, number: int, kind: int) -> bool:
    """True only the first time."""
    column = notes.columns.of[number]
    before = column.described
    column.described |= 1 << kind
    return bool(column.described != before)


@allocating
def _write_inputs(into: Integers, hidden: int, up: Any, kind: int) -> None:
    inputs = _left_inputs(hidden, up) if kind == _LEFT else _column_inputs(hidden, up, kind)
    into[0] = len(inputs)
    for at, one in enumerate(inputs):
        into[at + 1] = one


@inner_loop
def _learn(notes: Notes, number: int) -> None:
    of = notes.columns.of
    while _is_news(notes, number, _FACTS):
        up, rest = notes.scratch[0, : _write_up(notes, number)], number
        facts = _facts_of(of[number].hidden, up)
        for at, fact in enumerate(facts):
            notes.numbers[number, at] = fact
        if facts.tail:
            for _ in range(len(up) - _sequence_start(up, len(up))):
                rest = of[rest].below
        notes.under[number] = rest = settled(notes.columns, rest)
        number = rest


@inner_routine
def _merit(pointer: Any, number: int) -> float:
    notes = pointer[0]
    column = notes.columns.of[number]
    if _is_news(notes, number, _MERIT):
        up = notes.scratch[0, : _write_up(notes, number)]
        column.merit = _merit_of(column.hidden, up)
    return float(column.merit)


@inner_loop
def _add(scorer: Scorer, number: int, count: int) -> None:
    if number >= FIRST_OF_TABLE:
        add_to_table(scorer, number - FIRST_OF_TABLE, count)
    elif number != _NOTHING:
        add_at_site(scorer, number // PLACES, number % PLACES - ACE, count)


@inner_routine
def _hold_column(pointer: Any, kind: int, old: int, new: int) -> None:
    notes = pointer[0]
    scorer, inputs = notes.scorers[int(kind == _DRAWN_ON)], notes.inputs[kind]
    if _is_news(notes, new, kind):
        up = notes.scratch[0, : _write_up(notes, new)]
        _write_inputs(inputs[new], notes.columns.of[new].hidden, up, kind)
    for number, count in ((old, -1), (new, 1)):
        if number != _NOTHING:
            for place in range(inputs[number, 0]):
                _add(scorer, inputs[number, place + 1], count)


@inner_loop
def _play_out(sight: Sight, table: Table, is_drawn: int) -> None:
    """Leaves the single inputs in the second row of the scratch, and the columns in the third."""
    notes = sight.notes[0]
    known, singles, left = notes.known, notes.scratch[1], notes.scratch[2]
    ordered, places = notes.scratch[3, :COLUMN_COUNT], notes.scratch[3, COLUMN_COUNT:]
    for index, number in enumerate(table):
        _learn(notes, number)
        at = index
        while at and known[ordered[at - 1]].order > known[number].order:
            ordered[at], places[at], at = ordered[at - 1], places[at - 1], at - 1
        ordered[at], places[at] = number, index
    tails = _survey(known, notes.under, ordered, sight.draws - is_drawn, is_drawn, singles)
    for at in range(COLUMN_COUNT):
        left[places[at]] = ordered[at]
    for rank in range(ACE, KING + 1):
        singles[TABLE_INPUTS + rank - ACE] = _FREE_TAILS[min(tails >> 4 * rank & 15, 3)] + rank
    for at in range(_UNSEEN_INPUTS):
        singles[TABLE_INPUTS + KING + at] = sight.unseen[at]


@inner_routine
def evaluate(sight: Sight, table: Table, is_drawn: int) -> float:
    """The network's log-odds. The scorer for `is_drawn` then holds the position."""
    _play_out(sight, table, is_drawn)
    notes = sight.notes[0]
    scorer, held, wanted = notes.scorers[is_drawn], notes.held[is_drawn], notes.scratch
    for at, number in enumerate(table):
        if held[0, at] != number:
            _hold_column(sight.notes, is_drawn, held[0, at], number)
            held[0, at] = number
        if not is_drawn and held[1, at] != wanted[2, at]:
            _hold_column(sight.notes, int(_LEFT), held[1, at], wanted[2, at])
            held[1, at] = wanted[2, at]
    for at in range(_SINGLES):
        if held[2, at] != wanted[1, at]:
            _add(scorer, held[2, at], -1)
            _add(scorer, wanted[1, at], 1)
            held[2, at] = wanted[1, at]
    return log_odds(scorer)


def score_of(sight: Sight, table: Table, is_drawn: int) -> float:
    if not sight.is_known:
        return evaluate(sight, table, int(is_drawn))
    total = 0.0
    for number in table:
        total += _merit(sight.notes, number)
    return THUMB * total


@inner_routine
def _list_steps(sight: Sight, table: Table) -> int:
    return list_steps(sight.notes[0].columns, table, sight.draws > 0)


@inner_loop
def _step(pointer: Any, at: int) -> Any:
    return to_fixed_tuple(pointer[0].columns.steps[at], 7)


def steps_from(sight: Sight, table: Table, _gaps: int) -> list[tuple[int, ...]]:
    return [_step(sight.notes, at) for at in range(_list_steps(sight, table))]


def effect_of(sight: Sight, table: Table, step: tuple[int, ...]) -> tuple[float, int, int]:
    notes, of = sight.notes, sight.notes[0].columns.of
    gain, gaps, turned = 0.0, 0, -1
    for at in (1, 0):
        old, new = table[step[at]], step[at + 2]
        gain += THUMB * (_merit(notes, new) - _merit(notes, old))
        gaps += (new == 0) - (old == 0)
        if of[new].hidden < of[old].hidden:
            turned = step[at]
    return gain, gaps, turned


def key_of(_sight: Sight, table: Table) -> int:
    key = 0
    for number in table:
        mixed = (number + 1) * 0x2545F4914F6CDD1D
        key += (mixed ^ mixed >> 29) * 0x1B03738712FAD5C9 >> 8
    return key


def gaps_in(_sight: Sight, table: Table) -> int:
    gaps = 0
    for number in table:
        gaps += number == 0
    return gaps


def cards_in(sight: Sight, table: Table) -> int:
    cards = 0
    for number in table:
        cards += sight.notes[0].columns.of[number].size
    return cards


hint = compiled_modules(
    search,
    steps_from=compiled(steps_from),
    table_after=table_after,
    **{
        one.__name__: inner_routine(one) for one in (score_of, effect_of, key_of, gaps_in, cards_in)
    },
)
