"""A companion deal's notes as text for a link or a save: `/known/0ABc12d/waiting/20-C_3-9-De`.

A dealt place is a letter, in the order A-Z, a-z. `known` has each position of the line from which
hidden cards were known, and their places. `waiting` has the position to go back to, then each
move: the places of its cards and any pile, or `9` for a draw.
"""

import re
from itertools import groupby
from string import ascii_lowercase, ascii_uppercase

from ..cards import Cards
from ..deal import CompanionNotes, Foreknown, PlacedMove
from ..errors import InputError
from ..phrase import say

_PLACES = ascii_uppercase + ascii_lowercase
_DRAW = "9"
_NOTES = re.compile(
    r"(?:/known/(?P<known>(?:[0-9]{1,6}[A-Za-z]+){1,52}))?"
    r"(?:/waiting/(?P<resume_at>[0-9]{1,6})(?P<waiting>(?:-(?:9|[A-Za-z]{1,2}(?:_\w)?))+))?",
    re.ASCII,
)


def write_notes(notes: CompanionNotes) -> str:
    known = "".join(
        f"{cursor}{''.join(_PLACES[one.place] for one in group)}"
        for cursor, group in groupby(notes.foreknown, lambda one: one.cursor)
    )
    waiting = "-".join(map(_write_move, notes.waiting))
    text = f"/known/{known}" if known else ""
    return f"{text}/waiting/{notes.resume_at}-{waiting}" if waiting else text


def read_notes(entered: Cards, text: str) -> CompanionNotes:
    if not (found := _NOTES.fullmatch(text)):
        raise InputError(say("What follows the cards is damaged or cut short."))
    foreknown = {
        Foreknown(int(cursor), _PLACES.index(letter))
        for cursor, letters in re.findall("([0-9]+)([A-Za-z]+)", found["known"] or "")
        for letter in letters
    }
    waiting = tuple(map(_read_move, (found["waiting"] or "").split("-")[1:]))
    return CompanionNotes(entered, tuple(sorted(foreknown)), waiting, int(found["resume_at"] or 0))


def _write_move(move: PlacedMove) -> str:
    letters = "".join(_PLACES[place] for place in move.places) or _DRAW
    return f"{letters}_{move.pile}" if move.pile else letters


def _read_move(text: str) -> PlacedMove:
    letters, _, pile = text.removeprefix(_DRAW).partition("_")
    return PlacedMove(tuple(map(_PLACES.index, letters)), pile)
