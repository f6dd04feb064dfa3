"""Deals that are named and not written out: by links in a message, or in a CSV of numbers."""

import csv
import re
from collections.abc import Iterator

from ..catalog import CATALOG, FAMILIES
from ..phrase import Phrase, say
from .deal_json import fault_at
from .deal_text import SIZE_LIMIT
from .deal_text.lines import has_joined_ranks, words_of
from .typed_cards import is_card

_LINK = re.compile(
    rf"""(?:://[^\s#]{{0,999}}\#(?=[a-z][\w-]*/)
    |(?:\#|%23|(?<![\w/.-]))(?=(?:{"|".join(FAMILIES)})[\w-]{{0,30}}(?:/|%2F)(?:\d|ms|daily|cards|comp)))
    ([^\s<>"'“”‘’`*\]]+)""",
    re.IGNORECASE | re.VERBOSE,
)
_MS_NUMBER = re.compile(r"(?i)#?ms\s?\d+")
_LINES_TO_A_HEADER = 10
_FEWEST_CARDS = 7
"""In a typed deal: Klondike's face-up cards."""


def holds_links(text: str) -> bool:
    """A link beside typed cards only says where they are from."""
    return bool(_LINK.search(text, 0, SIZE_LIMIT)) and not _has_typed_cards(text)


def links_in(line: str) -> list[str]:
    """What follows the `#` of each. A chat may give the same one twice, as text and as target."""
    return list(dict.fromkeys(found.rstrip(").,") for found in _LINK.findall(line)))


def is_csv(text: str) -> bool:
    return _first_row(text) is not None


def csv_entries(text: str) -> Iterator[tuple[Phrase, object]]:
    """Each row as the JSON object that says the same, with its place in words."""
    start, delimiter = _first_row(text) or (0, ",")
    rows = csv.reader(text.splitlines()[start:], delimiter=delimiter, skipinitialspace=True)
    names = ["rules", "number"]
    try:
        for row in rows:
            cells = [cell.strip(" \t\xa0\ufeff") for cell in row]
            where = say("line {line}", line=start + rows.line_num)
            if _is_header(cells):
                names = [cell.lower() for cell in cells]
            elif len(cells) == 1 and _MS_NUMBER.fullmatch(cells[0]):
                yield where, {"number": cells[0]}
            elif any(cells[len(names) :]):
                fault = say("It has more cells than the columns {names}.", names=", ".join(names))
                raise fault_at(where, fault)
            elif any(cells) and not re.match(r"#(?!\d|ms\d)|```", cells[0]):
                yield where, _fields(dict(zip(names, cells, strict=False)))
    except csv.Error as error:
        where = say("line {line}", line=start + rows.line_num)
        raise fault_at(where, say("Not CSV: {cause}.", cause=error)) from None


def _fields(cells: dict[str, str]) -> dict[str, object]:
    fields: dict[str, object] = {name: cell for name, cell in cells.items() if cell}
    fields["number"] = cells.get("number", "").removesuffix(".0")  # as data frames write it
    fields["moves"] = cells.get("moves", "").replace(",", " ").split()
    return fields


def _first_row(text: str) -> tuple[int, str] | None:
    """The index of the header, or of a first row that needs none; and what parts its cells."""
    for index, line in enumerate(text[:SIZE_LIMIT].splitlines()[:_LINES_TO_A_HEADER]):
        delimiter = max(",;\t|", key=line.count)
        cells = [cell.strip('" ') for cell in line.strip().split(delimiter) if cell.strip('" ')]
        is_row = len(cells) == 2 and cells[0].lower() in CATALOG and cells[1][-1].isdigit()
        is_row = is_row or bool(_MS_NUMBER.fullmatch(line.strip()))
        if _is_header(cells) or (is_row and not _has_typed_cards(text)):
            return index, delimiter
    return None


def _is_header(cells: list[str]) -> bool:
    names = {cell.lower() for cell in cells if cell}
    return "number" in names and ("rules" in names or names <= {"number", "moves", "dealt"})


def _has_typed_cards(text: str) -> bool:
    """A message has numbers too, but each stands among other words."""
    count = 0
    for line in _LINK.sub("", text[:SIZE_LIMIT]).splitlines():
        words = [word.text for word in words_of(line, joins_ranks=has_joined_ranks(line))]
        cards = list(filter(is_card, words))
        if 3 * len(cards) > 2 * len(words):
            count += len(cards)
    return count >= _FEWEST_CARDS
