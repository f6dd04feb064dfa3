"""A deal and its moves as short text that is safe in an address. Saves and links both use it."""

from collections.abc import Iterable

from ..cards import DECK, UNSEEN, whole_deck
from ..catalog import family_of, find_game
from ..deal import Deal, numbered
from ..errors import InputError, quoted
from ..moves import Move
from ..notation import LETTERS
from ..rules import AnyGame
from ..shuffle import parse_number
from ..wording.language import say

TYPED = "cards"

_LETTERS = {**LETTERS, UNSEEN: "0"}  # not a sign, which a chat would cut from a link's end
_CARDS = {letter: card for card, letter in _LETTERS.items()}


def encode_moves(game: AnyGame, moves: Iterable[Move]) -> str:
    return family_of(game).notation.encode(moves)


def decode_moves(game: AnyGame, text: str) -> list[Move]:
    return family_of(game).notation.decode(text)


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
                raise InputError(
                    say("The cards are damaged or cut short: there must be 52 letters.")
                )
            return Deal(game, whole_deck([_CARDS[letter] for letter in letters]))
        case [rules, number]:
            return numbered(find_game(rules), parse_number(number))
    raise InputError(
        say("{text} is malformed. A deal looks like klondike-draw3/24.", text=quoted(text))
    )
