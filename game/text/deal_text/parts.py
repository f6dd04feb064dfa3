"""Which lines are the table, the waste and the stock: by their labels, or else by their lengths."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, permutations, product

from ...errors import InputError
from ...rules import AnyGame
from ...wording.language import say
from ..typed_cards import TypedCard
from .lines import DECK, FOUNDATION, STOCK, TABLE, WASTE, TypedLine
from .orders import begins_with_table, face_up_places

Parts = dict[str, list[TypedLine]]

_BACKWARDS = {"TL", "LT", "BT", "BF", "FB", "LF"}
"""Of two words for a pile's ends, as `lines` spells them: `top last`, `bottom to top`…"""


def places_of(game: AnyGame) -> dict[str, range]:
    """The layout's parts. The first is called the table, whatever the game calls it."""
    sizes = [sum(size) if isinstance(size, tuple) else size or 1 for size in game.shape.values()]
    names = [TABLE, *list(game.shape)[1:]]
    ends = accumulate(sizes)
    return {name: range(end - n, end) for name, n, end in zip(names, sizes, ends, strict=True)}


def showing_in(game: AnyGame, part: str) -> list[int]:
    return [place for place in face_up_places(game) if place in places_of(game)[part]]


def cards_of(lines: Sequence[TypedLine]) -> list[TypedCard]:
    return [card for line in lines for card in line.cards]


def lengths_of(lines: Sequence[TypedLine]) -> list[int]:
    return [len(line.cards) for line in lines if line.cards]


def by_labels(game: AnyGame, lines: list[TypedLine]) -> tuple[Parts, list[TypedLine]]:
    """The piles beside the table that have a label, and the other lines."""
    places, parts, loose = places_of(game), Parts(), list[TypedLine]()
    sections: list[list[TypedLine]] = []
    for line in lines:
        if line.label or not sections:
            sections.append([])
        sections[-1].append(line)
    names = [{DECK: STOCK, FOUNDATION: WASTE}.get(head.label, head.label) for head, *_ in sections]
    in_table = [name not in (STOCK, WASTE) for name in names]
    has_table = any(cards_of(lines) for lines, is_in in zip(sections, in_table, strict=True) if is_in)
    for section, name, is_in_table in zip(sections, names, in_table, strict=True):
        head = section[0]
        if is_in_table or (head.label == DECK and len(cards_of(lines)) == len(cards_of(section))):
            loose += _with_index(section)
            continue
        own = _reach(section, len(places.get(name, ())), has_table=has_table)
        loose += section[own:]
        if name not in places:
            _check_empty(game, section[:own])
        elif cards_of(section[:own]):
            _check_not_twice(parts.setdefault(name, []), head)
            parts[name] += section[:own]
    return parts, _in_numbered_order(loose)


def by_lengths(game: AnyGame, lines: list[TypedLine], names: list[str]) -> Parts | None:
    """Each part is whole, or is just its face-up cards. None if the cards do not add up to that."""
    lengths, places = lengths_of(lines), places_of(game)
    breaks = {0, *accumulate(lengths)}
    whole = {name: len(places[name]) for name in names}
    options = product(*({whole[name], len(showing_in(game, name))} for name in names))
    ways = [dict(zip(names, counts, strict=True)) for counts in options]
    ways = [way for way in (*ways, {TABLE: whole[TABLE]}) if sum(way.values()) == sum(lengths)]
    for way in ways:
        fits = []
        for order in permutations(way):
            parts = cut(lines, {name: way[name] for name in order})
            table = lengths_of(parts[TABLE])
            is_clean = breaks.issuperset(accumulate(way[name] for name in order))
            if way[TABLE] < whole[TABLE] and not _may_be_face_up_cards(game, parts, lengths):
                continue
            is_usual = list(order) == list(way)
            if is_usual or (is_clean and (len(table) == 1 or begins_with_table(game, table))):
                fits.append((is_clean, is_usual, parts))
        if fits:
            return max(fits, key=lambda fit: fit[:2])[2]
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


def is_backwards(stock: list[TypedLine]) -> bool:
    """Whether the words around the stock say that its last card is turned first."""
    cards = cards_of(stock)
    ends = list(_ends(stock))
    letters = "".join(letters for letters, _ in ends)
    if len(letters) == 1:  # Its place in the text says the rest.
        letters = {"F": "T", "L": "B"}.get(letters, letters) + "FL"[2 * ends[0][1] > len(cards)]
    if not letters and cards[1:] and ["sign" in one.marks for one in cards].count(True) == 1:
        _check_unmarked(cards[-1])
    return letters[:2] in _BACKWARDS


def _ends(lines: list[TypedLine]) -> Iterator[tuple[str, int]]:
    starts = accumulate((len(line.cards) for line in lines), initial=0)
    for line, start in zip(lines, starts, strict=False):
        yield from ((letters, start + at) for letters, at in line.ends)


def _reach(section: list[TypedLine], size: int, *, has_table: bool) -> int:
    """How many lines a label stands for: up to where its pile is full."""
    totals = list(accumulate(len(line.cards) for line in section))
    if size in totals:
        return totals.index(size) + totals.count(size)
    return len(section) if has_table else 1


def _with_index(section: list[TypedLine]) -> list[TypedLine]:
    """A label that stands alone is that of the next line."""
    head, *rest = section
    if head.cards or not rest:
        return section
    return [replace(rest[0], label=head.label, index=head.index), *rest[1:]]


def _in_numbered_order(lines: list[TypedLine]) -> list[TypedLine]:
    lines = [line for line in lines if line.cards]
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
    in_order = (numbered[index] for index in sorted(numbered))
    return [line if line.index is None else next(in_order) for line in lines]


def _may_be_face_up_cards(game: AnyGame, parts: Parts, lengths: list[int]) -> bool:
    """They stand in one line, or one in each. Anything else is the start of a whole table."""
    table = parts[TABLE]
    is_a_row = len(table) == 1 and table[0].index is None
    numbers = {line.number for line in table}
    runs_into_stock = len(cards_of(parts.get(STOCK, []))) > 1 and parts[STOCK][0].number in numbers
    is_laid_out = is_a_row or set(lengths_of(table)) == {1}
    return is_laid_out and not runs_into_stock and not begins_with_table(game, lengths)


def _check_empty(game: AnyGame, lines: list[TypedLine]) -> None:
    if card := next((card for card in cards_of(lines) if card.rank), None):
        raise InputError(
            say(
                "{card} lies on a pile that starts empty in {game}. Give the cards as dealt.",
                card=card,
                game=game.title,
            )
        )


def _check_not_twice(pile: list[TypedLine], head: TypedLine) -> None:
    """To some the talon is the waste, so a short pile under a second label is not added on."""
    if pile and len(head.cards) == 1 and len(cards_of(pile)) > 1:
        raise InputError(
            say(
                "Line {line} names the same pile as line {other}. Is one of them the waste?",
                line=head.number,
                other=pile[0].number,
            )
        )


def _check_unmarked(last: TypedCard) -> None:
    if "sign" in last.marks:
        raise InputError(
            say(
                "{card} is marked, so the stock could run either way. "
                "Write “top” at the end that is turned first.",
                card=last,
            )
        )
