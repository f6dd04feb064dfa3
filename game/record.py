"""A deal and its moves as short text that is safe in an address. Saves and links both use it.

A card is one letter: A-Z for the clubs and diamonds, a-z for the hearts and spades. A move is
9 for a draw, or a card and, if the move names one, its pile: 1-7, or 0 for a foundation.
"""

import re
from collections.abc import Iterable

from .cards import DECK, whole_deck
from .catalog import find_game
from .deal import Deal, numbered
from .errors import InputError, NotationError, quoted
from .moves import COLUMNS, DRAW, FOUNDATION, Move
from .shuffle import parse_number

TYPED = "cards"

_LETTERS = dict(zip(DECK, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", strict=True))
_CARDS = {letter: card for card, letter in _LETTERS.items()}
_PILES = {"": "", FOUNDATION: "0", **{column: column for column in COLUMNS}}
_CODES = {DRAW: "9"} | {
    Move(card, to): letter + digit
    for card, letter in _LETTERS.items()
    for to, digit in _PILES.items()
}
_MOVES = {code: move for move, code in _CODES.items()}


def encode_moves(moves: Iterable[Move]) -> str:
    return "".join(map(_CODES.__getitem__, moves))


def decode_moves(text: str) -> list[Move]:
    try:
        return [_MOVES[code] for code in re.findall(r"[A-Za-z][0-7]?|.", text, re.DOTALL)]
    except KeyError as error:
        raise NotationError(f"The moves are damaged at {quoted(error.args[0])}.") from None


def encode_deal(deal: Deal) -> str:
    """`tripeaks/24`, or `tripeaks/cards/` and 52 letters. It says nothing of a daily's date."""
    if deal.number is None:
        return f"{deal.game.name}/{TYPED}/{''.join(_LETTERS[card] for card in deal.layout)}"
    return f"{deal.game.name}/{deal.number}"


def decode_deal(text: str) -> Deal:
    match text.split("/"):
        case [rules, kind, letters] if kind.lower() == TYPED:
            game = find_game(rules)
            if len(letters) != len(DECK) or not _CARDS.keys() >= set(letters):
                raise InputError("The cards are damaged or cut short: there must be 52 letters.")
            return Deal(game, whole_deck([_CARDS[letter] for letter in letters]))
        case [rules, number]:
            return numbered(find_game(rules), parse_number(number))
    raise InputError(f"{quoted(text)} is malformed. A deal looks like klondike-draw3/24.")
