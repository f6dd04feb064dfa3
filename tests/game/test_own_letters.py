"""Cards may be typed with a language's own letters, and are never misread for that."""

import pytest

from game import phrase
from game.errors import InputError
from game.language import Language
from game.text.own_letters import in_notation, letters_on_offer
from game.text.pasted_deal import read_pasted
from tests.games import deal

LETTERS = {
    "de": ("B D K", "Kr/T Ka H P"),
    "es": ("J D R", "T D Co/C P"),
    "fr": ("V D R", "T Ca/K Co P"),
    "pt": ("V D R", "P O Co/C E"),
}


@pytest.fixture
def speak(monkeypatch):
    def switch(tag):
        courts, suits = LETTERS[tag]
        texts = {
            "letters for typing: jack, queen, king\x04J Q K": [courts],
            "letters for typing: clubs, diamonds, hearts, spades\x04C D H S": [suits],
        }
        monkeypatch.setattr(phrase, "language", Language(texts))

    return switch


@pytest.mark.parametrize(
    ("tag", "typed", "meant"),
    [
        ("de", "BH dp 10Ka KKr 7T D♥", "JH QS 10D KC 7C Q♥"),
        ("de", "7 B D K", "7 J Q K"),
        ("de", "Stock: B D", "Stock: J Q"),
        ("de", "BH 7H\nFoundations: D", "JH 7H\nFoundations: D"),
        ("es", "7T 8C RP DD", "7C 8H KS QD"),
        ("es", "7P 8Co", "7S 8H"),
        ("fr", "DT", "QC"),
        ("fr", "VCo, RK, ACa, 2x", "JH, KD, AD, 2x"),
        ("pt", "Jogo de ontem\nDE AO 2P 3C", "Jogo de ontem\nQS AD 2C 3H"),
    ],
)
def test_own_letters_are_read(speak, tag, typed, meant):
    speak(tag)
    assert in_notation(typed) == meant


@pytest.mark.parametrize("tag", LETTERS)
@pytest.mark.parametrize("text", ["7c QS td KD", "8C", "D7 DT DK H2", "Founds: H-5 D-0\nFC: 7C"])
def test_the_notation_is_left_alone(speak, tag, text):
    speak(tag)
    assert in_notation(text) == text


@pytest.mark.parametrize(
    ("tag", "typed"), [("es", "7P 8C"), ("fr", "7T 8C"), ("fr", "VC"), ("pt", "7E 8C")]
)
def test_a_c_that_could_be_two_suits_is_refused(speak, tag, typed):
    speak(tag)
    with pytest.raises(
        InputError, match=r"The suit of “.C” is not clear\. Write ♣ ♦ ♥ ♠ as \w+ \w+ Co \w"
    ):
        in_notation(typed)


def test_a_whole_deal_is_pasted_in_french(speak):
    dealt = deal("freecell/1")
    in_french = str.maketrans(
        {"J": "V", "Q": "D", "K": "R", "C": "T", "D": "Ca", "H": "Co", "S": "P"}
    )
    text = "\n".join(" ".join(map(str, pile)).translate(in_french) for pile in dealt.start.columns)
    assert not letters_on_offer()
    speak("fr")
    assert read_pasted(dealt.game, text).deal.layout == dealt.layout
    assert str(letters_on_offer()) == "You may write J Q K as V D R, and ♣ ♦ ♥ ♠ as T Ca Co P."
