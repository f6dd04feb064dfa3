"""Cards and their notation."""

from collections import Counter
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
    def face(self) -> "Card":
        """What it has in common with the cards that look like it."""
        return self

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


class DealtCard(Card):
    """A card with its dealt place, which tells it from others that look the same.

    The player saw where it was dealt, so the place gives away nothing about those others.
    """

    __slots__ = ()

    def __new__(cls, rank: int, suit: int, place: int) -> "DealtCard":
        return tuple.__new__(cls, (rank, suit, place))

    @property
    def place(self) -> int:
        *_, place = self
        return place

    @property
    def face(self) -> Card:
        return Card(self.rank, self.suit)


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


def whole_deck(cards: Sequence[Card], deck: Cards) -> Cards:
    """The cards, if they are those of the deck or `UNSEEN`; else an error that says which."""
    if len(set(deck)) == len(deck):
        need = say("A deal needs each of the {count} cards once.", count=len(deck))
    else:
        need = say("A deal needs all {count} cards.", count=len(deck))
    faults, given = [], Counter(card.face for card in cards)
    faces = set(deck)
    if strangers := [card for card in given if card.rank and card not in faces]:
        faults.append(say("Not in this game’s deck: {cards}.", cards=spell(strangers)))
    if extra := [card for card, count in Counter(deck).items() if given[card] > count]:
        faults.append(given_too_often(spell(extra), deck.count(extra[0])))
    if UNSEEN not in cards and (missing := left_out(cards, deck)):
        faults.append(say("Missing: {cards}.", cards=spell(missing)))
    if faults:
        raise InputError(paragraph([need, *faults]))
    return tuple(cards)


def given_too_often(cards: str, allowed: int) -> Phrase:
    if allowed == 1:
        return say("Given more than once: {cards}.", cards=cards)
    if allowed == 2:
        return say("Given more than twice: {cards}.", cards=cards)
    return say("Given more than {count:words} times: {cards}.", count=allowed, cards=cards)


def left_out(cards: Iterable[Card], deck: Cards) -> Cards:
    """The rest of the deck, in its order."""
    given, rest = Counter(card.face for card in cards), []
    for card in deck:
        if given.get(card):
            given[card] -= 1
        else:
            rest.append(card)
    return tuple(rest)


def with_blanks(layout: Cards) -> Cards:
    """Each unseen card becomes a blank of its own, by which its dealt place is found again."""
    return tuple(
        DealtCard(0, 0, place) if card == UNSEEN else card for place, card in enumerate(layout)
    )


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
