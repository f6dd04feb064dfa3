"""Every fact has a sentence of its own, and a translation reaches every word of it."""

import re
from dataclasses import fields
from importlib import import_module
from itertools import cycle, islice, product
from math import prod
from types import NoneType
from typing import get_args

import pytest

from game.advice import hint
from game.cards import Card, Cards, parse_card
from game.catalog import FAMILIES
from game.coach.facts import StillWinnable
from game.facts import Difference, Fact, Lure, PutOn, TurnStock
from game.moves import DRAW, Move
from game.runs.facts import Effect
from game.runs.wording.hints import for_the_score, worth_playing
from game.session import Session
from game.solving import Verdict
from game.themes import Theme
from game.wording import language
from game.wording.plans import action, contrast, deed
from game.wording.sentences import sentence
from tests.games import deal

for family in FAMILIES.values():
    family.load_judge()
import_module("game.coach.review")
import_module("game.companion.advice")

CARD = parse_card("AH")
SAMPLES = {
    Card: [CARD, parse_card("2S")],
    Move: [DRAW, Move(CARD)],
    bool: [False, True],
    int: [0, 1, 2, 13],
    float: [0.25],
    str: ["F"],  # A pile, or a sentence that has been said already.
    tuple[int, ...]: [(3,), (3, 8), (3, 8, 13)],
    NoneType: [None],
    Cards: [(CARD,), (CARD, parse_card("2S"))],
    Lure: list(Lure),
    Verdict: list(Verdict),
    Theme: [Theme("key", "TITLE", "A TIP.", "A SLIP")],
}


STEPS, DIFFERENCES, EFFECTS = (
    [kind for kind in f.registry if kind is not object] for f in (action, contrast, worth_playing)
)
KINDS = {Fact: STEPS, Difference: DIFFERENCES, Effect: EFFECTS}


def samples(kind):
    if kind in SAMPLES:
        return SAMPLES[kind]
    if options := get_args(kind) or KINDS.get(kind):
        return [sample for option in options for sample in samples(option)]
    parts = [samples(field.type) for field in fields(kind)]
    if prod(map(len, parts)) > 1000:  # Then each sample of a part at least once, not every mix.
        rows = islice(zip(*map(cycle, parts), strict=True), max(map(len, parts)))
        return [kind(*values) for values in rows]
    return [kind(*values) for values in product(*parts)]


def with_its_parts(kind):
    """A fact such as a move's purpose has no sentence, but is a field of facts that have."""
    if kind in SAMPLES:
        return set()
    parts = get_args(kind) or [field.type for field in fields(kind)]
    return {kind}.union(*(with_its_parts(part) for part in parts if part is not Fact))


WORDED = [kind for kind in sentence.registry if kind is not object]


class Shouting:
    """A language in which all but the blanks is in capitals."""

    def gettext(self, message):
        return re.sub(r"(\{.*?\})|[a-z]", lambda found: found[1] or found[0].upper(), message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular if count == 1 else plural)


def test_no_fact_is_left_without_words():
    assert set(Fact.__subclasses__()) <= set().union(*map(with_its_parts, WORDED))
    assert set(Difference.__subclasses__()) == set(DIFFERENCES)
    assert set(Effect.__subclasses__()) == set(EFFECTS) == set(for_the_score.registry) - {object}
    assert set(deed.registry) == set(action.registry)


def test_facts_of_two_kinds_never_read_the_same():
    kinds = {}
    for kind in WORDED:
        for text in map(sentence, samples(kind)):
            assert text[0] == text[0].upper()
            assert kinds.setdefault(text, kind) is kind, text


def test_a_translation_reaches_every_word(monkeypatch):
    monkeypatch.setattr(language, "translation", Shouting())
    for kind in WORDED:
        for text in map(sentence, samples(kind)):
            assert text.isupper(), text


@pytest.mark.parametrize("name", ["tripeaks/1", "klondike-draw3/1"])
def test_advice_holds_facts_and_is_worded_when_read(name, monkeypatch):
    advice = hint(Session(deal(name)).view())
    moves, title, reason = advice
    assert (moves, title.isupper(), reason.isupper()) == (advice.moves, False, False)
    monkeypatch.setattr(language, "translation", Shouting())
    assert (advice.title, advice.reason) == (title.upper(), reason.upper())


def test_facts_are_equal_by_kind_and_fields():
    other = parse_card("2S")
    assert len({PutOn(CARD, other), PutOn(CARD, target=other), PutOn(other, CARD)}) == 2
    assert PutOn(CARD, other) != PutOn(other, CARD)
    assert TurnStock() == TurnStock() != StillWinnable()
    assert repr(PutOn(CARD, other)) == "PutOn(AH, 2S)"
