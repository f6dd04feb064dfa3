"""From text to lines of cards, each with what the words around it say. It knows no game."""

import re
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from math import inf
from typing import NamedTuple

from ...cards import RANKS
from ...errors import quoted
from ...phrase import Words, say, with_commas
from ..typed_cards import TypedCard, is_card, typed_card
from .words import PACK, STOCK, WASTE, TypedWord, has_joined_ranks, words_of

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
    if re.fullmatch("[1-5][0-9]", word.text) and int(word.text) > len(RANKS):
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
        elif set(tens) == {"0"} and len(tens) <= 4:  # one character to a rank
            line.cards = [one._replace(rank=10) if one.text == "0" else one for one in line.cards]
    filled = [line for line in lines if line.cards]
    are_numbered = sum(line.cards[0].text.isdigit() for line in filled) > 3
    for line in filled:
        texts = [card.text for card in line.cards]
        if " ".join(texts) == "1 2 3 4 5 6 7" or (has_suits and _is_count(line)):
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
