"""Puts a win in the order in which a person would play it: one card dug out at a time."""

from collections.abc import Sequence

from .state import State, Step, Table


def next_dig(table: Table, state: State, steps: Sequence[Step]) -> list[Step]:
    """The steps up to the first by which a card goes up."""
    home = state.home
    for count, step in enumerate(steps, 1):
        state = table.after(state, step)
        if state.home != home:
            return list(steps[:count])
    return list(steps)


def one_dig_at_a_time(table: Table, steps: Sequence[Step]) -> list[Step]:
    """A step that can wait until after the next card has gone up does so."""
    state, done, rest = table.start, list[Step](), list(steps)
    while rest:
        dig, waiting = next_dig(table, state, rest), list[Step]()
        later, end = rest[len(dig) :], _key_after(table, state, dig)
        for at in reversed(range(len(dig) - 1)):
            shorter = dig[:at] + dig[at + 1 :]
            if _key_after(table, state, [*shorter, dig[at], *waiting]) == end:
                dig, waiting = shorter, [dig[at], *waiting]
        for step in dig:
            state = table.after(state, step)
        done, rest = done + dig, waiting + later
    return done


def _key_after(table: Table, state: State, steps: Sequence[Step]) -> int | None:
    for step in steps:
        if not table.allows(state, step):
            return None
        state = table.after(state, step)
    return state.key
