"""Shortens a winning line, by small edits of its steps that keep it legal."""

from collections.abc import Iterator
from typing import NamedTuple

from ....jobs import Job
from ....moves import Moves
from ..packed.cardsets import BIT_AT, indices
from ..packed.steps import HOME, moves_of, steps_of
from ..rules import Klondike, KlondikePosition
from .state import Piles, State, legal_steps


class _Edit(NamedTuple):
    """Other steps in place of the first so many."""

    steps: bytes
    replaced: int


class _Trial(NamedTuple):
    length: int
    """Steps and draws."""
    end: State


def tidy(game: Klondike, position: KlondikePosition, line: Moves) -> Job[Moves]:
    piles = Piles(position, game.draw)
    steps = steps_of(game, position, line)
    while True:
        steps = yield from _swept(piles, steps)
        shorter = moves_of(game, position, steps)
        if len(shorter) >= len(line):
            return line
        line = shorter


def _swept(piles: Piles, steps: bytes) -> Job[bytes]:
    """Goes from the first step to the last, and makes each edit that is no loss."""
    state = piles.start
    while steps:
        count = len(steps)
        for edit in _edits(state, steps):
            if _is_no_worse(piles, state, steps, edit):
                steps = edit.steps + steps[edit.replaced :]
                break
        if len(steps) >= count:
            state, steps = piles.after(state, steps[0]), steps[1:]
        yield None
    return state.trail


def _edits(state: State, steps: bytes) -> Iterator[_Edit]:
    """Other ways to begin, legal or not."""
    # The first card may not need both this step and its next one.
    if (at := steps.find(steps[0] ^ HOME)) > 0:
        between, second = steps[1:at], steps[at : at + 1]
        for shorter in (between, second + between, between + second):
            yield _Edit(shorter, at + 1)
    # Before drawing far, do what can be done on the way.
    if draws := _draws(state, steps[0]):
        on_the_way = sorted((_draws(state, step), step) for step in indices(legal_steps(state)))
        for distance, step in on_the_way:
            if distance >= draws:
                break
            if (at := steps.find(step)) > 0:
                yield _Edit(bytes([step]) + steps[:at], at + 1)
            elif step < HOME and BIT_AT[step] & state.talon.cards:
                # Building a card that only goes home later may save a trip round the stock.
                end = steps.index(HOME + step) + 1
                yield _Edit(bytes([step]) + steps[:end], end)


def _draws(state: State, step: int) -> int:
    card = step % HOME
    return state.talon.draws_to(card) if BIT_AT[card] & state.talon.cards else 0


def _is_no_worse(piles: Piles, state: State, steps: bytes, edit: _Edit) -> bool:
    """Whether the edit is legal, leaves the rest of the steps legal, and takes no more moves."""
    edited = _played(piles, state, edit.steps)
    if edited is None:
        return False
    # From the next talon card on, both lines draw alike. Up to there, they must be compared.
    rest = steps[edit.replaced :]
    in_talon = edited.end.talon.cards
    shared = rest[
        : next((at for at, step in enumerate(rest, 1) if BIT_AT[step % HOME] & in_talon), 0)
    ]
    continued = _played(piles, edited.end, shared)
    original = _played(piles, state, steps[: edit.replaced] + shared)
    if continued is None or original is None:
        return False
    new, old = continued.end, original.end
    return (
        edited.length + continued.length <= original.length
        and (new.dealt, new.home, new.talon.cards) == (old.dealt, old.home, old.talon.cards)
        and not old.talon.choices & ~new.talon.choices
    )


def _played(piles: Piles, state: State, steps: bytes) -> _Trial | None:
    """None if a step is not legal."""
    length = len(steps)
    for step in steps:
        if not legal_steps(state) >> step & 1:
            return None
        length += _draws(state, step)
        state = piles.after(state, step)
    return _Trial(length, state)
