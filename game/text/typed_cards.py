"""Cards as somebody gave them: perhaps unknown, perhaps without a suit, each with its place."""

from collections.abc import Sequence
from typing import NamedTuple

from ..cards import DECK, RANKS, SUITS, UNSEEN, Card, Cards, left_out, plain_notation, spell
from ..errors import InputError, NotationError, quoted
from ..rules import AnyGame
from ..wording.language import say

_MOST_LISTED = 4

_MEANINGS: dict[str, tuple[int, int | None]] = {
    **{str(card): card for card in DECK},
    **{letter: (rank, None) for rank, letter in enumerate(RANKS, 1)},
    **{str(rank): (rank, None) for rank in (1, 11, 12, 13)},
    **dict.fromkeys(("??", "?", "XX", "X", "##", "0"), (UNSEEN.rank, None)),
}


class TypedCard(NamedTuple):
    text: str
    where: str
    rank: int
    """0 for a card that is not known."""
    suit: int | None
    marks: frozenset[str] = frozenset()
    """What sets it off from others, such as brackets. It may mean face up, or face down."""

    def __str__(self) -> str:
        return say("{card} ({where})", card=quoted(self.text), where=self.where)


def is_card(text: str) -> bool:
    return plain_notation(text) in _MEANINGS


def typed_card(text: str, where: str) -> TypedCard:
    if (meaning := _MEANINGS.get(plain_notation(text))) is None:
        raise NotationError(
            say(
                "{text} ({where}) is not a card. Write a rank and a suit, such as 7H.",
                text=quoted(text),
                where=where,
            )
        )
    return TypedCard(text, where, *meaning)


def lacks_suits(game: AnyGame, typed: Sequence[TypedCard]) -> bool:
    """Whether some suits have to be made up: a rank stands alone, or one suit stands for all."""
    known = [card for card in typed if card.rank]
    is_bare = any(card.suit is None for card in known)
    return not game.suits_matter and (is_bare or _is_one_suit(known))


def real_cards(game: AnyGame, typed: Sequence[TypedCard]) -> Cards:
    """No card comes twice. Those without a suit of their own get one that is free."""
    known = [card for card in typed if card.rank]
    if not game.suits_matter and _is_one_suit(known):
        typed = [card._replace(suit=None) for card in typed]
    taken: dict[Card, TypedCard] = {}
    for card in typed:
        if card.suit is not None:
            if (real := Card(card.rank, card.suit)) in taken:
                twice = say("{card} is given more than once: see {first}.", card=card, first=taken[real])
                raise InputError(" ".join(filter(None, [twice, missing_from(game, typed)])))
            taken[real] = card
    cards = []
    for card in typed:
        if not card.rank:
            cards.append(UNSEEN)
        elif card.suit is not None:
            cards.append(Card(card.rank, card.suit))
        elif game.suits_matter:
            raise InputError(say("{card} needs a suit in {game}.", card=card, game=game.title))
        else:
            alike = (Card(card.rank, suit) for suit in range(len(SUITS)))
            if (free := next((one for one in alike if one not in taken), None)) is None:
                fifth = say("{card} is a fifth card of its rank.", card=card)
                raise InputError(" ".join(filter(None, [fifth, missing_from(game, typed)])))
            taken[free] = card
            cards.append(free)
    return tuple(cards)


def missing_from(game: AnyGame, typed: Sequence[TypedCard]) -> str:
    """The cards that a whole deck lacks, if they are few enough to be of help."""
    if not all(card.rank for card in typed):
        return ""
    if lacks_suits(game, typed):
        ranks = [card.rank for card in typed]
        rest = [RANKS[card.rank - 1] for card in DECK if card.suit >= ranks.count(card.rank)]
    else:
        rest = spell(left_out([Card(card.rank, card.suit or 0) for card in typed])).split()
    return say("Missing: {cards}.", cards=" ".join(rest)) if 0 < len(rest) <= _MOST_LISTED else ""


def _is_one_suit(known: Sequence[TypedCard]) -> bool:
    has_repeats = len({card.rank for card in known}) < len(known)
    return has_repeats and len({card.suit for card in known}) == 1
