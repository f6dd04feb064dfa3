"""A phrase keeps its values until it is rendered, and a translation reaches every word of it."""

import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game import phrase
from game.advice import hint
from game.cards import UNSEEN
from game.catalog import FAMILIES
from game.language import Language
from game.moves import Move
from game.phrase import (
    NOTHING,
    CardLabel,
    CardsAs,
    Voice,
    joined,
    paragraph,
    say,
    say_count,
    with_commas,
)
from game.session import Session
from tests.game.coach.games import played, reviewed
from tests.games import cards, deal

TEN, KING, OTHER_KING = cards("TS KH KC")


class Shouting(Language):
    """A language in which all but the blanks is in capitals."""

    def forms(self, *message):
        text = super().forms(*message)[""]
        return {"": re.sub(r"(\{.*?\})|[a-z]", lambda found: found[1] or found[0].upper(), text)}


@pytest.mark.parametrize(
    ("text", "value", "expected"),
    [
        ("{it:words}", 3, "three"),
        ("{it:words}", 13, "13"),
        ("{it:words}", 0, "0"),
        ("{it:capital}", 12, "Twelve"),
        ("{it:,}", 1200, "1,200"),
        ("{it}", TEN, "10♠"),
        ("{it}", UNSEEN, "??"),
        ("{it:name}", KING, "king of hearts"),
        ("{it:name}", UNSEEN, "hidden card"),
        ("{it:rank}", KING, "king"),
        ("{it:ranks}", TEN, "tens"),
        ("{it}", (TEN,), "10♠"),
        ("{it}", (TEN, KING, OTHER_KING), "10♠, K♥ and K♣"),
        ("{it}", joined(" ", (TEN, KING)), "10♠ K♥"),
        ("{it}", with_commas([say("one"), "", "2"]), "one, 2"),
        ("{it}", Move(TEN, "F"), "TS-F"),
        ("{it:sentence}", say("Yes"), "Yes."),
        ("{it:sentence}", say("Wait…"), "Wait…"),
        ("{it:capital}.", say("it takes the {card}", card=KING), "It takes the K♥."),
        ("{it}", "{typed} K♥", "{typed} K♥"),
    ],
)
def test_a_text_says_in_which_form_it_wants_a_value(text, value, expected):
    assert str(say(text, it=value)) == expected


@pytest.mark.parametrize(
    ("way", "expected"),
    [
        (CardsAs.LABELS, "Put the 10♠ on the K♥, by the king of clubs."),
        (CardsAs.NAMES, "Put the 10 of spades on the king of hearts, by the king of clubs."),
        (CardsAs.RANKS, "Put the 10 on the king, by the king."),
    ],
)
def test_a_voice_names_cards_in_its_own_way(way, expected):
    said = say("Put the {a} on the {b}, by the {c:name}.", a=TEN, b=KING, c=OTHER_KING)
    assert Voice(way).render(said) == expected


def test_by_ranks_a_second_card_of_a_rank_is_the_other_one():
    voice = Voice(CardsAs.RANKS)
    assert voice.render(say("Play the {card}", card=KING)) == "Play the king"
    run = joined(" ", (KING, OTHER_KING))
    reason = say("Not the {b}: the {a} begins {run}.", a=KING, b=OTHER_KING, run=run)
    assert voice.render(reason) == "Not the other king: the king begins king king."


def test_each_card_is_a_piece_of_its_own_but_text_that_looks_like_one_is_not():
    listed = say("{cards}", cards=(TEN, KING, OTHER_KING))
    said = say("{name}: {words:capital} {last:sentence}", name="Q♦", words=listed, last=KING)
    pieces = Voice().pieces(said)
    assert "".join(pieces) == "Q♦: 10♠, K♥ and K♣ K♥."
    assert [one.card for one in pieces if isinstance(one, CardLabel)] == [
        TEN,
        KING,
        OTHER_KING,
        KING,
    ]
    assert not any(isinstance(one, CardLabel) for one in Voice(CardsAs.RANKS).pieces(said))


GERMAN = Language(
    {
        "Take the {card}": ["{card:Den} nehmen"],
        "Take the {cards}": ["Nimm {cards:den}"],
        "Take {thing}": ["Nimm {thing:den}"],
        "the last {card}": ["der letzte {card}\n@den den letzten {card:rank bloß}"],
        "{rank} of {suit}": ["{suit}-{rank}"],
        "{some} and {last}": ["{some} und {last}"],
        "One card": ["{count:Eine} Karte", "{count:Eine} Karten"],
        "hearts": ["Herz"],
        "number\x04one": ["eins\n@eine eine"],
        "number\x04two": ["zwei"],
        "rank\x0410": ["10\n@den die [10] / die andere [10]"],
        "rank\x04jack": ["Bube\n@den den [Buben] / den anderen [Buben]\n@bloß Buben"],
    },
    plurals="10" + "1" * 198,
)
JACK, OTHER_JACK = cards("JH JS")


@pytest.mark.parametrize(
    ("said", "voice", "expected"),
    [
        (say("Take the {card}", card=JACK), CardsAs.LABELS, "Den J♥ nehmen"),
        (say("Take the {card}", card=TEN), CardsAs.LABELS, "Die 10♠ nehmen"),
        (say("Take the {card}", card=JACK), CardsAs.NAMES, "Den Herz-Buben nehmen"),
        (say("Take the {cards}", cards=(JACK, TEN)), CardsAs.LABELS, "Nimm den J♥ und die 10♠"),
        (
            say("Take the {cards}", cards=(JACK, OTHER_JACK)),
            CardsAs.RANKS,
            "Nimm den Buben und den anderen Buben",
        ),
        (say("Take {thing}", thing=JACK.name), CardsAs.LABELS, "Nimm den Herz-Buben"),
        (
            say("Take {thing}", thing=say("the last {card}", card=JACK)),
            CardsAs.LABELS,
            "Nimm den letzten Buben",
        ),
        (say_count("One card", "{count:capital} cards", 1), CardsAs.LABELS, "Eine Karte"),
        (say_count("One card", "{count:capital} cards", 2), CardsAs.LABELS, "Zwei Karten"),
        (say_count("One card", "{count:capital} cards", 1201), CardsAs.LABELS, "1201 Karten"),
        (say_count("One suit", "{count} suits", 2), CardsAs.LABELS, "2 suits"),
    ],
)
def test_a_translation_inflects_cards_numbers_and_phrases(said, voice, expected, monkeypatch):
    monkeypatch.setattr(phrase, "language", GERMAN)
    assert Voice(voice).render(said) == expected


def test_an_inflected_card_is_still_a_label_of_its_own(monkeypatch):
    monkeypatch.setattr(phrase, "language", GERMAN)
    pieces = Voice().pieces(say("Take the {card}", card=JACK))
    assert [one.card for one in pieces if isinstance(one, CardLabel)] == [JACK]


def test_a_count_picks_the_text():
    said = [say_count("One card", "{count:capital} cards", count) for count in (1, 2)]
    assert list(map(str, said)) == ["One card", "Two cards"]


def test_a_paragraph_leaves_out_what_is_empty():
    assert str(paragraph([say("One."), NOTHING, None, say("Two.")])) == "One. Two."
    assert not paragraph([NOTHING])


def test_phrases_are_equal_by_text_and_blanks_and_survive_a_pickle():
    said = paragraph([say("Play the {card}.", card=TEN), say_count("{count}", "{count}!", 2)])
    copy = pickle.loads(pickle.dumps(said))
    assert (copy, hash(copy), str(copy)) == (said, hash(said), "Play the 10♠. 2!")
    assert say("Play the {card}.", card=TEN) != say("Play the {card}.", card=KING)


@pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
def test_a_translation_reaches_every_word_of_a_hint_and_a_theme(family, monkeypatch):
    advice = hint(Session(deal(f"{family.default.name}/1")).view())
    english = advice.title, advice.reason
    assert not any(text.isupper() for text in english)
    monkeypatch.setattr(phrase, "language", Shouting())
    assert (advice.title, advice.reason) == tuple(text.upper() for text in english)
    assert all(str(words).isupper() for theme in family.themes for words in theme[1:])


@pytest.mark.parametrize("name", ["tripeaks/1", "tripeaks/2", "pyramid/1", "pyramid-open/1"])
def test_a_translation_reaches_every_word_of_a_game(name, monkeypatch):
    session, found = played("careless", name), reviewed("careless", name)
    hints = [hint(session.view(cursor)) for cursor in range(0, session.cursor, 4)]
    monkeypatch.setattr(phrase, "language", Shouting())
    texts = [found.summary, found.books, found.takeaway, *found.facts]
    texts += [note.reason + note.teaser + note.hindsight for note in found.notes + found.remarks]
    texts += [advice.title + advice.reason for advice in hints]
    assert [text for text in texts if not text.isupper()] == []


def test_nothing_is_rendered_at_import():
    script = """
import importlib, pkgutil, game.phrase
game.phrase.language = None
import web.games, web.names, web.saves.backup
for module in pkgutil.walk_packages(game.__path__, "game."):
    if module.name != "game.__main__":
        importlib.import_module(module.name)
"""
    subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], check=True)
