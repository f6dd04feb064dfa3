"""A deal as people type or paste it: 52 cards in reading order, or PySolFC's board text."""

import re
import unicodedata

from ..cards import Card, parse_card, plain_notation, whole_deck
from ..deal import Deal
from ..errors import InputError, NotationError
from ..rules import AnyGame
from ..wording.language import say, say_count

SIZE_LIMIT = 64 * 1024

_WORD = re.compile(r"""[^\s,;:.|<>()\[\]"'“”‘’]+""")
_CARD = r"[A2-9TJQK][CDHS]"
_TALON = re.compile(r"""[\s"']*talon\s*:""", re.IGNORECASE)
# PySolFC's line for empty foundations, and the fence round text copied from a chat.
_SAYS_NOTHING = re.compile(r"\s*(foundations\s*:(\s*[CDHS]-0)*|```[a-z]*)\s*", re.IGNORECASE)


def check_size(text: str) -> None:
    if len(text) > SIZE_LIMIT or len(text.encode(errors="replace")) > SIZE_LIMIT:
        raise InputError(
            say("The text of one deal may be at most {limit} kB.", limit=SIZE_LIMIT // 1024)
        )


def parse_typed(game: AnyGame, text: str) -> Deal:
    check_size(text)
    piles: list[list[Card]] = []
    talon: list[Card] | None = None
    for number, line in enumerate(_plain_text(text).splitlines(), 1):
        if label := _TALON.match(line):
            talon = (talon or []) + _cards(line[label.end() :], number)
        elif not _SAYS_NOTHING.fullmatch(line) and (cards := _cards(line, number)):
            piles.append(cards)
    if not piles and not talon:
        raise InputError(say("There are no cards here. Give all 52, such as AS 10H 7♦ …"))
    layout = whole_deck([card for pile in (*piles, talon or []) for card in pile])
    if talon is not None:
        _check_board(game, piles)
    return Deal(game, layout)


def _plain_text(text: str) -> str:
    """Copying from a page or a file brings along marks such as zero-width spaces."""
    narrow = unicodedata.normalize("NFKC", text)  # East Asian keyboards type wide letters
    return "".join(char for char in narrow if unicodedata.category(char) != "Cf")


def _cards(line: str, number: int) -> list[Card]:
    cards: list[Card] = []
    for word in _WORD.findall(re.sub(r" (?=[♣♦♥♠♧♢♡♤])", "", line)):
        joined = plain_notation(word)
        names = re.findall(_CARD, joined) if re.fullmatch(f"({_CARD})+", joined) else [word]
        try:
            cards += map(parse_card, names)
        except NotationError as error:
            raise NotationError(say("Line {line}: {fault}", line=number, fault=error)) from None
    return cards


def _check_board(game: AnyGame, piles: list[list[Card]]) -> None:
    """Board text has a line for each column, so a card on the wrong line can be caught."""
    sizes = next((size for size in game.shape.values() if isinstance(size, tuple)), None)
    if sizes is None:
        raise InputError(
            say("Text with a “Talon:” line has columns, and {game} has none.", game=game.title)
        )
    if len(piles) != len(sizes):
        raise InputError(
            say_count(
                "The board needs {count} column line, but has {found}.",
                "The board needs {count} column lines, but has {found}.",
                len(sizes),
                found=len(piles),
            )
        )
    for column, (pile, size) in enumerate(zip(piles, sizes, strict=True), 1):
        if len(pile) != size:
            raise InputError(
                say_count(
                    "Column {column} needs {count} card, but has {found}.",
                    "Column {column} needs {count} cards, but has {found}.",
                    size,
                    column=column,
                    found=len(pile),
                )
            )
