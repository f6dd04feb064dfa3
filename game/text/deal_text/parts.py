"""Which lines are the table, the waste and the stock: by their labels, or else by their lengths.

A stock may be typed beside the table or not, from either end, and with the waste or not.
"""

import re
from collections import Counter
from dataclasses import replace
from itertools import accumulate, pairwise, permutations, product

from ...errors import InputError, quoted
from ...phrase import Phrase, say
from ...rules import AnyGame
from ..typed_cards import StockOrder, TypedCard
from .lines import PACK, ROW, STOCK, TABLE, WASTE, TypedLine, cards_of, lengths_of
from .orders import begins_with_table

Parts = dict[str, list[TypedLine]]


def places_of(game: AnyGame) -> dict[str, range]:
    """The layout's parts. The first is called the table, whatever the game calls it."""
    shape = game.shape
    places = {TABLE: shape.table_places, WASTE: shape.waste_places, STOCK: shape.stock_places}
    return {name: part for name, part in places.items() if part}


def showing_in(game: AnyGame, part: str) -> list[int]:
    places = places_of(game)[part]
    return [place for place in game.face_up_places if place in places]


def in_groups(game: AnyGame, line: TypedLine) -> list[TypedLine]:
    """Gaps may stand for line breaks, as in `387 393QJT …`, if the groups have a table's shape."""
    if not len(places_of(game)[TABLE]) <= len(line.cards) <= len(game.deck):
        return [line]
    gaps = [card.gap for card in line.cards]
    usual, last = max(gaps, key=gaps.count), len(gaps) - 1
    starts = [at for at, gap in enumerate(gaps) if at == 0 or gap != usual]
    groups = [
        TypedLine(
            line.number,
            cards=line.cards[start:end],
            ends=[(word, at - start) for word, at in line.ends if start <= min(at, last) < end],
        )
        for start, end in pairwise([*starts, last + 1])
    ]
    groups[0].label, lengths = line.label, lengths_of(groups)
    is_table = any(begins_with_table(game, lengths[at:]) for at in range(len(groups)))
    return groups if is_table else [line]


def by_labels(game: AnyGame, lines: list[TypedLine]) -> tuple[Parts, list[TypedLine]]:
    """The piles beside the table that have a label, and the other lines."""
    places, parts, loose = places_of(game), Parts(), list[TypedLine]()
    sections: list[list[TypedLine]] = []
    for line in lines:
        if line.label or not sections:
            sections.append([])
        sections[-1].append(line)
    for section in sections:
        name = section[0].label
        if name == PACK:  # To some it is the stock, and to others all the cards.
            name = (
                TABLE
                if len(cards_of(section)) > len(places[TABLE]) and len(sections) == 1
                else STOCK
            )
        if name not in (STOCK, WASTE):
            loose += _with_index(section)
            continue
        own = _reach(game, section, len(places.get(name, ())))
        loose += section[own:]
        if name not in places:
            _check_empty(game, section[:own])
        else:
            _check_not_twice(parts.setdefault(name, []), section[0])
            parts[name] += section[:own]
    for one, other in pairwise(loose):  # A line that is just `(top)` speaks of its neighbours.
        if not (one.cards or one.label):
            if other.cards:
                other.ends[:0] = one.ends
        elif not (other.cards or other.label):
            one.ends += [(end, len(one.cards)) for end, _ in other.ends]
    parts = {name: pile for name, pile in parts.items() if cards_of(pile)}
    return parts, _in_numbered_order([line for line in loose if line.cards])


def by_lengths(game: AnyGame, lines: list[TypedLine], names: list[str]) -> Parts | None:
    """Each part is whole, or is just its face-up cards. None if the cards do not add up to that."""
    lengths, places = lengths_of(lines), places_of(game)
    breaks = {0, *accumulate(lengths)}
    options = product(*((len(places[name]), len(showing_in(game, name))) for name in names))
    ways = [dict(zip(names, counts, strict=True)) for counts in options]
    for way in (*ways, {TABLE: len(places[TABLE])}):
        fits = []
        for order in permutations(way) if sum(way.values()) == sum(lengths) else ():
            parts = cut(lines, {name: way[name] for name in order})
            table = lengths_of(parts[TABLE])
            is_laid_out = begins_with_table(game, table)
            if sum(table) < len(places[TABLE]) and not _may_be_face_up_cards(game, parts, lengths):
                continue
            is_clean = breaks.issuperset(accumulate(way[name] for name in order))
            is_usual = list(order) == list(way)
            has_own_lines = all(line in lines for line in parts[TABLE])
            if is_usual or (is_laid_out and has_own_lines) or (is_clean and len(table) == 1):
                fits.append(((is_laid_out, is_clean, is_usual), parts))
        if fits:
            return max(fits, key=lambda fit: fit[0])[1]
    return None


def cut(lines: list[TypedLine], counts: dict[str, int]) -> Parts:
    """So many cards to each part in turn, with a line parted where it has to be."""
    parts: Parts = {name: [] for name in counts}
    start = 0
    for line in lines:
        for (name, count), end in zip(counts.items(), accumulate(counts.values()), strict=True):
            first = max(end - count - start, 0)
            if cards := line.cards[first : max(end - start, 0)]:
                ends = [(letters, at - first) for letters, at in line.ends]
                parts[name].append(replace(line, cards=cards, ends=ends))
        start += len(line.cards)
    return parts


def _reach(game: AnyGame, section: list[TypedLine], size: int) -> int:
    """How many lines a label stands for: up to where a table begins, or its pile is full."""
    sizes = [len(line.cards) for line in section]
    starts = (at for at in range(1, len(sizes)) if sizes[at])
    table = next((at for at in starts if begins_with_table(game, sizes[at : at + 13])), len(sizes))
    totals = list(accumulate(sizes[:table]))
    full = next((total for total in totals if total >= size), totals[-1])
    most = size + 1 if game.shape.has_waste else size  # The stock may hold the waste's card.
    if full > most:  # The pile is short, and that line is something else.
        full = max((total for total in totals if 0 < total < size), default=full)
    return totals.index(full) + totals.count(full)


def _with_index(section: list[TypedLine]) -> list[TypedLine]:
    """A numbered label or a row's that stands alone is that of the next line."""
    head, *rest = section
    if head.cards or not rest or (head.index is None and head.label != ROW):
        return section
    source = f"{head.source} {rest[0].source}"
    return [replace(rest[0], label=head.label, index=head.index, source=source), *rest[1:]]


def _in_numbered_order(lines: list[TypedLine]) -> list[TypedLine]:
    numbered: dict[int, TypedLine] = {}
    for line in lines:
        if line.index is not None and numbered.setdefault(line.index, line) is not line:
            raise InputError(
                say(
                    "Line {line} has the same number as line {other}.",
                    line=line.number,
                    other=numbered[line.index].number,
                )
            )
    if any(line.label == ROW and line.index is None for line in lines):
        return lines  # Beside a `Bottom row`, the numbers may run either way.
    in_order = (numbered[index] for index in sorted(numbered))
    return [line if line.index is None else next(in_order) for line in lines]


def _may_be_face_up_cards(game: AnyGame, parts: Parts, lengths: list[int]) -> bool:
    """They stand in one line, or one in each. Anything else is the start of a whole table."""
    table, stock = parts[TABLE], parts.get(STOCK, [])
    runs_into_stock = len(cards_of(stock)) > 1 and stock[0].number == table[-1].number
    is_laid_out = len(table) == 1 or set(lengths_of(table)) == {1}
    return is_laid_out and not runs_into_stock and not begins_with_table(game, lengths)


def _check_empty(game: AnyGame, lines: list[TypedLine]) -> None:
    if card := next((card for card in cards_of(lines) if card.rank), None):
        raise InputError(
            say(
                "This looks like a game under way: {card} lies on a pile that starts empty in "
                "{game}. If it is, write “Waste:” or “Foundations:” at the start of its line.",
                card=card,
                game=game.title,
            )
        )


def _check_not_twice(pile: list[TypedLine], head: TypedLine) -> None:
    """To some the talon is the waste, so a lone card under a second label is not added on."""
    if pile and len(head.cards) == 1 and len(cards_of(pile)) > 1:
        raise InputError(
            say(
                "Line {line} names the same pile as line {other}. Is one of them the waste?",
                line=head.number,
                other=pile[0].number,
            )
        )


_BACKWARDS = {"TL", "LT", "BT", "BF", "FB", "LF"}
"""Of two words for a pile's ends, as `lines` spells them: `top last`, `bottom to top`…"""
_STRESS = {"sign", "brackets"}
_CELL_BORDER = re.compile(r"[,;|\t]")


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
