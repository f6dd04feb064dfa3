"""The orders in which people type a table, and which of them a text follows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...catalog import FAMILIES
from ...errors import InputError
from ...phrase import Phrase, Words, joined, say, say_count
from ...rules import AnyGame, Columns
from ..typed_cards import TypedCard
from .lines import COLUMN, ROW, TypedLine, cards_of, lengths_of

_MENTIONS = {
    "rows": r"\brows?\b",
    "rows-from-bottom": r"\b(bottom|base|front)((\srow)?(\sis)?\sfirst|.up|.to.(top|tip|back))"
    r"|\b(from|with)\sthe\s(bottom|base|front)",
    "columns-top-first": r"\b(top|face.?up|exposed|playable|free|uncovered|visible|front)"
    r"(\scards?)?(\sis)?\sfirst|\b(buried|hidden|face.?down)(\scards?)?\slast",
    "columns-from-right": r"\bright.to.left|\bfrom\sthe\sright",
}
"""Words that speak for an order, though not clearly enough to go by."""

_NEAR_ROW = {"bottom", "front", "base", "playable", "exposed", "free", "lowest"}
_FAR_ROW = {"top", "back", "buried", "highest"}


class TypingOrder(NamedTuple):
    name: str
    words: Words
    lines: tuple[Sequence[int], ...]
    """The places of the layout, line by line."""

    @property
    def lengths(self) -> list[int]:
        return list(map(len, self.lines))

    @property
    def places(self) -> list[int]:
        return [place for line in self.lines for place in line]


def orders_of(game: AnyGame) -> list[TypingOrder]:
    """The likeliest first, which is that of the layout itself."""
    sizes, piles = game.shape.table.sizes, game.shape.piles
    if not _columns_of(game):
        return [TypingOrder("rows", say("in rows from the top"), piles), _from_bottom(piles)]
    rows = tuple([pile[row] for pile in piles if row < len(pile)] for row in range(max(sizes)))
    upturned = tuple(pile[::-1] for pile in piles)
    return [
        TypingOrder("columns", say("in columns, buried card first"), piles),
        TypingOrder("rows", say("in rows, as it lies on the table"), rows),
        TypingOrder("columns-top-first", say("in columns, buried card last"), upturned),
        TypingOrder("columns-from-right", say("in columns from the right"), piles[::-1]),
        *([_from_bottom(rows)] if len(set(sizes)) == 1 else []),
    ]


def begins_with_table(game: AnyGame, lengths: list[int]) -> bool:
    return any(order.lengths == lengths[: len(order.lines)] for order in orders_of(game))


def nearest_order(game: AnyGame, lengths: list[int]) -> TypingOrder:
    return max(orders_of(game), key=lambda order: _lines_alike(order, lengths))


def possible_orders(
    game: AnyGame, table: list[TypedLine], loose: list[TypedLine], text: str
) -> tuple[list[TypingOrder], Words]:
    """Those that a whole table may be in, the likeliest first; and any doubt about that one."""
    kinds = {line.label for line in table if line.index is not None} & {COLUMN, ROW}
    orders = orders_of(game)
    orders = [order for order in orders if all(map(order.name.startswith, kinds))] or orders
    fitting = [order for order in orders if order.lengths == lengths_of(table)]
    evidence = {order.name: _evidence(game, order, cards_of(table)) for order in orders}
    if fitting and (named := _named_by_row_labels(table)) in evidence:
        evidence[named] += 1
    best, *others = ranked = sorted(fitting or orders, key=lambda one: -evidence[one.name])
    if not fitting and not _is_run_on(game, table, loose):
        fault = misfit(game, table) or _either(*ranked[:2])
        if not is_near_an_order(game, lengths_of(table)):
            fault = say(
                "These lines have no shape that is known for {game}. {fault}",
                game=game.title,
                fault=fault,
            )
        return ranked, fault
    for other in others:
        is_mentioned = other.name in _MENTIONS and _is_said_of_table(_MENTIONS[other.name], text)
        if is_mentioned and evidence[other.name] == evidence[best.name]:
            return ranked, _either(best, other)
    return ranked, ""


def check_not_another_game(game: AnyGame, table: list[TypedLine], all_lengths: list[int]) -> None:
    lengths = lengths_of(table)
    others = [one.title for one in FAMILIES.values() if begins_with_table(one.default, lengths)]
    if not _columns_of(game) and any(line.label == COLUMN for line in table):
        raise InputError(say("The text has columns, and {game} has none.", game=game.title))
    if others and game.title not in others and not _are_even(all_lengths):
        any_of_them = joined(say(" or "), others)
        raise InputError(
            say(
                "These lines have the shape of {other}, not of {game}.",
                other=any_of_them,
                game=game.title,
            )
        )


def misfit(game: AnyGame, table: list[TypedLine]) -> Words:
    """The first line that is not as long as the nearest order has it."""
    order = nearest_order(game, lengths_of(table))
    for line, needed in zip(table, order.lengths, strict=False):
        if len(line.cards) != needed:
            return say_count(
                "Line {line} needs {count} card, but has {found}, if the deal is typed {order}.",
                "Line {line} needs {count} cards, but has {found}, if the deal is typed {order}.",
                needed,
                line=line.number,
                found=len(line.cards),
                order=order.words,
            )
    return ""


def is_near_an_order(game: AnyGame, lengths: list[int]) -> bool:
    order = nearest_order(game, lengths)
    return 2 * _lines_alike(order, lengths) > len(order.lines)


def _from_bottom(rows: tuple[Sequence[int], ...]) -> TypingOrder:
    return TypingOrder("rows-from-bottom", say("in rows from the bottom"), rows[::-1])


def _columns_of(game: AnyGame) -> tuple[int, ...]:
    table = game.shape.table
    return table.sizes if isinstance(table, Columns) else ()


def _lines_alike(order: TypingOrder, lengths: list[int]) -> int:
    return sum(ours == theirs for ours, theirs in zip(order.lengths, lengths, strict=False))


def _named_by_row_labels(table: list[TypedLine]) -> str:
    """The order that labels such as `Bottom row:` on the first or the last line speak for."""
    first, last = (
        set(re.findall("[a-z]{3,}", line.source.lower())) - {"row", "the"}
        for line in (table[0], table[-1])
    )
    is_upwards = (first and first <= _NEAR_ROW) or (last and last <= _FAR_ROW)
    return "rows-from-bottom" if is_upwards else ""


def _is_run_on(game: AnyGame, table: list[TypedLine], loose: list[TypedLine]) -> bool:
    """Whether the lines end wherever they were full, and so say nothing about the table."""
    lengths = lengths_of(table)
    if is_near_an_order(game, lengths) or any(line.index is not None for line in table):
        return False
    if len(table) == 1:
        return True
    if all(line in loose for line in table) and _is_wrapped(table):
        return len(_columns_of(game)) not in (len(lengths), *lengths)
    return _is_wrapped(loose) and not _may_have_a_pile_beside(game, lengths_of(loose))


def _is_wrapped(lines: list[TypedLine]) -> bool:
    """Evenly spaced, and broken after so many cards or so many characters."""
    if len({card.gap for line in lines for card in line.cards[1:]}) > 1:
        return False
    *full, last = lengths_of(lines)
    if len(set(full)) == 1 and last <= full[0]:
        return True
    widths = [sum(len(card.text) + 1 for card in line.cards) for line in lines]
    return all(
        width + len(following.cards[0].text) + 1 > max(widths)
        for width, following in zip(widths, lines[1:], strict=False)
    )


def _may_have_a_pile_beside(game: AnyGame, lengths: list[int]) -> bool:
    """Whether each line could be one of an oblong table's, with more cards next to it."""
    columns = _columns_of(game)
    if len(set(columns)) != 1:
        return False
    return set(lengths[: columns[0]]) == {len(columns) + 1} or any(
        len(order.lines) == len(lengths) and min(lengths) >= order.lengths[0]
        for order in orders_of(game)
    )


def _are_even(lengths: list[int]) -> bool:
    """A line of a given width holds fewer tens than other cards."""
    return all(5 * length >= 4 * max(lengths) for length in lengths[:-1])


def _evidence(game: AnyGame, order: TypingOrder, cards: list[TypedCard]) -> int:
    """In the right order no face-up card is unknown, and marks part them from the others."""
    face_up = game.face_up_places
    placed = [(card, at in face_up) for card, at in zip(cards, order.places, strict=True)]
    known = [(card, is_up) for card, is_up in placed if card.rank]
    marks = {mark for card, _ in known for mark in card.marks}
    is_marked = len({is_up for _, is_up in known}) > 1 and any(
        len({(mark in card.marks) == is_up for card, is_up in known[1:]}) == 1 for mark in marks
    )
    return 2 * all(card.rank for card, is_up in placed if is_up) + is_marked


def _is_said_of_table(words: str, text: str) -> bool:
    return bool(re.search(words, re.sub("(stock|talon|deck|draw).*", "", text.lower())))


def _either(one: TypingOrder, other: TypingOrder) -> Phrase:
    return say("The deal could be typed {one}; or {other}.", one=one.words, other=other.words)
