"""A move of any game, as text for people and as a short code for links and saves."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from .cards import DECK, Card, Cards, parse_card, plain_notation
from .errors import NotationError, quoted
from .phrase import say

PILES = ("1", "2", "3", "4", "5", "6", "7", "F")
"""Those that a move can name: the columns and the foundations."""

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


Moves = tuple[Move, ...]

DRAW = Move(None)


def removal(*cards: Card) -> Move:
    """The move that takes a card or a pair away. The lower comes first, so a pair is one move."""
    return Move(*sorted(cards))


def parse_move(text: object) -> Move:
    """Also as people type it: in lower case, with spaces, `10` or suit signs."""
    if (move := _move_in(text)) is None:
        raise _not_a_move(text, ("draw", "7H", "7H-3", "AS-F", "KH", "6H+7S"))
    return move


class Notation:
    """The moves that one game can have, and the code of each."""

    def __init__(self, codes: Mapping[str, Move], examples: tuple[str, ...]) -> None:
        """A code is letters and digits. Links and saves hold them, so a released one stays.

        Of two codes for one move, the first is written.
        """
        self._examples = examples
        self._moves = codes
        self._codes = {move: code for code, move in reversed(list(codes.items()))}
        self._longest_code = max(map(len, codes))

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


def _move_in(text: object) -> Move | None:
    if not isinstance(text, str):
        return None
    with suppress(NotationError):
        match re.split("([-+])", "".join(plain_notation(text).split())):
            case ["DRAW"]:
                return DRAW
            case [card]:
                return Move(parse_card(card))
            case [card, "-", pile] if pile in PILES:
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
