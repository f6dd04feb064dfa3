"""From text to words, and to lines of cards, each with what the words around it say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from math import inf
from typing import NamedTuple

from ...cards import RANKS, Card, Cards
from ...errors import NotationError, quoted
from ...phrase import Words, say, with_commas
from ...positions import not_in_deck
from ...rules import AnyGame
from ..typed_cards import TypedCard, is_card, plain_text, typed_card

TABLE, COLUMN, ROW = "table", "column", "row"
STOCK, PACK, WASTE = "stock", "pack", "waste"

_LABELS = {
    TABLE: "table|tableau|board|layout|peaks?|pyramid|columns|piles|rows|line",
    COLUMN: "column|col|pile|stack",
    ROW: "row",
    STOCK: "stock|stockpile|talon|draw|drawpile|hand|reserve",
    PACK: "deck|pack",
    WASTE: "waste|wastepile|discards?|foundations?|current"
    "|founds?|home|finished|completed|(free|home)?cells|fc",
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
    (r"\btableau(?:\s(?=\d\d?\s?:))?(\d)", r"col\1"),
    (r"^\W*c1(\W+c\d\d?){6,9}\W*$", ""),
    (r"^(draw|deal)\s?#?\d\s?:(?=(\W+\w{1,3}\W?){10}$)", "stock:"),  # one of a stock's rows
    (r"^\W*(finished|completed)(\ssuits)?\W*0?\W*$", "finished:"),
    (r"^:", "line:"),  # as PySolFC begins a column
    (r"^(?:[crt]|#)?(\d\d?)(?:\s?[:=]|([.)])(?!.*\d\2))", r"line\1:"),
    (r"^(?:(?:column|col|pile)\s)?[a-j]\s?:|^\d(st|nd|rd|th)\s", ":"),
    (r"\b(draw|stock|waste|discard)\spile", r"\1"),
    (r"^(open|up|start|starter|starting|base)\s?card(?=\W+\w{1,3}\W*$)", "waste"),
    (r"\bface.?up", "faceup"),
    # What would pass for a card: counts, `as dealt`, PySolFC's empty foundations.
    (r"\b\d{1,3}\s?(cards?|columns|rows|hidden|face.?down)\b|\(\d+\)(?=\s?:)", ""),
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
    """A few cards typed in a row. Where a rank will do, it stands for that of the first suit."""
    words = words_of(plain_text(text), joins_ranks=not game.needs_suits)
    return tuple(_card(word.text, game) for word in words)


def _card(word: str, game: AnyGame) -> Card:
    spelled = "10" if word == "0" else word  # as on the keyboard
    card = typed_card(spelled, "") if is_card(spelled) else None
    if card and card.rank and (card.suit is not None or not game.needs_suits):
        named = Card(card.rank, game.suits_in_deck[0] if card.suit is None else card.suit)
        if named not in game.deck:
            raise NotationError(not_in_deck(game, named))
        return named
    fault = say("{text} is not a card. Write ranks, such as 7 Q 10.", text=quoted(word))
    if game.needs_suits:
        fault = say("{text} is not a card. Write a rank and a suit, such as 7H.", text=quoted(word))
    raise NotationError(fault)


_COMMENT = re.compile(r"^\s*(?:#(?!\d[:.)])|```)|//|/\*|#(?!\d)")
_HIDDEN = re.compile(r"(?<![^\s,])##(?![^\s,]|\s?[A-Za-z]{3})")  # a card's back, not a heading
_LABEL = re.compile(r"\W*(\w+\sof\s(the\s)?)?\w+\s?\d?\W*")  # `# stock`, `# top of stock`
_STOCK_FROM_BOTTOM = re.compile(r"(?m)^DrawCount:")  # a line of one solver's files
_LETTERS = re.compile(r"(?:[^\W\d]|\ufffd){3,}")  # a letter may have been lost in decoding
_MOST_NAMED = 3


@dataclass
class TypedLine:
    """A line of the text, or the part of one that a label begins."""

    number: int
    label: str = ""
    index: int | None = None
    """The 3 of `Column 3:`."""
    cards: list[TypedCard] = field(default_factory=list)
    ends: list[tuple[str, int]] = field(default_factory=list)
    """Each word for a pile's end that stands here, with the number of cards before it."""
    source: str = ""
    """The whole line, as it was typed."""


class TypedText(NamedTuple):
    lines: list[TypedLine]
    """Without titles, comments and counts."""
    stock_ends: str
    """What the remarks say of the stock's ends."""
    passed_over: dict[int, str]
    """By line: whatever was taken for a remark, though it is not marked as a comment."""


def read_lines(text: str, deck_size: int, first_line: int = 1) -> TypedText:
    sources = text.splitlines()
    parted = [(*_COMMENT.split(_HIDDEN.sub("??", line), 1), "") for line in sources]
    joins_ranks = any(has_joined_ranks(line) for line, *_ in parted)
    lines: list[TypedLine] = []
    ends = "TL" if _STOCK_FROM_BOTTOM.search(text) else ""
    written, passed_over = {}, {}
    for number, (line, comment, *_) in enumerate(parted, first_line):
        words, remark = list(words_of(line, joins_ranks=joins_ranks)), comment.strip("#")
        if any(map(str.isalnum, line)) and not _STOCK_FROM_BOTTOM.match(line):
            written[number] = line.strip()
        if start := _start_of_afterword(words):
            remark = passed_over[number] = " ".join(word.text for word in words[start:])
            words = words[:start]
        elif _is_prose(words):
            words, remark = [], line
        elif words or _LABEL.fullmatch(remark):  # `5S  # top` says as much as `5S top`.
            aside = list(words_of(remark))
            words += aside if all(word.is_known for word in aside) else []
        is_heading = line.rstrip().endswith(":") and not any(word.label for word in words)
        lines += [one for one in _labelled(number, words) if one.cards or not is_heading]
        if not ends and (
            ends := _ends_of_stock(remark, lines[-1].label if words and lines else "")
        ):
            written.pop(number, None)
            passed_over.pop(number, None)
    # A sentence below the last card labels nothing, however much it reads like a label.
    last = max((one.number for one in lines if one.cards), default=inf)
    below = {at for at, line in written.items() if at > last and len(line.split()) > 3}
    lines = [one for one in lines if one.number not in below]
    for one in _without_counts(lines, deck_size):
        one.source = sources[one.number - first_line]
        if one.cards or one.label or one.ends:
            written.pop(one.number, None)
    return TypedText(lines, ends, passed_over | written)


def told_as_passed_over(remarks: dict[int, str]) -> Words:
    if not remarks:
        return ""
    # Those that name the most cards are the likeliest to be missed.
    by_weight = sorted(remarks, key=lambda line: -sum(map(is_card, remarks[line].split())))
    named = [
        say("{text} (line {line})", text=quoted(remarks[line]), line=line)
        for line in sorted(by_weight[:_MOST_NAMED])
    ]
    if more := len(remarks) - len(named):
        return say(
            "Passed over: {remarks}, and {more} more.", remarks=with_commas(named), more=more
        )
    return say("Passed over: {remarks}.", remarks=with_commas(named))


def cards_of(lines: list[TypedLine]) -> list[TypedCard]:
    return [card for line in lines for card in line.cards]


def lengths_of(lines: list[TypedLine]) -> list[int]:
    return [len(line.cards) for line in lines if line.cards]


def in_paragraphs(lines: list[TypedLine]) -> list[TypedLine]:
    """Where each card has a line of its own, a paragraph of them stands for a line."""
    if set(lengths_of(lines)) != {1}:
        return lines
    gathered = lines[:1]
    for before, line in pairwise(lines):
        if (
            line.label
            or line.ends
            or line.number > before.number + 1
            or gathered[-1].label == WASTE
        ):
            gathered.append(line)
        else:
            gathered[-1].cards += line.cards
    return gathered


def _is_prose(words: list[TypedWord]) -> bool:
    """A title, a remark or a heading over the columns, in which `as` or `3` is no card."""
    cards = [word.text for word in words if is_card(word.text)]
    if not cards and sum(word.number is not None for word in words) > 2:
        return True
    if any(word.is_aside and word.label for word in words):
        return False
    others = [word for word in words if not is_card(word.text)]
    strange = [word.text for word in others if not word.is_known]
    is_wordy = len(strange) > 2 or any(map(_LETTERS.fullmatch, strange))
    has_only_numbers = all(map(str.isdigit, cards)) and len(cards) <= len(others)
    return is_wordy and (has_only_numbers or sum(not one.is_aside for one in others) > len(cards))


def _start_of_afterword(words: list[TypedWord]) -> int:
    """Where a remark follows the line's cards, as in `5D QH 5S not sure`; else 0."""
    strange = (
        at
        for at, word in enumerate(words)
        if not (is_card(word.text) or word.is_known or word.is_aside)
    )
    start = next(strange, 0)
    cards = [word.text for word in words[:start] if is_card(word.text)]
    if any(word.is_aside and word.label for word in words[:start]):
        fewest = 1
    else:
        fewest = 4 if all(map(str.isdigit, cards)) else 2  # `12/3 at home` is a title.
    rest = words[start:]
    is_remark = len(cards) >= fewest and len(rest) > 1 and rest[0].text.isalpha()
    return start if is_remark and _is_prose(rest) else 0


def _ends_of_stock(remark: str, subject: str) -> str:
    """It takes two such words in a clause to say anything: `stock from last night` does not."""
    for clause in re.split(r"[,;.(]|\b(?:and|then)\b", remark):
        words = list(words_of(clause))
        subject = next((word.label for word in words if word.label), subject)
        ends = "".join(word.end for word in words)
        if subject in (STOCK, PACK) and len(ends) > 1:
            return ends
    return ""


def _labelled(number: int, words: list[TypedWord]) -> list[TypedLine]:
    lines, count = [TypedLine(number)], 0
    runs = [list(run) for _, run in groupby(words, lambda word: is_card(word.text))]
    for run in runs:
        labels = sorted((word for word in run if word.label), key=lambda word: word.number is None)
        is_afterword = run is runs[-1] and not lines[-1].label  # as in `AH (waste)`
        if labels and lines[-1].cards and not is_afterword:
            lines.append(TypedLine(number))
        if labels and not lines[-1].label:
            lines[-1].label, lines[-1].index = labels[0].label, labels[0].number
        for word in run:
            if word.starts_group and lines[-1].cards:
                lines.append(TypedLine(number))
            line = lines[-1]
            if word.end:
                line.ends.append((word.end, len(line.cards)))
            elif is_card(word.text) or not _may_stand(word, line):
                count += 1
                where = say("line {line}, card {card}", line=number, card=count)
                card = typed_card(word.text, where)
                line.cards.append(card._replace(marks=word.marks, gap=word.gap))
    return [line for line in lines if line.cards or line.label or line.ends]


def _may_stand(word: TypedWord, line: TypedLine) -> bool:
    """Whether a word that is no card is surely no slip for one."""
    if re.fullmatch("[1-5][0-9]|104", word.text) and int(word.text) > len(RANKS):
        return word.is_aside or not line.cards
    is_long = len(word.text) > 2 or not (line.cards or line.label)
    return word.is_known or (word.is_aside and word.text.isalpha() and is_long)


def _without_counts(lines: list[TypedLine], deck_size: int) -> list[TypedLine]:
    """A small number may be a rank, or may count cards or lines. The rest of the text tells."""
    known = [card for card in cards_of(lines) if card.rank and not card.text.isdigit()]
    has_suits = 2 * sum(card.suit is not None for card in known) > len(known)
    tens = [card.text for card in cards_of(lines) if card.rank == 10 or card.text == "0"]
    for line in lines:
        if has_suits:
            line.cards = [
                one for one in line.cards if not (one.text.isdigit() and "brackets" in one.marks)
            ]
        elif set(tens) == {"0"} and len(tens) <= deck_size // len(RANKS):  # one character to a rank
            line.cards = [one._replace(rank=10) if one.text == "0" else one for one in line.cards]
    filled = [line for line in lines if line.cards]
    are_numbered = sum(line.cards[0].text.isdigit() for line in filled) > 3
    for line in filled:
        texts = [card.text for card in line.cards]
        if texts == [str(at) for at in range(1, max(len(texts), 7) + 1)] or (
            has_suits and _is_count(line)
        ):
            line.cards = []
        elif has_suits and texts[0].isdigit() and texts[0] != "0":
            is_label = are_numbered or int(texts[0]) == len(texts) - 1
            line.cards = line.cards[1:] if is_label else line.cards
    for line, following in pairwise(filled):
        is_count = [card.text for card in line.cards] == [str(len(following.cards))]
        if is_count and len(cards_of(lines)) > deck_size:
            line.cards = []
    return lines


def _is_count(line: TypedLine) -> bool:
    return not line.label and all(card.rank and card.text.isdigit() for card in line.cards)
