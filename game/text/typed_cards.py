"""Cards as somebody gave them: perhaps unknown, perhaps without a suit, each with its place."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from ..cards import (
    DECK,
    RANKS,
    SUITS,
    UNSEEN,
    Card,
    Cards,
    given_too_often,
    left_out,
    plain_notation,
)
from ..deal import Deal
from ..diagram import Diagram
from ..errors import InputError, NotationError, quoted
from ..phrase import Words, joined, paragraph, say
from ..positions import deal_from, not_in_deck
from ..rules import AnyGame

_MOST_LISTED = 4

_MEANINGS: dict[str, tuple[int, int | None]] = {
    **{str(card): card for card in DECK},
    **{str(card)[::-1]: card for card in DECK},
    **{f"0{letter}": (10, suit) for suit, letter in enumerate(SUITS)},
    **{letter: (rank, None) for rank, letter in enumerate(RANKS, 1)},
    **{str(rank): (rank, None) for rank in (1, 11, 12, 13)},
    **dict.fromkeys(("??", "?", "XX", "X", "0"), (UNSEEN.rank, None)),
}


class StockOrder(StrEnum):
    """Where the card that is turned first stands in the text."""

    TOP_FIRST = "top-first"
    TOP_LAST = "top-last"

    @property
    def turned_round(self) -> "StockOrder":
        return StockOrder.TOP_LAST if self is StockOrder.TOP_FIRST else StockOrder.TOP_FIRST


def plain_text(text: str) -> str:
    """Copying from a page or a file brings along marks such as zero-width spaces."""
    narrow = unicodedata.normalize("NFKC", text)  # East Asian keyboards type wide letters
    visible = "".join(char for char in narrow if unicodedata.category(char) != "Cf")
    return re.sub("[\ufe0e\ufe0f]", "", visible)  # the choice of emoji or text


def unquoted(text: str) -> str:
    """A reply to a mail puts `>` before each line."""
    return re.sub("(?m)^(?:> ?)+", "", text)


class TypedCard(NamedTuple):
    text: str
    where: Words
    rank: int
    """0 for a card that is not known."""
    suit: int | None
    marks: frozenset[str] = frozenset()
    """What sets it off from others, such as brackets. It may mean face up, or face down."""
    gap: str = ""
    """What parts it from the word before. Any wide space is a tab."""

    def __str__(self) -> str:
        return str(say("{card} ({where})", card=quoted(self.text), where=self.where))


def is_card(text: str) -> bool:
    return plain_notation(text) in _MEANINGS


def typed_card(text: str, where: Words) -> TypedCard:
    if "\N{REPLACEMENT CHARACTER}" in text:
        raise NotationError(
            say(
                "{text} ({where}) has a character that cannot be read. Save the file as UTF-8.",
                text=quoted(text),
                where=where,
            )
        )
    if not is_card(text):
        raise NotationError(
            say(
                "{text} is not a card ({where}). Write a rank and a suit, such as 7H.",
                text=quoted(text),
                where=where,
            )
        )
    return TypedCard(text, where, *_MEANINGS[plain_notation(text)])


UNKNOWN = typed_card(str(UNSEEN), "")


def typed_foundation(top: TypedCard) -> tuple[TypedCard, ...]:
    """The whole pile under its top card."""
    suit = "" if top.suit is None else SUITS[top.suit]
    lower = (top._replace(text=RANKS[rank - 1] + suit, rank=rank) for rank in range(1, top.rank))
    return (*lower, top)


def in_cells(game: AnyGame, typed: Sequence[TypedCard | None]) -> tuple[TypedCard | None, ...]:
    """Empty cells may be left out, or be too many."""
    if 0 < game.shape.cells < len(typed):
        typed = list(filter(None, typed))
    return (*typed, *[None] * (game.shape.cells - len(typed)))


def typed_position(game: AnyGame, typed: Diagram[TypedCard]) -> Deal:
    cards = iter(real_cards(game, typed.cards()))
    return deal_from(game, typed.relabel(lambda _: next(cards).face))


def lacks_suits(game: AnyGame, typed: Sequence[TypedCard]) -> bool:
    """Whether some suits have to be made up: a rank stands alone, or one suit stands for all."""
    is_bare = any(card.rank and card.suit is None for card in typed)
    return not game.suits_matter and (is_bare or _is_one_suit(typed))


def real_cards(game: AnyGame, typed: Sequence[TypedCard]) -> Cards:
    """None comes more often than in the deck. Those without a suit get one that is free."""
    if not game.needs_suits and _is_one_suit(typed):
        typed = [card._replace(suit=None) for card in typed]
    cards, left = [UNSEEN] * len(typed), Counter(game.deck)
    for at, card in sorted(enumerate(typed), key=lambda pair: pair[1].suit is None):
        if not card.rank:
            continue
        if card.suit is None and game.needs_suits:
            raise InputError(say("{card} needs a suit in {game}.", card=card, game=game.title))
        if card.suit is not None and card.suit not in game.suits_in_deck:
            see = say("See {places}.", places=card.where)
            raise InputError(paragraph([not_in_deck(game, Card(card.rank, card.suit)), see]))
        suits = game.suits_in_deck if card.suit is None else [card.suit]
        alike = [Card(card.rank, suit) for suit in suits]
        if (free := next((one for one in alike if left[one]), None)) is None:
            places = (at for one in alike for at, taken in enumerate(cards) if taken == one)
            raise _one_too_many(card, [typed[at] for at in places], missing_from(game, typed))
        cards[at] = free
        left[free] -= 1
    return game.tell_apart(tuple(cards))


def missing_from(game: AnyGame, typed: Sequence[TypedCard]) -> Words:
    """The cards that a whole deck lacks, if they are few enough to be of help."""
    if lacks_suits(game, typed) or len(game.suits_in_deck) == 1:
        ranks = tuple(Card(card.rank, 0) for card in game.deck)
        lacking = left_out((Card(card.rank, 0) for card in typed), ranks)
        rest = [RANKS[card.rank - 1] for card in lacking]
    else:
        lacking = left_out((Card(card.rank, card.suit or 0) for card in typed), game.deck)
        rest = list(map(str, lacking))
    return say("Missing: {cards}.", cards=" ".join(rest)) if 0 < len(rest) <= _MOST_LISTED else ""


def _one_too_many(card: TypedCard, others: list[TypedCard], missing: Words) -> InputError:
    fault = given_too_often(card.text, len(others))
    see = say("See {places}.", places=joined(say("; "), (one.where for one in (*others, card))))
    return InputError(paragraph([fault, missing, see]))


def _is_one_suit(typed: Sequence[TypedCard]) -> bool:
    known = [card for card in typed if card.rank]
    has_repeats = len({card.rank for card in known}) < len(known)
    return has_repeats and len({card.suit for card in known}) == 1
