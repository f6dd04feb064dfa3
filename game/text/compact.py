"""A deal and its moves as short text that is safe in an address. Saves and links both use it."""

from collections.abc import Iterable

from ..cards import DECK, UNSEEN, Cards, whole_deck
from ..catalog import find_game
from ..deal import Deal, numbered
from ..errors import InputError, quoted
from ..moves import LETTERS, Move
from ..rules import AnyGame
from ..shuffle import parse_number
from ..wording.language import say

TYPED, COMPANION = "cards", "companion"

_LETTERS = {**LETTERS, UNSEEN: "0"}  # not a sign, which a chat would cut from a link's end
_CARDS = {letter: card for card, letter in _LETTERS.items()}


def encode_moves(game: AnyGame, moves: Iterable[Move]) -> str:
    return game.notation.encode(moves)


def decode_moves(game: AnyGame, text: str) -> list[Move]:
    return game.notation.decode(text)


def encode_deal(deal: Deal) -> str:
    """`tripeaks/24`, or `tripeaks/cards/` and 52 letters. It says nothing of a daily's date."""
    if notes := deal.companion:
        from ..companion.text import write_notes  # Late: most starts have no such deal.

        return f"{deal.game.name}/{COMPANION}/{_letters(notes.entered)}{write_notes(notes)}"
    if deal.number is None:
        return f"{deal.game.name}/{TYPED}/{_letters(deal.layout)}"
    return f"{deal.game.name}/{deal.number}"


def decode_deal(text: str) -> Deal:
    match text.split("/"):
        case [rules, kind, letters] if kind.lower() == TYPED:
            return Deal(find_game(rules), _layout(letters))
        case [rules, kind, *rest] if kind.lower() == COMPANION:
            return _companion_deal(find_game(rules), *rest)
        case [rules, number]:
            return numbered(find_game(rules), parse_number(number))
    raise InputError(
        say("{text} is malformed. A deal looks like klondike-draw3/24.", text=quoted(text))
    )


def _companion_deal(
    game: AnyGame, letters: str = _LETTERS[UNSEEN] * len(DECK), *notes: str
) -> Deal:
    from ..companion.entries import noted_deal
    from ..companion.text import read_notes

    return noted_deal(game, read_notes(_layout(letters), "/".join(("", *notes))))


def _letters(layout: Cards) -> str:
    return "".join(_LETTERS[card] for card in layout)


def _layout(letters: str) -> Cards:
    if len(letters) != len(DECK) or not _CARDS.keys() >= set(letters):
        raise InputError(say("The cards are damaged or cut short: there must be 52 letters."))
    return whole_deck([_CARDS[letter] for letter in letters])
