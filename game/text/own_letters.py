"""Cards typed with the letters of the player's language, such as `DP` for the dame de pique.

A text that has none of those stays as it is, so the notation reads the same in every language.
"""

import re
from itertools import product

from ..cards import RANKS, SUIT_SIGNS, SUITS
from ..errors import NotationError, quoted
from ..phrase import NOTHING, Phrase, say, say_as
from .typed_cards import is_card

_COURTS = say_as("letters for typing: jack, queen, king", "J Q K")
_SUITS = say_as("letters for typing: clubs, diamonds, hearts, spades", "C D H S")

_WORD = re.compile(r"[^\s,;|()\[\]<>]+")
_SUIT_FIRST = re.compile(f"[{SUITS}{SUIT_SIGNS}]([{RANKS}]|10)")


def own_ranks() -> dict[str, str]:
    """The notation's letter for each of the language's own."""
    return _own(_COURTS, "JQK")


def _own_suits() -> dict[str, str]:
    return _own(_SUITS, SUITS)


def _own(letters: Phrase, notation: str) -> dict[str, str]:
    """A catalog may give several for one, as in `Co/C`."""
    pairs = zip(str(letters).upper().split(), notation, strict=True)
    return {own: letter for some, letter in pairs for own in some.split("/") if own != letter}


def letters_on_offer() -> Phrase:
    if not (own_ranks() or _own_suits()):
        return NOTHING
    return say(
        "You may write J Q K as {courts}, and ♣ ♦ ♥ ♠ as {suits}.",
        courts=_first_of_each(_COURTS),
        suits=_first_of_each(_SUITS),
    )


def _first_of_each(letters: Phrase) -> str:
    return " ".join(some.partition("/")[0] for some in str(letters).split())


def in_notation(text: str) -> str:
    """Raises where a letter could stand for two suits."""
    ranks = {**{rank: rank for rank in (*RANKS, "10")}, **own_ranks()}
    suits = {**{suit: suit for suit in (*SUITS, *SUIT_SIGNS, "")}, **_own_suits()}
    spelt = {rank + suit: (rank, suit) for rank, suit in product(ranks, suits)}
    lines = [_split(line) for line in text.splitlines(keepends=True)]
    lines = [
        (label, rest) if _is_of_cards(rest, spelt) else (label + rest, "") for label, rest in lines
    ]
    words = {word for _, rest in lines for word in _WORD.findall(rest.upper())}
    # `DT` is also the ten of diamonds, to someone who writes the suit first.
    is_suit_first = any(_SUIT_FIRST.fullmatch(word) for word in words - spelt.keys())
    own = {
        word for word in words & spelt.keys() if not is_card(word) or _SUIT_FIRST.fullmatch(word)
    }
    if is_suit_first or not own:
        return text
    settled = {suits[spelt[word][1]] for word in own if spelt[word][1] not in SUITS}

    def respelt(found: re.Match[str]) -> str:
        if not (card := spelt.get(found[0].upper())):
            return found[0]
        rank, suit = card
        if _is_unsure(suit) and not (suit in _own_suits() and suit in settled):
            fault = say(
                "The suit of {card} is not clear. Write ♣ ♦ ♥ ♠ as {suits}.",
                card=quoted(found[0]),
                suits=_first_of_each(_SUITS),
            )
            raise NotationError(fault)
        return f"{ranks[rank]}{suits[suit]}"

    return "".join(label + _WORD.sub(respelt, rest) for label, rest in lines)


def _split(line: str) -> tuple[str, str]:
    """Into its label and what may be cards. Spider's finished suits are given by their letters."""
    label, colon, rest = line.rpartition(":")
    if colon and set(rest.upper().split()) <= set(SUITS):
        return line, ""
    return label + colon, rest


def _is_of_cards(line: str, spelt: dict[str, tuple[str, str]]) -> bool:
    """Words such as `de` and `ao` are cards only among others."""
    words = _WORD.findall(line.upper())
    return 2 * sum(word in spelt or is_card(word) for word in words) > len(words)


def _is_unsure(suit: str) -> bool:
    """Whether it is one of the notation's letters, and begins another suit's in the language."""
    others = (own for own, letter in _own_suits().items() if letter != suit)
    return suit in tuple(SUITS) and any(own.startswith(suit) for own in others)
