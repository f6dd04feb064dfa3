"""Which lines are the table, the waste and the stock: by their labels, or else by their lengths."""

from dataclasses import replace
from itertools import accumulate, pairwise, permutations, product

from ...errors import InputError
from ...phrase import say
from ...rules import AnyGame
from .lines import TypedLine, cards_of, lengths_of
from .orders import begins_with_table
from .words import PACK, ROW, STOCK, TABLE, WASTE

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
                "{game}. Give the cards as they were dealt.",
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
