"""From text to lines of cards, each with what the words around it say. It knows no game."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from ...cards import RANKS, plain_notation
from ...wording.language import say
from ..typed_cards import TypedCard, is_card, typed_card

TABLE, COLUMN, ROW = "table", "column", "row"
STOCK, DECK, WASTE, FOUNDATION = "stock", "deck", "waste", "foundation"

_LABELS = {
    word: label
    for label, words in {
        TABLE: "table|tableau|board|layout|peak|peaks|pyramid|columns|piles|rows",
        COLUMN: "column|col|pile|stack",
        ROW: "row",
        STOCK: "stock|stockpile|talon|drawpile",
        DECK: "deck",
        WASTE: "waste|wastepile|discard|discards",
        FOUNDATION: "foundation|foundations",
    }.items()
    for word in words.split("|")
}
_ENDS = {
    word: letters
    for letters, words in {
        "T": "top|next|front",
        "B": "bottom|back",
        "F": "first|start|left",
        "L": "last|end|right",
        "BT": "reverse|reversed|backwards",
    }.items()
    for word in words.split("|")
}
"""Words for a pile's ends: its Top and Bottom, and the First and Last card as it is written."""

_FILLER = re.compile("cards?|of|to|the|is|on|face|up|down|hidden|none|empty")
_NUMBERED = r"\b(column|col|pile|stack|row|peak|foundation|tableau(?=\d| \d+ ?:)) ?#?(\d\d?)\b"
_REWRITES = (
    (r"(?<!\S)##(?![^\s,]| ?[a-z]{3})", "??"),
    (r"(^#|//|#(?!\d)|^```).*", ""),
    (r" (?=[♣♦♥♠♧♢♡♤])", ""),
    (_NUMBERED, r"\1\2 "),
    (r"^[ct]?(\d\d?)(?: ?:|([.)])(?!.*\2))", r"line\1:"),
    (r"\b(draw) (pile)", r"\1\2"),
    (r"\b\d\d? ?(cards?|columns|rows|hidden|face.?down)\b|\(\d+\)(?= ?:)", ""),  # counts
    (r"\bas (dealt|drawn|turned)", r"\1"),  # not the ace of spades
    (r"\b[cdhs]-0\b", ""),  # PySolFC's foundations
    (r"\b([cdhs])-([a2-9tjqk])\b(?=( [cdhs]-.)* *$)", r"\2\1"),
)
_SIGNS = r"""\s,;:.|<>()\[\]{}"'“”‘’`+*^!=/\\_~•·…\-–—←-⇿─-╿"""
_TOKEN = re.compile(rf"[^{_SIGNS}]+|\S")
_WORD = re.compile(rf"[^{_SIGNS}]+")
_SUITED = r"(?:10|[a2-9tjqk])[cdhs♣♦♥♠♧♢♡♤]"
_RANK = r"10|[a2-9tjqk?]"


@dataclass
class TypedLine:
    """A line of the text, or the part of one that a label begins."""

    number: int
    label: str = ""
    index: int | None = None
    """The 3 of `Column 3:`."""
    cards: list[TypedCard] = field(default_factory=list)
    ends: list[tuple[str, int]] = field(default_factory=list)
    """Each of `_ENDS` that stands here, with the number of cards before it."""


class _Word(NamedTuple):
    text: str
    marks: frozenset[str]
    is_remark: bool
    """Whether it stands in brackets or before a colon, where any word may."""


def plain_text(text: str) -> str:
    """Copying from a page or a file brings along marks such as zero-width spaces."""
    narrow = unicodedata.normalize("NFKC", text)  # East Asian keyboards type wide letters
    visible = "".join(char for char in narrow if unicodedata.category(char) != "Cf")
    return re.sub("[\ufe0e\ufe0f]", "", visible)  # the choice of emoji or text


def read_lines(text: str) -> list[TypedLine]:
    """Titles, comments and counts are left out."""
    text = plain_text(text)
    are_ranks_joined = bool(re.search(rf"(?i)(?<!\w)(?=\d*[atjqk])({_RANK}){{7}}", text))
    joined = _RANK if are_ranks_joined else rf"{_SUITED}|\?\?"
    lines = []
    for number, line in enumerate(text.splitlines(), 1):
        words = list(_words(_rewritten(line), joined))
        if not _is_prose(words):
            lines += _labelled(number, words)
    return _without_counts(lines)


def _rewritten(line: str) -> str:
    line = " ".join(line.split())
    if re.match("#|//", line):  # A comment may be just a label, such as `# stock, top last`.
        words = _WORD.findall(bare := line.lstrip("#/").lower())
        if sum(word in _LABELS for word in words) == 1 and all(map(_is_known, words)):
            return bare
    for pattern, replacement in _REWRITES:
        line = re.sub(pattern, replacement, line, flags=re.IGNORECASE)
    return line


def _words(line: str, joined: str) -> Iterator[_Word]:
    """Cards that are written with nothing between them come apart."""
    divider = re.search(r"\|" if line.count("|") == 1 else r" -\w", line)
    last_colon, depth = line.rfind(":"), 0
    for token in _TOKEN.finditer(line):
        text, (start, end) = token[0], token.span()
        depth = max(0, depth + (text in "<([{") - (text in ">)]}"))
        if not _WORD.match(text):
            continue
        marks = {
            "brackets": depth,
            "sign": {line[start - 1 : start], line[end : end + 1]} & set("+*^"),
            "divider": divider and divider.start() < start,
            "lower": text.islower() or text[-1].islower(),
        }
        word = _Word(text, frozenset(filter(marks.get, marks)), bool(depth) or end <= last_colon)
        pieces = re.findall(joined, text, re.IGNORECASE)
        is_joined = "".join(pieces) == text and not _is_known(text)
        yield from (word._replace(text=piece) for piece in (pieces if is_joined else [text]))


def _label_in(word: str) -> tuple[str, int | None] | None:
    if found := re.fullmatch(r"([a-z]+)(\d\d?)", word.lower()):
        name = COLUMN if found[1] == "tableau" else found[1]
        if name == "line" or name in _LABELS:
            return _LABELS.get(name, TABLE), int(found[2])
    return (_LABELS[word.lower()], None) if word.lower() in _LABELS else None


def _is_known(word: str) -> bool:
    return bool(_label_in(word) or word.lower() in _ENDS or _FILLER.fullmatch(word.lower()))


def _is_count(word: str) -> bool:
    return bool(re.fullmatch("[1-5][0-9]", word)) and int(word) > len(RANKS)


def _is_prose(words: list[_Word]) -> bool:
    """A title or a remark, in which `as` or `3` is no card."""
    if any(word.is_remark and _label_in(word.text) for word in words):
        return False
    cards = [word.text for word in words if is_card(word.text)]
    others = [word.text for word in words if not (is_card(word.text) or _is_known(word.text))]
    is_wordy = len(others) > 2 or any(len(word) > 2 and word.isalpha() for word in others)
    return is_wordy and len(others) + all(map(str.isdigit, cards)) > len(cards)


def _labelled(number: int, words: list[_Word]) -> list[TypedLine]:
    lines, count = [TypedLine(number)], 0
    runs = [list(run) for _, run in groupby(words, lambda word: is_card(word.text))]
    for run in runs:
        labels = [label for word in run if (label := _label_in(word.text))]
        if labels and lines[-1].cards and run is not runs[-1]:  # else it is `AH (waste)`
            lines.append(TypedLine(number))
        line = lines[-1]
        if labels and not line.label:
            numbered = [label for label in labels if label[1] is not None]
            line.label, line.index = (numbered or labels)[0]
        for word in run:
            if letters := _ENDS.get(word.text.lower()):
                line.ends.append((letters, len(line.cards)))
            elif is_card(word.text) or not _may_stand(word, line):
                count += 1
                where = say("line {line}, card {card}", line=number, card=count)
                line.cards.append(typed_card(word.text, where)._replace(marks=word.marks))
    return [line for line in lines if line.cards or line.label or line.ends]


def _may_stand(word: _Word, line: TypedLine) -> bool:
    """Whether a word that is no card is surely no slip for one."""
    if _is_count(word.text):
        return word.is_remark or not line.cards
    is_long = len(word.text) > 2 or not (line.cards or line.label)
    return _is_known(word.text) or (word.is_remark and word.text.isalpha() and is_long)


def _without_counts(lines: list[TypedLine]) -> list[TypedLine]:
    """A small number may be a rank or a count. The rest of the text tells which."""
    known = [card for line in lines for card in line.cards if card.rank]
    has_suits = 2 * sum(card.suit is not None for card in known) > len(known)
    filled = [line for line in lines if line.cards]
    has_too_many = sum(len(line.cards) for line in filled) > 4 * len(RANKS)
    expected = None
    for line, following in zip(filled, [*filled[1:], None], strict=False):
        texts = [card.text for card in line.cards]
        if has_suits and not line.label and all(text.isdigit() and int(text) for text in texts):
            line.cards = []
        elif has_suits and texts[0] == str(len(texts) - 1) != "0":
            del line.cards[0]
        elif has_too_many and following and line is not expected:
            if texts == [str(len(following.cards))]:
                line.cards, expected = [], following
    if not has_suits:
        _read_zeros_as_tens(lines)
    return lines


def _read_zeros_as_tens(lines: list[TypedLine]) -> None:
    """Among ranks of one character each, 0 is the ten."""
    texts = [plain_notation(card.text) for line in lines for card in line.cards]
    if "T" not in texts and texts.count("0") <= 4 and set(texts) - {"0"}:
        for line in lines:
            line.cards = [one._replace(rank=10) if one.text == "0" else one for one in line.cards]
