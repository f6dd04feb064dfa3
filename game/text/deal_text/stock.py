"""The stock as it is typed: beside the table or not, from either end, with the waste or not."""

import re
from collections import Counter
from dataclasses import replace
from enum import StrEnum
from itertools import accumulate, pairwise

from ...errors import InputError, quoted
from ...phrase import Phrase, say
from ...rules import AnyGame
from ..typed_cards import TypedCard
from .lines import TypedLine, cards_of, lengths_of
from .orders import begins_with_table
from .parts import Parts, places_of
from .words import STOCK, WASTE

_BACKWARDS = {"TL", "LT", "BT", "BF", "FB", "LF"}
"""Of two words for a pile's ends, as `words` spells them: `top last`, `bottom to top`…"""
_STRESS = {"sign", "brackets"}
_CELL_BORDER = re.compile(r"[,;|\t]")


class StockOrder(StrEnum):
    """Where the card that is turned first stands in the text."""

    TOP_FIRST = "top-first"
    TOP_LAST = "top-last"

    @property
    def turned_round(self) -> "StockOrder":
        return StockOrder.TOP_LAST if self is StockOrder.TOP_FIRST else StockOrder.TOP_FIRST


def with_stock_apart(game: AnyGame, lines: list[TypedLine]) -> list[TypedLine]:
    """A stock that runs down beside the table, as in a spreadsheet, gets a line of its own."""
    rows = [line for line in lines if line.cards and line.label != WASTE]
    size = game.shape.stock_size
    if not size or len(rows) not in (size, size + 1):
        return lines
    cells = {card.where: cell for row in rows for card, cell in _in_cells(row)}
    ((stock_cell, height),) = Counter(cells.values()).most_common(1)
    headings = [line for line in lines if line.number < rows[0].number and not line.cards]
    waste_cells = [
        _cell_at(line.source, found.start())
        for line in headings
        if (found := re.search("(?i)waste|discard|foundation", line.source))
    ]
    stock = [card for card in cards_of(rows) if cells[card.where] == stock_cell]
    waste = [card for card in rows[0].cards if cells[card.where] in waste_cells]
    waste = [card for card in waste if card not in stock]
    table = [
        replace(row, cards=[card for card in row.cards if card not in stock + waste])
        for row in rows
    ]
    if height < len(rows) or not begins_with_table(game, lengths_of(table)):
        return lines
    if stock_cell == (0, 0) and not _is_column_on_the_left(rows, headings):
        return lines
    ends = [(end, 0) for line in headings if line.label == STOCK for end, _ in line.ends]
    return [
        *(row for row in table if row.cards),
        *(line for line in lines if line.cards and line.label == WASTE),
        TypedLine(rows[0].number, WASTE, cards=waste),
        TypedLine(rows[-1].number, STOCK, cards=stock, ends=ends),
    ]


def stock_order(stock: list[TypedLine], remarked: str) -> StockOrder:
    """By the words around the stock, or else by a remark."""
    cards = cards_of(stock)
    starts = accumulate((len(line.cards) for line in stock), initial=0)
    ends = [
        (end, start + at)
        for line, start in zip(stock, starts, strict=False)
        for end, at in line.ends
    ]
    letters = "".join(end for end, _ in ends) or remarked
    if len(letters) == 1:  # Its place in the text says the rest.
        stands_late = 2 * ends[0][1] > len(cards)
        letters = {"F": "T", "L": "B"}.get(letters, letters) + ("L" if stands_late else "F")
    if not letters and cards[1:] and [one for one in cards if one.marks & _STRESS] == cards[-1:]:
        raise InputError(
            say(
                "{card} is marked, so the stock could run either way. "
                "Write “top” at the end that is turned first.",
                card=cards[-1],
            )
        )
    return StockOrder.TOP_LAST if letters[:2] in _BACKWARDS else StockOrder.TOP_FIRST


def piles_of(
    game: AnyGame, parts: Parts, lines: list[TypedLine], order: StockOrder | None
) -> tuple[dict[str, list[TypedCard]], list[Phrase]]:
    """The cards of each part, the stock's from its top; and what that took for granted."""
    piles = {name: cards_of(parts.get(name, [])) for name in places_of(game)}
    stock, waste, remarks = parts.get(STOCK, []), parts.get(WASTE, []), []
    if stock and waste and waste[0].number == stock[0].number and waste[0] not in lines:
        piles[STOCK].insert(0, piles[WASTE].pop())  # It was cut from the stock's line.
        holds_waste = True
    else:
        holds_waste = piles.get(WASTE) == [] and len(piles[STOCK]) > game.shape.stock_size
    if holds_waste and order:
        _check_far_end_is_not_apart(piles[STOCK], order)
    if order is StockOrder.TOP_LAST:
        piles[STOCK].reverse()
        remarks.append(say("The stock is read with its top card last."))
    elif order:
        remarks.append(say("The stock is read with its top card first."))
    if holds_waste:
        piles[WASTE].append(piles[STOCK].pop(0))
        remarks.append(say("{card} starts the waste.", card=quoted(piles[WASTE][0].text)))
    return piles, remarks


def has_two_ends(stock: list[TypedCard]) -> bool:
    """Whether it matters which is the top."""
    return len(stock) > 1 and any(card.rank for card in stock)


def _check_far_end_is_not_apart(cards: list[TypedCard], order: StockOrder) -> None:
    """On a table the waste lies beside the stock, and some type it there."""
    gaps = [len(card.gap.expandtabs()) for card in cards[1:]]
    far = gaps.pop(-1 if order is StockOrder.TOP_FIRST else 0)
    if far > max(gaps, default=far):
        raise InputError(
            say(
                "The waste could start with {first} or with {last}. Write “Waste:” before it.",
                first=cards[0],
                last=cards[-1],
            )
        )


def _is_column_on_the_left(rows: list[TypedLine], headings: list[TypedLine]) -> bool:
    """Lone cards under a table could as well go on from its right, and lack their indent."""
    if any(line.label == STOCK for line in headings) or _CELL_BORDER.search(rows[-1].source):
        return True
    for row in rows:
        places = [sum(cell) for _, cell in _in_cells(row)]
        steps = [right - left for left, right in pairwise(places)]
        if len(steps) > 1 and steps[0] == min(steps):
            return False
    return True


def _in_cells(line: TypedLine) -> list[tuple[TypedCard, tuple[int, int]]]:
    placed, end = [], 0
    for card in line.cards:
        start = line.source.find(card.text, end)
        placed.append((card, _cell_at(line.source, start)))
        end = start + len(card.text)
    return placed


def _cell_at(source: str, start: int) -> tuple[int, int]:
    """The spreadsheet's column; or in a line that has none, the character's."""
    if _CELL_BORDER.search(source):
        return len(_CELL_BORDER.findall(source[:start])), 0
    return 0, start
