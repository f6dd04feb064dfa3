"""A few cards typed in a row, spelled in any way that a whole deal may be."""

from ..cards import Card, Cards
from ..errors import NotationError, quoted
from ..phrase import say
from ..rules import AnyGame
from .deal_text.words import plain_text, words_of
from .typed_cards import is_card, typed_card


def loose_cards(text: str, game: AnyGame) -> Cards:
    """Where suits do not matter, a rank alone stands for its club."""
    words = words_of(plain_text(text), joins_ranks=not game.suits_matter)
    return tuple(_card(word.text, game) for word in words)


def _card(word: str, game: AnyGame) -> Card:
    spelled = "10" if word == "0" else word  # as on the keyboard
    card = typed_card(spelled, "") if is_card(spelled) else None
    if card and card.rank and (card.suit is not None or not game.suits_matter):
        return Card(card.rank, card.suit or 0)
    fault = say("{text} is not a card. Write ranks, such as 7 Q 10.", text=quoted(word))
    if game.suits_matter:
        fault = say("{text} is not a card. Write a rank and a suit, such as 7H.", text=quoted(word))
    raise NotationError(fault)
