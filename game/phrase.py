"""Words for people, kept as a text and its blanks until the moment at which they are shown.

    say("Put the {card} on the {target}", card=eight, target=nine)

The text is written out in the call, so `xgettext` can collect it and a translation can reorder it.
A blank holds a value: a card, a number, a name, another phrase, or a tuple of these, which reads
`8♥, 9♣ and 2♦`. The text may say in which form it wants the value:

    {count:words}    three, up to twelve    {card:name}       8 of hearts
    {count:capital}  Three                  {card:rank}       8
    {words:capital}  Gold medal             {card:ranks}      eights
    {words:sentence} With a full stop, if it needs one
"""

from collections.abc import Iterable
from enum import Enum, auto
from functools import cache
from string import Formatter
from typing import TYPE_CHECKING, NamedTuple, Protocol, Self, TypeGuard, cast

if TYPE_CHECKING:
    from .cards import Card


class Translation(Protocol):
    """The part of `gettext.NullTranslations` that is used. Importing that would slow the start."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


class English:
    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, singular: str, plural: str, count: int, /) -> str:
        return singular if count == 1 else plural


translation: Translation = English()
"""It is read each time that a phrase is rendered."""


class Phrase:
    """Made by `say` or `say_count`. `str` renders it, with the cards by their labels."""

    __slots__ = ("blanks", "plural", "text")

    def __init__(self, text: str, blanks: dict[str, object], plural: str = "") -> None:
        self.text, self.blanks, self.plural = text, blanks, plural

    def __str__(self) -> str:
        return Voice().render(self)

    def __repr__(self) -> str:
        return f"Phrase({self.text!r}, {self.blanks!r})"

    def __bool__(self) -> bool:
        return bool(self.text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.text, self.blanks) == (other.text, other.blanks)

    def __hash__(self) -> int:
        return hash((self.text, frozenset(self.blanks.items())))


NOTHING = Phrase("", {})

Words = Phrase | str
"""A string is what no language changes: a figure, a player's own text, or nothing."""


def say(text: str, /, **blanks: object) -> Phrase:
    return Phrase(text, blanks)


def say_count(singular: str, plural: str, count: int, /, **blanks: object) -> Phrase:
    """The count also fills the blank `{count}`."""
    return Phrase(singular, {"count": count, **blanks}, plural)


class _Series(NamedTuple):
    separator: Words
    parts: tuple[object, ...]


def joined(separator: Words, parts: Iterable["Words | Card | None"]) -> Phrase:
    """Empty parts are left out."""
    series = _Series(separator, tuple(filter(None, parts)))
    return Phrase("{series}", {"series": series}) if series.parts else NOTHING


def paragraph(sentences: Iterable[Words | None]) -> Phrase:
    return joined(" ", sentences)


def with_commas(parts: Iterable[Words]) -> Phrase:
    return joined(say(", "), parts)


class CardsAs(Enum):
    LABELS = auto()
    """`K♥`"""
    NAMES = auto()
    """`king of hearts`, for a screen reader."""
    RANKS = auto()
    """`king`, for a player who has given no suits."""


_NUMBERS = (
    *(say("one"), say("two"), say("three"), say("four"), say("five"), say("six")),
    *(say("seven"), say("eight"), say("nine"), say("ten"), say("eleven"), say("twelve")),
)
_RANKS = {1: say("ace"), 11: say("jack"), 12: say("queen"), 13: say("king")}
_RANKS_IN_PLURAL = (
    *(say("aces"), say("twos"), say("threes"), say("fours"), say("fives"), say("sixes")),
    *(say("sevens"), say("eights"), say("nines"), say("tens"), say("jacks"), say("queens")),
    say("kings"),
)
_SUITS = (say("clubs"), say("diamonds"), say("hearts"), say("spades"))


class CardLabel(str):
    """`K♥` in a rendered text. It knows its card, so that a page can colour it."""

    __slots__ = ("card",)
    card: "Card"

    def __new__(cls, card: "Card") -> Self:
        label = super().__new__(cls, card.label)
        label.card = card
        return label


class _Rendered(NamedTuple):
    pieces: list[str]


class Voice:
    """Renders phrases that are read together, such as a title and its reason.

    It remembers the cards that it has named: by ranks, a second king is "the other king".
    """

    def __init__(self, cards: CardsAs = CardsAs.LABELS) -> None:
        self._cards = cards
        self._first_of_rank: dict[int, Card] = {}

    def render(self, words: Words) -> str:
        return "".join(self.pieces(words))

    def pieces(self, words: Words) -> list[str]:
        """The text in parts, of which each card's label is one: a `CardLabel`."""
        if isinstance(words, str):
            return [words]
        if words.plural:
            count = cast("int", words.blanks["count"])
            text = translation.ngettext(words.text, words.plural, count)
        else:
            text = translation.gettext(words.text) if words else ""
        if not words.blanks:
            return [text]
        pieces = []
        for literal, name, form, _ in _parsed(text):
            if literal:
                pieces.append(literal)
            if name:
                pieces += self._fill(words.blanks[name], form or "")
        return pieces

    def _fill(self, value: object, form: str = "") -> list[str]:
        if form == "capital":
            first, *rest = self._fill(value, "words" if isinstance(value, int) else "")
            if not isinstance(first, CardLabel):
                first = first[:1].upper() + first[1:]
            return [first, *rest]
        if form == "sentence":
            pieces = self._fill(value)
            return pieces if "".join(pieces).endswith((".", "…", "?", "!")) else [*pieces, "."]
        if isinstance(value, Phrase):
            return self.pieces(value)
        if _is_card(value):
            return [self._card(value, form)]
        if isinstance(value, _Series):
            return self._between(value.separator, map(self._without_article, value.parts))
        if isinstance(value, _Rendered):
            return value.pieces
        if type(value) is tuple:
            return self._list(*value)
        if isinstance(value, int) and form == "words":
            return self.pieces(_NUMBERS[value - 1] if 0 < value <= len(_NUMBERS) else str(value))
        return [format(value, form)]

    def _card(self, card: "Card", form: str) -> str:
        if not form and (self._cards is CardsAs.LABELS or not card.rank):
            return CardLabel(card) if card.rank else card.label
        if not card.rank:
            return self.render(say("hidden card"))
        if form == "ranks":
            return self.render(_RANKS_IN_PLURAL[card.rank - 1])
        rank = _RANKS.get(card.rank, str(card.rank))
        if form != "rank" and self._cards is not CardsAs.RANKS:
            return self.render(say("{rank} of {suit}", rank=rank, suit=_SUITS[card.suit]))
        if not form and self._first_of_rank.setdefault(card.rank, card) != card:
            return self.render(say("other {rank}", rank=rank))
        return self.render(rank)

    def _list(self, first: object, *others: object) -> list[str]:
        *some, last = self._fill(first), *map(self._without_article, others)
        if not some:
            return last
        most = _Rendered(self._between(say(", "), some))
        return self.pieces(say("{some} and {last}", some=most, last=_Rendered(last)))

    def _between(self, separator: Words, parts: Iterable[list[str]]) -> list[str]:
        gap, (pieces, *others) = self.render(separator), parts
        for part in others:
            pieces += [gap, *part]
        return pieces

    def _without_article(self, value: object) -> list[str]:
        """With no "the" before it, a card cannot be "other"."""
        if self._cards is CardsAs.RANKS and _is_card(value) and value.rank:
            self._first_of_rank.setdefault(value.rank, value)
            return [self._card(value, "rank")]
        return self._fill(value)


@cache
def _parsed(text: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(text))


def _is_card(value: object) -> TypeGuard["Card"]:
    """By its looks, since `cards` stands on this module."""
    return hasattr(value, "suit") and hasattr(value, "label")
