"""A move of any game, as text for people and as a short code for links and saves."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import cached_property
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple, cast

from .cards import DECK, UNSEEN, Card, Cards, parse_card, plain_notation
from .errors import NotationError, quoted
from .phrase import say

COLUMN_NAMES = tuple(map(str, range(1, 11)))
FOUNDATION, CELL = "F", "C"
"""The piles that a move can name."""

LETTERS = dict(zip(DECK, ascii_uppercase + ascii_lowercase, strict=True))
"""A card as one letter: A-Z for the clubs and diamonds, a-z for the hearts and spades."""

DRAW_CODE = "9"


class Move(NamedTuple):
    """`str` gives `draw`, `7H`, `7H-3` or `6H+7S`."""

    card: Card | None
    """None for a draw."""
    to: str | Card = ""
    """A pile's name, or the card that this one pairs with. Empty where there is no choice."""

    @property
    def cards(self) -> Cards:
        """Those that it names: none for a draw, and two for a pair."""
        return tuple(part for part in self if isinstance(part, Card))

    def __str__(self) -> str:
        if self.card is None:
            return "draw"
        if isinstance(self.to, Card):
            return f"{self.card}+{self.to}"
        return f"{self.card}-{self.to}" if self.to else str(self.card)

    def __repr__(self) -> str:
        return str(self)


class ColumnMove(Move):
    """`3>7` or `3>7x2`, for a game whose cards repeat, so that a face cannot say which is meant.

    Two are equal if they read the same. Read from text, its `card` is `UNSEEN`, until
    `Game.name_card` has found it in a position.
    """

    __slots__ = ()

    def __new__(cls, card: Card, to: str, source: str, size: int = 0) -> "ColumnMove":
        return tuple.__new__(cls, (card, to, source, size))

    @property
    def source(self) -> str:
        return cast("str", tuple(self)[2])

    @property
    def size(self) -> int:
        """How many cards move, or 0 where that goes without saying."""
        return cast("int", tuple(self)[3])

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ColumnMove) and self[1:] == other[1:]

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self[1:])

    def __str__(self) -> str:
        columns = f"{self.source}>{self.to}"
        return f"{columns}x{self.size}" if self.size else columns


Moves = tuple[Move, ...]

DRAW = Move(None)


def removal(*cards: Card) -> Move:
    """The move that takes a card or a pair away. The lower comes first, so a pair is one move."""
    return Move(*sorted(cards))


def parse_move(text: object) -> Move:
    """Also as people type it: in lower case, with spaces, `10` or suit signs."""
    if (move := _move_in(text)) is None:
        raise _not_a_move(text, ("draw", "7H", "7H-3", "AS-F", "KH", "6H+7S", "3>7"))
    return move


class Notation:
    """The moves that one game can have, and the code of each."""

    def __init__(self, codes: Callable[[], Mapping[str, Move]], examples: tuple[str, ...]) -> None:
        """A code is letters and digits. Links and saves hold them, so a released one stays.

        Of two codes for one move, the first is written.
        """
        self._list_codes, self._examples = codes, examples

    @cached_property
    def _moves(self) -> Mapping[str, Move]:
        """Late, since there are hundreds, and most games are not being played."""
        return self._list_codes()

    @cached_property
    def _codes(self) -> dict[Move, str]:
        return {move: code for code, move in reversed(list(self._moves.items()))}

    @cached_property
    def _longest_code(self) -> int:
        return max(map(len, self._moves))

    def parse(self, text: object) -> Move:
        """Like `parse_move`, but it refuses the moves of other games."""
        move = _move_in(text)
        if move is None or move not in self._codes:
            raise _not_a_move(text, self._examples)
        return move

    def encode(self, moves: Iterable[Move]) -> str:
        return "".join([self._codes[move] for move in moves])

    def decode(self, codes: str) -> list[Move]:
        moves, at = [], 0
        while at < len(codes):
            code = codes[at : at + self._longest_code]
            while code and code not in self._moves:
                code = code[:-1]
            if not code:
                raise NotationError(say("The moves are damaged at {text}.", text=quoted(codes[at])))
            moves.append(self._moves[code])
            at += len(code)
        return moves


def card_codes(piles: Mapping[str, str]) -> dict[str, Move]:
    """For moves of a card to a pile: the card's letter, and then the pile's code."""
    return {
        letter + code: Move(card, pile)
        for card, letter in LETTERS.items()
        for pile, code in piles.items()
    }


def _move_in(text: object) -> Move | None:
    if not isinstance(text, str):
        return None
    text = "".join(text.split())
    if columns := re.fullmatch(r"([1-9]|10)-?>([1-9]|10)(?:[xX]([1-9]|1[0-3]))?", text):
        source, to, size = columns.groups("0")
        return ColumnMove(UNSEEN, to, source, int(size))
    with suppress(NotationError):
        match re.split("([-+])", plain_notation(text)):
            case ["DRAW"]:
                return DRAW
            case [card]:
                return Move(parse_card(card))
            case [card, "-", pile] if pile in (*COLUMN_NAMES, FOUNDATION, CELL):
                return Move(parse_card(card), pile)
            case [card, "+", other]:
                return removal(parse_card(card), parse_card(other))
    return None


def _not_a_move(text: object, examples: tuple[str, ...]) -> NotationError:
    return NotationError(
        say(
            "{text} is not a move. Moves look like this: {examples}.",
            text=quoted(text),
            examples=", ".join(examples),
        )
    )
