"""The orders in which people type a table, and which of them a text follows."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...cards import DECK
from ...catalog import FAMILIES
from ...errors import InputError
from ...rules import AnyGame
from ...wording.language import say, say_count
from ..typed_cards import TypedCard
from .lines import COLUMN, ROW, TypedLine

ORDER_NAMES = ("columns", "columns-top-first", "columns-from-right", "rows", "rows-from-bottom")


class TypingOrder(NamedTuple):
    name: str
    words: str
    lines: tuple[Sequence[int], ...]
    """The places of the layout, line by line."""

    @property
    def lengths(self) -> list[int]:
        return list(map(len, self.lines))

    @property
    def places(self) -> list[int]:
        return [place for line in self.lines for place in line]


def orders_of(game: AnyGame) -> list[TypingOrder]:
    """The first is that of the layout itself."""
    size = next(iter(game.shape.values())) or 1
    sizes = (game.rows or (size,)) if isinstance(size, int) else size
    piles = tuple(range(*ends) for ends in pairwise((0, *accumulate(sizes))))
    if isinstance(size, int):
        return [
            TypingOrder("rows", say("row by row from the top"), piles),
            TypingOrder("rows-from-bottom", say("row by row from the bottom"), piles[::-1]),
        ]
    rows = tuple([pile[row] for pile in piles if row < len(pile)] for row in range(max(sizes)))
    upturned = tuple(pile[::-1] for pile in piles)
    return [
        TypingOrder("columns", say("in columns, buried card first"), piles),
        TypingOrder("rows", say("in rows, as it lies on the table"), rows),
        TypingOrder("columns-top-first", say("in columns, buried card last"), upturned),
        TypingOrder("columns-from-right", say("in columns from the right"), piles[::-1]),
    ]


@cache
def face_up_places(game: AnyGame) -> tuple[int, ...]:
    showing = set(game.showing(game.start(DECK)))
    return tuple(place for place, card in enumerate(DECK) if card in showing)


def begins_with_table(game: AnyGame, lengths: list[int]) -> bool:
    return any(order.lengths == lengths[: len(order.lines)] for order in orders_of(game))


def order_so_far(game: AnyGame, lengths: list[int]) -> TypingOrder:
    """For a text that is still being typed: the order whose lines it follows furthest."""
    return max(orders_of(game), key=lambda order: _lines_alike(order, lengths[:-1]))


def possible_orders(
    game: AnyGame, table: list[TypedLine], all_lengths: list[int], *, has_labels: bool
) -> tuple[list[TypingOrder], bool]:
    """Those that a whole table may be in, the likeliest first, and whether that one will do."""
    lengths = [len(line.cards) for line in table]
    kinds = {line.label for line in table if line.index is not None} & {COLUMN, ROW}
    orders = orders_of(game)
    orders = [order for order in orders if all(map(order.name.startswith, kinds))] or orders
    fitting = [order for order in orders if order.lengths == lengths]
    if not fitting:
        _check_not_another_game(game, all_lengths)
        _check_no_card_astray(orders, table, has_labels=has_labels)
    cards = [card for line in table for card in line.cards]
    evidence = _evidence(game, cards)
    ranked = sorted(fitting or orders, key=evidence, reverse=True)
    is_told = bool(fitting) or evidence(ranked[0]) > evidence(ranked[-1])
    return ranked, is_told or not _reads_both_ways(game, lengths, all_lengths)


def line_astray(orders: list[TypingOrder], table: list[TypedLine]) -> str:
    """Where most lines are as long as an order has them: the first that is not."""
    lengths = [len(line.cards) for line in table]
    order = max(orders, key=lambda order: _lines_alike(order, lengths))
    is_near = len(table) == len(order.lines) and 2 * _lines_alike(order, lengths) >= len(table)
    return _first_misfit(order, table) if is_near else ""


def _first_misfit(order: TypingOrder, table: list[TypedLine]) -> str:
    for line, needed in zip(table, order.lengths, strict=False):
        if len(line.cards) != needed:
            return say_count(
                "Line {line} needs {count} card, but has {found}, if the table is typed {order}.",
                "Line {line} needs {count} cards, but has {found}, if the table is typed {order}.",
                needed,
                line=line.number,
                found=len(line.cards),
                order=order.words,
            )
    return ""


def _lines_alike(order: TypingOrder, lengths: list[int]) -> int:
    return sum(ours == theirs for ours, theirs in zip(order.lengths, lengths, strict=False))


def _is_wrapped(lengths: list[int]) -> bool:
    """Lines that end wherever they were full say nothing about the table."""
    return len(set(lengths[:-1])) <= 1 and lengths[-1] <= lengths[0]


def _check_not_another_game(game: AnyGame, lengths: list[int]) -> None:
    others = [one.title for one in FAMILIES.values() if begins_with_table(one.default, lengths)]
    if others and game.title not in others and not _is_wrapped(lengths):
        raise InputError(
            say(
                "These lines have the shape of {other}, not of {game}.",
                other=say(" or ").join(others),
                game=game.title,
            )
        )


def _check_no_card_astray(
    orders: list[TypingOrder], table: list[TypedLine], *, has_labels: bool
) -> None:
    lengths = [len(line.cards) for line in table]
    is_numbered = any(line.index is not None for line in table)
    fault = line_astray(orders, table)
    if is_numbered or (has_labels and not _is_wrapped(lengths)):  # Its lines are meant as they are.
        breaks = set(accumulate(lengths))
        nearest = max(orders, key=lambda order: len(breaks & set(accumulate(order.lengths))))
        fault = fault or _first_misfit(nearest, table)
    if fault:
        raise InputError(fault)


def _evidence(game: AnyGame, cards: list[TypedCard]) -> Callable[[TypingOrder], tuple[bool, bool]]:
    """In the right order no face-up card is unknown, and marks part them from the others."""
    face_up = face_up_places(game)

    def weigh(order: TypingOrder) -> tuple[bool, bool]:
        placed = [(card, at in face_up) for card, at in zip(cards, order.places, strict=True)]
        known = [(card, is_up) for card, is_up in placed if card.rank]
        marks = {mark for card, _ in known for mark in card.marks}
        is_marked = len({is_up for _, is_up in known}) > 1 and any(
            len({(mark in card.marks) == is_up for card, is_up in known}) == 1 for mark in marks
        )
        return all(card.rank for card, is_up in placed if is_up), is_marked

    return weigh


def _reads_both_ways(game: AnyGame, lengths: list[int], all_lengths: list[int]) -> bool:
    """A block of cards, on the table or in the text, reads as well across as down."""
    columns = next(iter(game.shape.values()))
    if not isinstance(columns, tuple):
        return False
    is_block_of_text = set(lengths) == {len(columns)} and not _is_wrapped(all_lengths)
    return len(set(columns)) == 1 or is_block_of_text
