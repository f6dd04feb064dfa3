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
from typing import TYPE_CHECKING, NamedTuple, Protocol, TypeGuard, cast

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


class Voice:
    """Renders phrases that are read together, such as a title and its reason.

    It remembers the cards that it has named: by ranks, a second king is "the other king".
    """

    def __init__(self, cards: CardsAs = CardsAs.LABELS) -> None:
        self._cards = cards
        self._first_of_rank: dict[int, Card] = {}

    def render(self, words: Words) -> str:
        if isinstance(words, str):
            return words
        if words.plural:
            count = cast("int", words.blanks["count"])
            text = translation.ngettext(words.text, words.plural, count)
        else:
            text = translation.gettext(words.text) if words else ""
        if not words.blanks:
            return text
        return text.format_map({name: _Blank(self, one) for name, one in words.blanks.items()})

    def fill(self, value: object, form: str = "") -> str:
        if form == "capital":
            text = self.fill(value, "words" if isinstance(value, int) else "")
            return text[:1].upper() + text[1:]
        if form == "sentence":
            text = self.fill(value)
            return text if text.endswith((".", "…", "?", "!")) else f"{text}."
        if isinstance(value, Phrase):
            return self.render(value)
        if _is_card(value):
            return self._card(value, form)
        if isinstance(value, _Series):
            return self.render(value.separator).join(map(self._without_article, value.parts))
        if type(value) is tuple:
            return self._list(*value)
        if isinstance(value, int) and form == "words":
            return self.render(_NUMBERS[value - 1]) if 0 < value <= len(_NUMBERS) else str(value)
        return format(value, form)

    def _card(self, card: "Card", form: str) -> str:
        if not form and (self._cards is CardsAs.LABELS or not card.rank):
            return card.label
        if not card.rank:
            return self.render(say("hidden card"))
        if form == "ranks":
            return self.render(_RANKS_IN_PLURAL[card.rank - 1])
        rank = _RANKS.get(card.rank, card.rank)
        if form != "rank" and self._cards is not CardsAs.RANKS:
            return self.render(say("{rank} of {suit}", rank=rank, suit=_SUITS[card.suit]))
        if not form and self._first_of_rank.setdefault(card.rank, card) != card:
            return self.render(say("other {rank}", rank=rank))
        return self.fill(rank)

    def _without_article(self, value: object) -> str:
        """With no "the" before it, a card cannot be "other"."""
        if self._cards is CardsAs.RANKS and _is_card(value) and value.rank:
            self._first_of_rank.setdefault(value.rank, value)
            return self._card(value, "rank")
        return self.fill(value)

    def _list(self, first: object, *others: object) -> str:
        *some, last = self.fill(first), *map(self._without_article, others)
        if not some:
            return last
        return self.render(say("{some} and {last}", some=with_commas(some), last=last))


def _is_card(value: object) -> TypeGuard["Card"]:
    """By its looks, since `cards` stands on this module."""
    return hasattr(value, "suit") and hasattr(value, "label")


class _Blank:
    """`str.format` fills the blanks in the order of the translated text, each in its own form."""

    def __init__(self, voice: Voice, value: object) -> None:
        self._voice, self._value = voice, value

    def __format__(self, form: str) -> str:
        return self._voice.fill(self._value, form)
