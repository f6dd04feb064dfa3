"""The lines of a typed position: each is a label and some words. It knows no game."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..cards import UNSEEN
from ..diagram import Part
from ..phrase import say
from .typed_cards import TypedCard, is_card, typed_card

CLEARED = "--"
FACE_DOWN = frozenset({"face down"})
"""The `marks` of a card in `<>`, or before a line's only `|`."""
REMARK = "remark"

RULES_LINE = re.compile(r"""(?im)^[ \t"*]*rules["*]*[ \t]*[:=,;\t][ \t"*,;]*([\w-]+)""")

_RULES = "rules"
_FINISHED = r"(?:finished|completed)(?:\ssuits)?"
_LABELS = {
    Part.TABLE: r"col(?:umn)?s?|piles?|(?:[a-z]+\s)?rows?|table(?:au)?|board|peaks|pyramid",
    Part.STOCK: r"stock(?:\s?pile)?|talon|deck|draw(?:\s?pile)?|turned|draws|deals",
    Part.WASTE: r"waste(?:\s?pile)?|discards?(?:\spile)?|(?:open|current)\scard",
    Part.FOUNDATIONS: rf"foundations?|founds?|home(?:\s?cells)?|{_FINISHED}",
    Part.CELLS: r"(?:free\s?)?cells|fc",
    Part.GONE: r"(?:cards\s)?(?:gone|removed|played)",
    Part.PASS: r"pass",
    _RULES: r"rules",
}
_LABEL = re.compile(
    rf"""[\s"'*•|,;]*+ (?:-\s(?=\w+\s?\d?:))?           # a cell's border, or a list's bullet
    (?: (?P<word>{"|".join(_LABELS.values())}) (?![^\W\d])
        (?:\s?\#?(?P<number>\d\d?)\b)? (?P<aside>[^:=<?]{{0,40}}[:=])?
      | [cr]?(?P<index>\d\d?) (?:\s?[:=]|\)|\.(?=\s))
      | : )""",
    re.IGNORECASE | re.VERBOSE,
)
_BEFORE_A_LABEL = re.compile(
    r"(?i)(?<=[\s,;|/])(?<!free\s)(?<!home\s)"
    r"(?=(?:stock|talon|waste|foundations|founds|finished|(?:free\s?)?cells|fc|gone|pass)"
    r"(?:\s?\([\w ]{1,20}\))?:)"
)
_COMMENT = re.compile(r"^\s*(?:#+\s?(?=\w{3})|```)|//|(?<!#)#(?![#\d])")

_RANK, _SUIT_SIGN = "10|[a2-9tjqk]", "[♣♦♥♠♧♢♡♤]"
_WORD = re.compile(
    rf"""(?P<count>\d\d?)\s?(?:cards?\b(?:\sleft|\sface.?down)?|left|hidden|unknown|(?:face.?)?down)
    | \b(?P<suit>[cdhs])-(?P<height>0|{_RANK})\b          # a foundation, as PySolFC writes it
    | (?<![^\s,;|"'\[(]) (?P<cleared>[-–—_.]{{1,2}}|empty|none|null) (?![^\s,;|"'\])])
    | [<>|] | (?:{_RANK})\s{_SUIT_SIGN}(?!\w) | (?:[\w?\#\ufffd]|{_SUIT_SIGN})+""",
    re.IGNORECASE | re.VERBOSE,
)
_JOINED = (rf"(?:{_RANK})(?:[cdhs]|{_SUIT_SIGN})|\?\?", rf"{_RANK}|[0?]")
_END = re.compile(r"(?i)\b(top|next|bottom)\b(?:[a-z ]{0,12}?\b(first|last|to top|to bottom)\b)?")
_DRAWS = re.compile(r"(?i)\b(?:draws?|deals?)\b(?:\sleft)?")
_DRAWS_LEFT = re.compile(r"(?i)(?:(?:draws|deals)\D*(\d)|\D*(\d)\s?(?:draw|deal)s?(?:\sleft)?)\W*")
_WHOLE_SUITS = re.compile(
    r"(?i)(?:\b(\d)\s)?\b(club|diamond|heart|spade)s?\b"
    rf"|(?<![\w-])([cdhs]|{_SUIT_SIGN})(?![\w-])"
)
_DUMP_HEAD = re.compile(rf"(?i)([\w\s]{{0,40}}?)((?:\s{{1,4}}[cdhs]-(?:0|{_RANK})){{4}})\s*")
"""Freecell Solver's cells and foundations, where it prints a table as it lies."""
_CELL_BORDER = re.compile(r"[,;\t]")
_MARKS = ("<", ">", "|")
_SIGNS = (str(UNSEEN), CLEARED, *_MARKS)


@dataclass
class PileLine:
    number: int
    part: str = Part.TABLE
    """Or `REMARK`."""
    label: str | None = None
    """In lower case. Empty for a bare `:` or a number, and None where there is none."""
    index: int | None = None
    """The 3 of `Column 3:`."""
    text: str = ""
    """What follows the label."""
    aside: str = ""
    """What else stands before the colon, and any comment."""
    words: list[str] = field(default_factory=list)
    """Cards as they were typed, `CLEARED`, and marks."""
    passed_over: str = ""

    @property
    def places(self) -> list[str]:
        return [word for word in self.words if word not in _MARKS]

    @property
    def is_blank(self) -> bool:
        return self.part == Part.TABLE and self.label is None and not self.words

    @property
    def is_of_the_table(self) -> bool:
        """A column or a row, and not an empty line or a heading such as `Table:`."""
        is_a_pile = bool(self.words) or self.label == "" or self.index is not None
        return self.part == Part.TABLE and is_a_pile

    @property
    def lists_finished_suits(self) -> bool:
        return bool(re.fullmatch(_FINISHED, self.label or ""))

    @property
    def draws_left(self) -> int | None:
        """Of `Stock: 3 draws`, or `Deals left: 3`."""
        found = _DRAWS_LEFT.fullmatch(f"{self.label} {self.text}")
        return int(found[1] or found[2]) if found else None

    def cards(self) -> list[TypedCard | None]:
        """None for a cleared place."""
        cards: list[TypedCard | None] = []
        for word, is_down in zip(self.places, self.face_down(), strict=True):
            if word == CLEARED:
                cards.append(None)
            else:
                where = say("line {line}, card {card}", line=self.number, card=len(cards) + 1)
                card = typed_card(word, where)
                cards.append(card._replace(marks=FACE_DOWN) if is_down else card)
        return cards

    def face_down(self) -> Iterator[bool]:
        """Whether each place is marked so."""
        is_down = self.words.count("|") == 1
        for word in self.words:
            if word in _MARKS:
                is_down = word == "<"
            else:
                yield is_down

    def says_top_last(self) -> bool | None:
        """By words such as `top last`, or by where `top` or `bottom` stands. Else None."""
        said = f"{self.aside} {self.text}"
        if not (found := _END.search(said)):
            return None
        if found[2]:
            stands_last = found[2].lower() == "last"
        else:
            stands_last = bool(self.words) and not any(map(is_card, _words_in(said[found.end() :])))
        return stands_last != (found[1].lower() == "bottom")


def pile_lines(text: str, first_line: int) -> Iterator[PileLine]:
    for number, source in enumerate(text.splitlines(), first_line):
        written, *comment = _COMMENT.split(source, 1)
        if comment and not written.strip():
            yield PileLine(number, REMARK, aside=comment[0])
            continue
        pieces = _BEFORE_A_LABEL.split(written) if written.count(":") > 1 else [written]
        if (head := _DUMP_HEAD.fullmatch(written)) and not _LABEL.match(written):
            pieces = [f"{Part.CELLS}:{head[1]}", f"{Part.FOUNDATIONS}:{head[2]}"]
        for piece in [piece for piece in pieces if piece.strip()] or [""]:
            line = _with_words(_labelled(number, piece), piece)
            line.aside = " ".join([line.aside, *comment])
            yield line


def _labelled(number: int, text: str) -> PileLine:
    if not (found := _LABEL.match(text)):
        return PileLine(number, text=text)
    label, aside = (found["word"] or "").lower(), found["aside"] or ""
    part = next((part for part in _LABELS if re.fullmatch(_LABELS[part], label)), Part.TABLE)
    if part == Part.TABLE:
        index = found["number"] or found["index"]
        return PileLine(
            number, part, label, int(index) if index else None, text[found.end() :], aside
        )
    rest = text[found.end() :] if aside else text[found.end("word") :]  # `Stock 12`
    return PileLine(number, part, label, None, rest, aside)


def _with_words(line: PileLine, source: str) -> PileLine:
    """Or else the remark that it is: a title, a sentence, or a rule across the page."""
    if line.part == _RULES:
        return line
    is_table = line.part == Part.TABLE
    text = line.text if is_table else _END.sub(" ", line.text)
    if line.lists_finished_suits:
        text = _as_kings(text)
    elif line.part == Part.STOCK and line.draws_left is not None:
        text = _DRAWS.sub("", text)
    words = _words_in(text)
    strange = [
        at
        for at, word in enumerate(words)
        if not (word in _SIGNS or is_card(word) or (word.isdigit() and not is_table))
    ]
    has_colon = bool(line.aside) or line.label == ""
    is_prose = not has_colon and strange and 2 * len(strange) >= len(words)
    if is_prose or (line.label is None and _is_no_pile(words, source)):
        said = source.strip() if any(map(str.isalnum, source)) else ""
        return PileLine(line.number, REMARK, aside=source, passed_over=said)
    if strange and strange[0] and 2 * len(strange) > len(words) - strange[0]:
        first = words[strange[0]]
        if first.isalpha() and len(first) > 2:  # A shorter word may be a slip for a card.
            line.passed_over, words = " ".join(words[strange[0] :]), words[: strange[0]]
    line.words = words
    return line


def _as_kings(suits: str) -> str:
    """Finished suits by their top cards: of `S H`, `2 spades, hearts`, or a mere count."""
    if count := re.fullmatch(r"(?i)\W*(\d)(?:\ssuits?)?\W*", suits):
        return "K " * int(count[1])
    return _WHOLE_SUITS.sub(
        lambda one: f" K{(one[2] or one[3])[0]} " * int(one[1] or 1), suits, count=8
    )


def _is_no_pile(words: list[str], source: str) -> bool:
    is_ruler = len(words) > 3 and words == [str(count) for count in range(1, len(words) + 1)]
    has_only_signs = not words and bool(source.strip(" \t,;\"'"))
    is_a_move = bool(re.match(r"(?i)\s*move\b", source))  # A solver's `Move: 2a` names no cards.
    return is_ruler or has_only_signs or is_a_move or source.strip().endswith("cards")


def _words_in(text: str) -> list[str]:
    words: list[str] = []
    for found in _WORD.finditer(text):
        if found["count"]:
            is_total = bool(words) and text[found.start() - 1] == "("  # `AH 2C (2 cards)`
            words += [] if is_total else [str(UNSEEN)] * int(found["count"])
        elif found["suit"]:
            words += [] if found["height"] == "0" else [found["height"] + found["suit"]]
        elif found["cleared"]:
            words.append(CLEARED)
        else:
            words += _apart(found[0].replace(" ", "").replace("##", str(UNSEEN)))
    return words


def _apart(word: str) -> list[str]:
    """Cards may be written with nothing between them: `7H8S`, or `K2K07A5` with 0 for a ten."""
    if not is_card(word) and not (word.isdigit() and len(word) < 3):
        for card in _JOINED:
            if "".join(pieces := re.findall(card, word, re.IGNORECASE)) == word:
                return ["10" if piece == "0" else piece for piece in pieces]
    return [word]


def lined_up(rows: list[PileLine], width: int) -> list[PileLine] | None:
    """Rows whose gaps are only spaces, or a spreadsheet's empty cells, with `CLEARED` in each gap.

    The first row, or a ruler of dashes, shows where the columns stand. None unless all cards stand
    so, and something shows that the spaces are meant: without gaps, they may have been lost.
    """
    if len(rows) < 2 or len(rows[0].places) != width:
        return None
    has_ruler = set(rows[0].words) == {CLEARED}
    edges, filled = _offsets(rows[0]), list[PileLine]()
    slack = 0 if _CELL_BORDER.search(rows[0].text) else 1
    for row in rows[has_ruler:]:
        offsets, words = _offsets(row), [[CLEARED] for _ in edges]
        if row.passed_over:
            del offsets[len(row.places) :]
        if len(offsets) != len(row.places):
            return None
        for offset, word, is_down in zip(offsets, row.places, row.face_down(), strict=True):
            under = [at for at, edge in enumerate(edges) if abs(edge - offset) <= slack]
            if len(under) != 1 or words[under[0]] != [CLEARED]:
                return None
            words[under[0]] = ["<", word, ">"] if is_down else [word]
        filled.append(replace(row, words=[word for place in words for word in place]))
    has_gaps = any(
        new.places[: len(old.places)] != old.places
        for old, new in zip(rows[has_ruler:], filled, strict=True)
    )
    return filled if has_ruler or has_gaps else None


def has_wide_gaps(lines: list[PileLine]) -> bool:
    """Whether room for a card is left before or between the cards of a line that has no label."""
    texts = [line.text.rstrip(" \t,;") for line in lines if line.label is None and line.words]
    indent = min((len(text) - len(text.lstrip(" \t,;")) for text in texts), default=0)
    return any(re.search(r"^ {3}|^[,;\t]| {4}|[,;\t] *[,;\t]", text[indent:]) for text in texts)


def _offsets(row: PileLine) -> list[int]:
    """Of each place: its spreadsheet cell, or else where it ends in the line."""
    ends = [found.end() for found in _WORD.finditer(row.text) if found[0] not in _MARKS]
    if _CELL_BORDER.search(row.text):
        return [len(_CELL_BORDER.findall(row.text, 0, end)) for end in ends]
    return ends


def first_lines(text: str) -> list[int]:
    """The index of the line at which each position begins, going by labels that come again."""
    starts, labels, so_far = {0}, set[object](), list[PileLine]()
    for line in pile_lines(text, 0):
        label = line.index if line.part == Part.TABLE else line.part
        if label in labels:
            starts.add(start := _next_start(so_far, line))
            so_far = [one for one in so_far if one.number >= start]
            labels = {one.part for one in so_far if one.part not in (Part.TABLE, REMARK)}
        labels |= {label} - {None, REMARK}
        so_far.append(line)
    return sorted(starts)


def _next_start(lines: list[PileLine], repeat: PileLine) -> int:
    """Just after the last line that is this position's own."""
    piles = [line for line in lines if line.part != REMARK and not line.is_blank]
    if piles[0].part == Part.TABLE and piles[0].index is None:  # The next has begun likewise.
        return max(
            (one.number + 1 for one in piles if one.part != Part.TABLE), default=repeat.number
        )
    may_be_left_out = [("talon", Part.FOUNDATIONS), ("founds", Part.CELLS)]
    if (piles[-1].label, repeat.part) in may_be_left_out and len(piles) > 2:
        piles.pop()  # PySolFC leaves an empty pile out, so this one is the next position's.
    later = (line for line in lines if line.number > piles[-1].number and not line.is_blank)
    return next(later, repeat).number
