"""The words of a line, and what the reader makes of those that are no cards."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from ...cards import Card, Cards
from ...errors import NotationError, quoted
from ...phrase import say
from ...rules import AnyGame
from ..typed_cards import is_card, typed_card

TABLE, COLUMN, ROW = "table", "column", "row"
STOCK, PACK, WASTE = "stock", "pack", "waste"

_LABELS = {
    TABLE: "table|tableau|board|layout|peaks?|pyramid|columns|piles|rows|line",
    COLUMN: "column|col|pile|stack",
    ROW: "row",
    STOCK: "stock|stockpile|talon|draw|drawpile|hand|reserve",
    PACK: "deck|pack",
    WASTE: "waste|wastepile|discards?|foundations?|current",
}
_ENDS = {
    "T": "top|next|front|faceup",
    "B": "bottom|back",
    "F": "first|start|left",
    "L": "last|end|right",
    "BT": "reversed?|backwards?",
}
"""Words for a pile's ends: its Top and Bottom, and the First and Last card as it is written."""
_FILLER = (
    "cards?|of|to|the|is|on|in|it|order|turned|drawn|dealt|face|up|down|[ud]|hidden|none|empty"
    "|unknown|unseen|playable|exposed|buried|base"
)

_RANK = "10|[a2-9tjqk]"
_SUIT_SIGN = "[♣♦♥♠♧♢♡♤]"
_SUIT_NAME = "(?=club|diamond|heart|spade)"
_SIGNS = r"""\s,;:.|<>()\[\]{}"'“”‘’`+*^!=/\\_~%•·…\-–—←-⇿─-╿"""
_WORD = re.compile(f"[^{_SIGNS}]+")

_NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine")

_REWRITES = (
    # A card in two or three words: `7 ♥`, `ten of clubs`.
    (rf"\s(?={_SUIT_SIGN}(?!{_RANK}))", ""),
    *((rf"\b{word}(?=\sof\s{_SUIT_NAME})", str(rank)) for rank, word in enumerate(_NUMBERS, 2)),
    (
        rf"\b(10|[2-9]|a|t|j|q|k)(?:ce|en|ack|ueen|ing)?\s(?:of\s)?{_SUIT_NAME}(.)\w+",
        r"\1\2",
    ),
    # A label in one word: `Column 3`, `3)`, `draw pile`.
    (r"\b(column|col|pile|stack|row|peak|foundation)\s?#?(\d\d?)\b", r"\1\2 "),
    (r"\btableau(?:\s(?=\d\s?:))?(\d)", r"col\1"),
    (r"^\W*c1\W+c2\W+c3\W+c4\W+c5\W+c6\W+c7\W*$", ""),
    (r"^:", "line:"),  # as PySolFC begins a column
    (r"^(?:[crt]|#)?(\d\d?)(?:\s?[:=]|([.)])(?!.*\d\2))", r"line\1:"),
    (r"^(?:(?:column|col|pile)\s)?[a-g]\s?:|^\d(st|nd|rd|th)\s", ":"),
    (r"\b(draw|stock|waste|discard)\spile", r"\1"),
    (r"^(open|up|start|starter|starting|base)\s?card(?=\W+\w{1,3}\W*$)", "waste"),
    (r"\bface.?up", "faceup"),
    # What would pass for a card: counts, `as dealt`, PySolFC's empty foundations.
    (r"\b\d\d?\s?(cards?|columns|rows|hidden|face.?down)\b|\(\d+\)(?=\s?:)", ""),
    (
        r"\b(draw|turn)(count)?\W{0,2}[13]\b(?!,?\s\w{1,2}\b)|\bas\s(?=[a-z]{4})(?=dealt|drawn|turned)",
        "",
    ),
    (r"\b[cdhs]-0\b|\b_[cdhs]\b", ""),
    (r"\b([cdhs])-([a2-9tjqk])\b(?=(\s[cdhs]-.){0,3}\s*$)", r"\2\1"),
)


class TypedWord(NamedTuple):
    text: str
    marks: frozenset[str] = frozenset()
    is_aside: bool = False
    """Whether it stands in brackets or before a colon, where any word may."""
    starts_group: bool = False
    """Whether it follows a sign that stands for a line break."""
    gap: str = ""

    @property
    def label(self) -> str:
        return _meaning(_LABELS, self.text.rstrip("0123456789"))

    @property
    def number(self) -> int | None:
        """The 3 of `Column 3`."""
        found = re.fullmatch(r"\D+([0-9]{1,2})", self.text)
        return int(found[1]) if found else None

    @property
    def end(self) -> str:
        return _meaning(_ENDS, self.text)

    @property
    def is_known(self) -> bool:
        return bool(self.label or self.end or re.fullmatch(_FILLER, self.text.lower()))


def plain_text(text: str) -> str:
    """Copying from a page or a file brings along marks such as zero-width spaces."""
    narrow = unicodedata.normalize("NFKC", text)  # East Asian keyboards type wide letters
    visible = "".join(char for char in narrow if unicodedata.category(char) != "Cf")
    return re.sub("[\ufe0e\ufe0f]", "", visible)  # the choice of emoji or text


def has_joined_ranks(text: str) -> bool:
    """As in `K2K47A5`. Only then is `38` two cards."""
    return bool(re.search(rf"(?i)(?<!\w)(?=\d{{0,52}}[atjqk])({_RANK}|[0?]){{5}}", text))


def words_of(line: str, *, joins_ranks: bool = False) -> Iterator[TypedWord]:
    """Cards that are written with nothing between them come apart."""
    if not (line := re.sub(r"\s+", lambda gap: " " if gap[0] == " " else "\t", line.strip())):
        return
    for pattern, replacement in _REWRITES:
        line = re.sub(pattern, replacement, line, flags=re.IGNORECASE)
    card = rf"(?:{_RANK})(?:[cdhs]|{_SUIT_SIGN})|" + (rf"{_RANK}|[0?]" if joins_ranks else r"\?\?")
    divider = line.find("|") if line.count("|") == 1 else len(line)
    parting, last_colon = _parting_sign(line), line.rfind(":")
    depth = end = 0
    for found in _WORD.finditer(line):
        text, gap, end = found[0], line[end : found.start()], found.end()
        for sign in gap:
            depth = max(0, depth + (sign in "<([{") - (sign in ">)]}"))
        marks = {
            "brackets": depth,
            "sign": gap.endswith(tuple("+*^"))
            or re.match(r"[+*^!']|\s?(<-|←)", line[end : end + 3]),
            "minus": gap.endswith("-"),
            "divider": divider < end,
            "lower": text[-1].islower(),
        }
        word = TypedWord(
            text, frozenset(filter(marks.get, marks)), bool(depth) or end <= last_colon
        )
        pieces = re.findall(card, text, re.IGNORECASE)
        for at, piece in enumerate(pieces if "".join(pieces) == text else [text]):
            before = "" if at else gap
            yield word._replace(text=piece, starts_group=parting in before, gap=before)


def _parting_sign(line: str) -> str:
    """A whole table in one line may have a sign where its lines would end: `4D / 3D 9S / …`."""
    is_long = len(_WORD.findall(line)) >= 28
    return next((sign for sign in "/;|]," if is_long and 3 <= line.count(sign) <= 12), "\n")


def _meaning(vocabulary: dict[str, str], text: str) -> str:
    return next((key for key, words in vocabulary.items() if re.fullmatch(words, text.lower())), "")


def loose_cards(text: str, game: AnyGame) -> Cards:
    """A few cards typed in a row. Where suits do not matter, a rank alone stands for its club."""
    words = words_of(plain_text(text), joins_ranks=not game.suits_matter)
    return tuple(_card(word.text, game) for word in words)


def _card(word: str, game: AnyGame) -> Card:
    spelled = "10" if word == "0" else word  # as on the keyboard
    card = typed_card(spelled, "") if is_card(spelled) else None
    if card and card.rank and (card.suit is not None or not game.suits_matter):
        return Card(card.rank, card.suit or 0)
    fault = say("{text} is not a card. Write ranks, such as 7 Q 10.", text=quoted(word))
    if game.suits_matter:
        fault = say("{text} is not a card. Write a rank and a suit, such as 7H.", text=quoted(word))
    raise NotationError(fault)
