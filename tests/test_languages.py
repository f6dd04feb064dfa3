"""Every catalog is whole and current, and its sentences come out whole."""

import ast
import re
from collections import Counter
from functools import cache
from string import Formatter

import pytest
from babel.messages import Message

from game.advice import hint
from game.catalog import DEFAULT, FAMILIES
from game.deal import numbered
from game.language import Language
from game.phrase import CardsAs, Phrase, Voice, form_of, speaking
from game.text.own_letters import in_notation
from game.text.pasted_deal import read_pasted
from game.text.position_text import format_position
from game.text.printed_deal import format_deal
from tests.game.coach.games import played, reviewed
from tests.languages import english, made_up_catalog, originals
from tests.test_prose import is_saying, name_called
from tools.languages import COMMAND_LINE, is_done, read, translations
from tools.site.languages import FOLDER, read_catalog
from tools.site.workspace import ROOT

every_catalog = pytest.mark.parametrize(
    "file", sorted(FOLDER.glob("*.po")), ids=lambda file: file.stem
)
FREE_STYLES = {"", "words", ","}
ELEMENT = re.compile(r"</?\d+/?>")


@cache
def messages(file):
    return [message for message in read(file) if message.id]


def lines_of(translation):
    """By inflection."""
    plain, *inflected = translation.split("\n@")
    return {"": plain, **dict(line.split(" ", 1) for line in inflected)}


def blanks_in(text):
    return [
        (name, form_of(spec)) for _, name, spec, _ in Formatter().parse(text) if name is not None
    ]


def faults_of(message, translation, plural_form=0):
    """A plural's first form answers to the English singular, and may use what either has."""
    allowed = {name for text in originals(message) for name, _ in blanks_in(text)}
    wanted = blanks_in(originals(message)[min(plural_form, 1)])
    if message.pluralizable:
        allowed.add("count")
        wanted = [(name, form) for name, form in wanted if name != "count"]
    for line in lines_of(translation).values():
        found = blanks_in(line)
        if not {name for name, _ in wanted} <= {name for name, _ in found} <= allowed:
            yield "other blanks"
        for name, form in wanted:
            styles = {one.style for other, one in found if other == name}
            if form.style not in FREE_STYLES and form.style not in styles:
                yield f"{name} has lost its style"
        if Counter(ELEMENT.findall(line)) != Counter(ELEMENT.findall(originals(message)[0])):
            yield "other elements"


def test_no_text_of_the_source_is_missed():
    """Babel passes over a `say` that stands within another."""
    files = (file for folder in ("game", "web") for file in (ROOT / folder).rglob("*.py"))
    trees = (ast.parse(file.read_bytes()) for file in files if COMMAND_LINE not in file.parents)
    calls = (node for tree in trees for node in ast.walk(tree) if is_saying(node))
    said = {call.args[1 if name_called(call) == "say_as" else 0].value for call in calls}
    missed = said - {originals(message)[0] for message in english()}
    assert [text for text in missed if not re.fullmatch(r"\{[^{}]*\}", text)] == []


@every_catalog
def test_every_text_has_a_current_translation(file):
    wanted = {(message.context, originals(message)) for message in english()}
    done = {(one.context, originals(one)) for one in messages(file) if is_done(one)}
    assert sorted(wanted - done, key=str) == [], "To be translated. See docs/languages.md."
    assert sorted(done - wanted, key=str) == [], "No longer in the source."


@every_catalog
def test_a_translation_has_its_texts_blanks_and_elements(file):
    faults = [
        (translation, fault)
        for message in messages(file)
        for plural_form, translation in enumerate(translations(message))
        for fault in faults_of(message, translation, plural_form)
    ]
    assert faults == []


@pytest.mark.parametrize(
    ("text", "translation", "fault"),
    [
        ("Play the {card}", "Juega la carta", "other blanks"),
        ("Play the {card}", "Juega {carta}", "other blanks"),
        ("Column {column}", "Columna {column}\n@la la columna", "other blanks"),
        ("{count} {card:ranks}", "{count} {card}", "card has lost its style"),
        ("<1>Tap</1> a card", "Toca una carta", "other elements"),
    ],
)
def test_each_kind_of_fault_is_found(text, translation, fault):
    assert list(faults_of(Message(text), translation)) == [fault]


@every_catalog
def test_every_inflection_that_is_asked_for_is_defined_and_for_all_ranks_alike(file):
    entries = [(one, lines_of(text)) for one in messages(file) for text in translations(one)]
    defined = {name for _, lines in entries for name in lines}
    blanks = (blank for _, lines in entries for line in lines.values() for blank in blanks_in(line))
    assert {form.inflection for _, form in blanks} - defined == set()
    ranks = [frozenset(lines) for message, lines in entries if message.context == "rank"]
    assert (len(ranks), len(set(ranks))) == (13, 1)


@every_catalog
def test_each_of_a_languages_letters_for_typing_gives_its_card(file):
    language = read_catalog(file).language
    courts = language.text("J Q K", "letters for typing: jack, queen, king").split()
    suits = language.text("C D H S", "letters for typing: clubs, diamonds, hearts, spades").split()
    typed = [court.split("/")[0] + suit.split("/")[0] for court in courts for suit in suits]
    with speaking(language):
        assert in_notation(" ".join(typed)).split() == [r + s for r in "JQK" for s in "CDHS"]


@every_catalog
@pytest.mark.parametrize("family", FAMILIES)
def test_what_the_command_line_prints_is_read_alike_in_every_language(file, family):
    dealt = numbered(FAMILIES[family].rule_sets[-1], 24)
    texts = format_deal(dealt), format_position(dealt.game, dealt.diagram)
    with speaking(read_catalog(file).language):
        found = [read_pasted(DEFAULT, text).deal for text in texts]
    assert [(one.game, one.diagram) for one in found] == [(dealt.game, dealt.diagram)] * 2


@cache
def phrases_of_games(family):
    """Of seeded games: every few hints, and the reviews."""
    names = [f"{FAMILIES[family].default.name}/{number}" for number in (1, 2, 3)]
    sessions = [played("careless", name) for name in names]
    views = (one.view(cursor) for one in sessions for cursor in range(0, one.cursor, 5))
    found = [*map(hint, views), *(reviewed("careless", name) for name in names)]
    return list(dict.fromkeys(phrases_in(found)))


def phrases_in(value):
    if isinstance(value, Phrase):
        yield value
    elif isinstance(value, tuple | list):
        yield from (found for part in value for found in phrases_in(part))
    elif hasattr(value, "__dataclass_fields__"):
        yield from phrases_in([getattr(value, name) for name in value.__dataclass_fields__])


class Strict(Language):
    """A card that lacks an inflection would lose its article without a sign."""

    def forms(self, text, context="", *plural):
        forms = super().forms(text, context, *plural)
        return _RankForms(forms) if context == "rank" else forms


class _RankForms(dict):
    def __contains__(self, inflection):
        return bool(self[inflection])


@pytest.mark.slow
@pytest.mark.parametrize("family", FAMILIES)
def test_hints_and_reviews_hold_no_english_in_a_made_up_language(family):
    with speaking(made_up_catalog("xx").language):
        texts = [Voice(cards).render(one) for one in phrases_of_games(family) for cards in CardsAs]
    assert len(texts) > 60
    assert [text for text in texts if re.search("[a-z]", text)] == []


@pytest.mark.slow
@every_catalog
@pytest.mark.parametrize("family", FAMILIES)
def test_hints_and_reviews_come_out_whole(file, family):
    catalog = read_catalog(file)
    with speaking(Strict(catalog.texts, catalog.plurals)):
        texts = [Voice(cards).render(one) for one in phrases_of_games(family) for cards in CardsAs]
    debris = r"[][{}@]| / |  | [,.]|\.\.|\bthe\b|\b(\w{2,3}) \1 [\dAJQK]+[♣♦♥♠]"
    assert [text for text in texts if re.search(debris, text)] == []
