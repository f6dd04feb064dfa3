"""Words for people, kept as a text and its blanks until the moment at which they are shown.

    say("Put the {card} on the {target}", card=eight, target=nine)

The text is written out in the call, so Babel can collect it and a translation can reorder it.
A blank holds a value: a card, a number, a name, another phrase, or a tuple of these, which reads
`8♥, 9♣ and 2♦`. The text may say in which form it wants the value:

    {count:words}    three, up to twelve    {card:name}       8 of hearts
    {count:capital}  Three                  {card:rank}       8
    {words:capital}  Gold medal             {card:ranks}      eights
    {words:sentence} With a full stop, if it needs one

A translation may also ask for an *inflection*, which its own catalog defines: `{card:del}` can give
`del 8♥` or `de la Q♥`. docs/languages.md has how.
"""

import datetime
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from functools import cache
from string import Formatter
from typing import TYPE_CHECKING, NamedTuple, Self, TypeGuard, cast

from .language import Language

if TYPE_CHECKING:
    from .cards import Card

language = Language()
"""It is read each time that a phrase is rendered."""


@contextmanager
def speaking(other: Language) -> Iterator[None]:
    """Phrases are rendered in this language meanwhile."""
    global language  # noqa: PLW0603 - it is the one setting that every phrase reads
    before, language = language, other
    try:
        yield
    finally:
        language = before


class Phrase:
    """Made by `say` and its like. `str` renders it, with the cards by their labels."""

    __slots__ = ("blanks", "context", "plural", "text")

    def __init__(
        self, text: str, blanks: dict[str, object], plural: str = "", context: str = ""
    ) -> None:
        self.text, self.blanks, self.plural, self.context = text, blanks, plural, context

    def __str__(self) -> str:
        return Voice().render(self)

    def __repr__(self) -> str:
        return f"Phrase({self.text!r}, {self.blanks!r})"

    def __bool__(self) -> bool:
        return bool(self.text)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Phrase):
            return False
        return (self.text, self.context, self.blanks) == (other.text, other.context, other.blanks)

    def __hash__(self) -> int:
        return hash((self.text, frozenset(self.blanks.items())))


NOTHING = Phrase("", {})

Words = Phrase | str
"""A string is what no language changes: a figure, a player's own text, or nothing."""


def say(text: str, /, **blanks: object) -> Phrase:
    return Phrase(text, blanks)


def say_as(context: str, text: str, /, **blanks: object) -> Phrase:
    """For a short text that has more than one sense. The context tells a translator which."""
    return Phrase(text, blanks, context=context)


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
    *(say_as("number", "one"), say_as("number", "two"), say_as("number", "three")),
    *(say_as("number", "four"), say_as("number", "five"), say_as("number", "six")),
    *(say_as("number", "seven"), say_as("number", "eight"), say_as("number", "nine")),
    *(say_as("number", "ten"), say_as("number", "eleven"), say_as("number", "twelve")),
)
_RANKS = (
    *(say_as("rank", "ace"), say_as("rank", "2"), say_as("rank", "3"), say_as("rank", "4")),
    *(say_as("rank", "5"), say_as("rank", "6"), say_as("rank", "7"), say_as("rank", "8")),
    *(say_as("rank", "9"), say_as("rank", "10"), say_as("rank", "jack"), say_as("rank", "queen")),
    say_as("rank", "king"),
)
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


class Form(NamedTuple):
    """What a blank asks for, after its colon."""

    style: str = ""
    inflection: str = ""
    is_capital: bool = False


STYLES = ("words", "sentence", "name", "rank", "ranks", "money", "day", "month", "date", "weekday")
"""These, `capital`, and the formats of numbers are the same in every language."""

_PLAIN = Form()


@cache
def form_of(spec: str) -> Form:
    form = _PLAIN
    for word in spec.split():
        if word == "capital":
            form = form._replace(is_capital=True)
        elif word in STYLES or not word.isalpha():
            form = form._replace(style=word)
        else:
            form = form._replace(
                inflection=word.lower(), is_capital=form.is_capital or word[0].isupper()
            )
    return form


class Voice:
    """Renders phrases that are read together, such as a title and its reason.

    It remembers the cards that it has named: by ranks, a second king is "the other king".
    """

    def __init__(self, cards: CardsAs = CardsAs.LABELS) -> None:
        self._cards = cards
        self._first_of_rank: dict[int, Card] = {}

    def render(self, words: Words) -> str:
        return "".join(self.pieces(words))

    def pieces(self, words: Words, inflection: str = "") -> list[str]:
        """The text in parts, of which each card's label is one: a `CardLabel`."""
        if isinstance(words, str):
            return [words]
        forms = _forms_of(words)
        text = forms.get(inflection, forms[""])
        if not words.blanks:
            return [text]
        parts, pieces = _parsed(text), []
        for literal, name, form in parts:
            if literal:
                pieces.append(literal)
            if name:
                is_all_there_is = len(parts) == 1 and not (literal or form.inflection)
                asked = form._replace(inflection=inflection) if is_all_there_is else form
                pieces += self._fill(words.blanks[name], asked)
        return pieces

    def _fill(self, value: object, form: Form = _PLAIN) -> list[str]:
        if form.is_capital:
            style = form.style or ("words" if isinstance(value, int) else "")
            first, *rest = self._fill(value, Form(style, form.inflection))
            if not isinstance(first, CardLabel):
                first = first[:1].upper() + first[1:]
            return [first, *rest]
        if form.style == "sentence":
            pieces = self._fill(value)
            return pieces if "".join(pieces).endswith((".", "…", "?", "!")) else [*pieces, "."]
        if isinstance(value, Phrase):
            return self.pieces(value, form.inflection)
        if _is_card(value):
            return self._card(value, form)
        if isinstance(value, _Series):
            return self._between(value.separator, [self._later(one, form) for one in value.parts])
        if isinstance(value, _Rendered):
            return value.pieces
        if type(value) is tuple:
            return self._list(value, form)
        return self._figure(value, form)

    def _figure(self, value: object, form: Form) -> list[str]:
        if isinstance(value, int) and (form.style == "words" or form.inflection):
            word = _NUMBERS[value - 1] if 0 < value <= len(_NUMBERS) else str(value)
            return self.pieces(word, form.inflection)
        if isinstance(value, int | float) and form.style:
            return [language.number(value, form.style).replace("-", "−")]
        if isinstance(value, datetime.date) and form.style:
            return [language.date(value, form.style)]
        return [format(value, form.style)]

    def _card(self, card: "Card", form: Form) -> list[str]:
        if not card.rank:
            return self.pieces(say("hidden card"), form.inflection) if form.style else [card.label]
        if form.style == "ranks":
            return self.pieces(_RANKS_IN_PLURAL[card.rank - 1], form.inflection)
        by_rank = self._cards is CardsAs.RANKS
        is_other = (
            by_rank and not form.style and self._first_of_rank.setdefault(card.rank, card) != card
        )
        forms = _forms_of(_RANKS[card.rank - 1])
        if form.inflection not in forms or not form.inflection:
            noun = self._noun(card, forms[""], form)
            return self.pieces(say("other {rank}", rank=noun)) if is_other else [noun]
        # As in `del [rey] / del otro [rey]`. The brackets stand where the card itself does.
        usual, _, other = forms[form.inflection].partition(" / ")
        before, *rest = re.split(r"[][]", other if is_other and other else usual)
        pieces = [before, self._noun(card, rest[0], form), rest[1]] if rest else [before]
        return list(filter(None, pieces))

    def _noun(self, card: "Card", rank: str, form: Form) -> str:
        if not form.style and self._cards is CardsAs.LABELS:
            return CardLabel(card)
        if form.style == "rank" or self._cards is CardsAs.RANKS:
            return rank
        return self.render(say("{rank} of {suit}", rank=rank, suit=_SUITS[card.suit]))

    def _list(self, values: tuple[object, ...], form: Form) -> list[str]:
        items = [self._fill(values[0], form), *(self._later(one, form) for one in values[1:])]
        *some, last = items
        if not some:
            return last
        if gaps := language.list_gaps(["".join(item) for item in items]):
            return [
                piece for item, gap in zip(some, gaps, strict=True) for piece in (*item, gap)
            ] + last
        most = _Rendered(self._between(say(", "), some))
        return self.pieces(say("{some} and {last}", some=most, last=_Rendered(last)))

    def _between(self, separator: Words, parts: Iterable[list[str]]) -> list[str]:
        gap, (pieces, *others) = self.render(separator), parts
        for part in others:
            pieces += [gap, *part]
        return pieces

    def _later(self, value: object, form: Form) -> list[str]:
        """An item with no "the" before it, so that as a card it cannot be "other"."""
        if self._cards is CardsAs.RANKS and _is_card(value) and value.rank and form == _PLAIN:
            self._first_of_rank.setdefault(value.rank, value)
            return self._card(value, Form("rank"))
        return self._fill(value, form)


def _forms_of(words: Phrase) -> dict[str, str]:
    count = cast("int", words.blanks["count"]) if words.plural else 1
    return language.forms(words.text, words.context, words.plural, count)


@cache
def _parsed(text: str) -> list[tuple[str, str | None, Form]]:
    return [
        (literal, name, form_of(spec or "")) for literal, name, spec, _ in Formatter().parse(text)
    ]


def _is_card(value: object) -> TypeGuard["Card"]:
    """By its looks, since `cards` stands on this module."""
    return hasattr(value, "suit") and hasattr(value, "label")
