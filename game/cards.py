"""Cards and their notation."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .errors import InputError, NotationError, quoted
from .phrase import Phrase, paragraph, say

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SIGNS = "♣♦♥♠"
ACE, KING = 1, 13
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)

_NUMERALS = tuple(map(str, range(2, 11)))
_RANK_LABELS = ("A", *_NUMERALS, "J", "Q", "K")
"""As the cards' faces show them, whatever the language."""


class Card(NamedTuple):
    """A rank from ACE to KING and a suit from CLUBS to SPADES. `str` gives `TH`."""

    rank: int
    suit: int

    @property
    def red(self) -> bool:
        return self.suit in (DIAMONDS, HEARTS)

    @property
    def label(self) -> str:
        """As it stands in a sentence: `10♥`."""
        if not self.rank:
            return str(self)
        return _RANK_LABELS[self.rank - 1] + SUIT_SIGNS[self.suit]

    @property
    def name(self) -> Phrase:
        """As it is spoken: `10 of hearts`."""
        return say("{card:name}", card=self)

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + SUITS[self.suit] if self.rank else "??"

    def __repr__(self) -> str:
        return str(self)


Cards = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for suit in range(4) for rank in range(ACE, KING + 1))

UNSEEN = Card(0, 0)
"""Stands for a card not seen, in a `View` or in a deal made elsewhere. It fits nowhere."""

_BY_NOTATION = {str(card): card for card in DECK}
_AS_TYPED = str.maketrans(SUIT_SIGNS + "♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")  # and emoji selectors


def plain_notation(text: str) -> str:
    """Cards as people type them (`10♥`, `th`), in the notation's own letters."""
    return text.translate(_AS_TYPED).upper().replace("10", "T")


def parse_card(text: object) -> Card:
    card = _BY_NOTATION.get(plain_notation(text.strip())) if isinstance(text, str) else None
    if card is None:
        raise NotationError(
            say("{text} is not a card. Write a rank and a suit, such as 7H.", text=quoted(text))
        )
    return card


def whole_deck(cards: Sequence[Card]) -> Cards:
    """The cards, if each of the 52 is there once or is `UNSEEN`; else an error that says which."""
    faults = []
    if repeated := [card for card in DECK if cards.count(card) > 1]:
        faults.append(say("Given more than once: {cards}.", cards=spell(repeated)))
    if UNSEEN not in cards and (missing := left_out(cards)):
        faults.append(say("Missing: {cards}.", cards=spell(missing)))
    if faults:
        raise InputError(paragraph([say("A deal needs each of the 52 cards once."), *faults]))
    return tuple(cards)


def left_out(cards: Sequence[Card]) -> Cards:
    """The rest of the deck."""
    return tuple(card for card in DECK if card not in cards)


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
