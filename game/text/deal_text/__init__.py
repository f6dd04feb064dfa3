"""A deal as people type or paste it.

`lines` finds the cards, `parts` tells the table from the stock, and `orders` how the table was
typed. All that they know of a game is its `deck`, its `shape` and its face-up cards. Whatever is
taken for granted or passed over is said, and where a text could be two deals it is not read.
A game under way goes to `position_text`.
"""

from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from ...deal import Deal, numbered
from ...errors import InputError, quoted
from ...phrase import Phrase, Words, paragraph, say, say_count, with_commas
from ...rules import AnyGame
from ..pile_lines import first_lines
from ..position_text import TypedPosition
from ..printed_deal import heading_of
from ..typed_cards import (
    UNKNOWN,
    StockOrder,
    TypedCard,
    lacks_suits,
    missing_from,
    plain_text,
    real_cards,
)
from .lines import (
    STOCK,
    TABLE,
    WASTE,
    TypedLine,
    cards_of,
    in_paragraphs,
    lengths_of,
    read_lines,
    told_as_passed_over,
)
from .orders import (
    TypingOrder,
    begins_with_table,
    check_not_another_game,
    is_near_an_order,
    misfit,
    nearest_order,
    orders_of,
    possible_orders,
)
from .parts import (
    by_labels,
    by_lengths,
    cut,
    has_two_ends,
    in_groups,
    piles_of,
    places_of,
    showing_in,
    stock_order,
    with_stock_apart,
)

SIZE_LIMIT = 64 * 1024


class Reading(NamedTuple):
    deal: Deal
    """With `UNSEEN` for each card that is unknown, or not typed yet."""
    lacks: Words = ""
    """What the text needs before it is a deal. Empty if it is one."""
    how: Words = ""
    """What was taken for granted."""
    choices: tuple[TypingOrder, ...] = ()
    """The orders that the table may be in, the one shown first. Naming one settles any doubt."""
    stock: StockOrder | None = None
    """Which end was taken for the top. None if no stock was typed."""
    passed_over: Words = ""
    """The remarks that were left out. `how` and `lacks` end in this too."""


def check_size(text: str) -> None:
    if len(text) > SIZE_LIMIT or len(text.encode(errors="replace")) > SIZE_LIMIT:
        raise InputError(
            say("The text of one deal may be at most {limit} kB.", limit=SIZE_LIMIT // 1024)
        )


def each_deal(game: AnyGame, text: str, first_line: int = 1) -> Iterator[tuple[int, str]]:
    """The text cut after each position or deck's worth of cards, with each piece's first line."""
    sources = text.splitlines(keepends=True)
    for number, source in enumerate(sources, first_line):
        if len(source) > SIZE_LIMIT:
            raise InputError(
                say(
                    "Line {line} is too long: the text of one deal may be at most {limit} kB.",
                    line=number,
                    limit=SIZE_LIMIT // 1024,
                )
            )
    pieces = [
        (first_line + start, "".join(sources[start:end]))
        for start, end in pairwise([*first_lines(plain_text(text)), len(sources)])
    ]
    if any(TypedPosition(game, plain_text(piece)).is_under_way() for _, piece in pieces):
        yield from pieces
        return
    lines = read_lines(plain_text(text), len(game.deck), first_line).lines
    counts = [
        (number - first_line, count)
        for number, parts in groupby(lines, lambda line: line.number)
        if (count := len(cards_of(list(parts))))
    ]
    starts, taken, left = [0], 0, sum(count for _, count in counts)
    for (at, count), (following, next_count) in pairwise(counts):
        taken, left = taken + count, left - count
        # At the line's end that is nearest, so that a slip in one deal is told of that deal.
        if 2 * taken + next_count > 2 * len(game.deck) and 2 * left > len(game.deck):
            blanks = (line for line in range(at + 1, following) if not sources[line].strip())
            starts.append(next(blanks, at) + 1)
            taken = 0
    for start, end in pairwise([*starts, len(sources)]):
        yield first_line + start, "".join(sources[start:end])


def read_typed(
    game: AnyGame, text: str, order: str = "", stock: StockOrder | None = None, first_line: int = 1
) -> Reading:
    """As far as the text goes. It raises only for what more typing cannot mend.

    `order` and `stock` overrule whatever the text says of the table's order and the stock's.
    """
    check_size(text)
    text = plain_text(text)
    number = _number_in_heading(game, text)
    if (position := TypedPosition(game, text, order, stock, first_line)).is_under_way():
        deal, passed_over = position.read(), _told_without_headings(position.passed_over)
        how = paragraph([*position.remarks, passed_over])
        return Reading(deal, "", how, (), position.stock, passed_over)
    lines, stock_ends, remarks_left_out = read_lines(text, len(game.deck), first_line)
    typed = cards_of(lines)
    real_cards(game, typed)  # A card given twice is the likeliest cause of any other fault.
    if len(typed) > 2 * len(game.deck):
        raise _too_many(game, typed)
    lines = with_stock_apart(game, in_paragraphs(lines))
    lines = [group for line in lines for group in in_groups(game, line)]
    labelled, loose = by_labels(game, lines)
    placed = {card.where for pile in (loose, *labelled.values()) for card in cards_of(pile)}
    typed = [card for card in typed if card.where in placed]  # without an empty pile's `??`
    if len(typed) > len(game.deck):
        raise _too_many(game, typed)

    check_not_another_game(game, loose, lengths_of(lines))
    places = places_of(game)
    sizes = {name: len(places[name]) for name in places if name not in labelled}
    found = by_lengths(game, loose, list(sizes))
    parts = labelled | (found or cut(loose, sizes))
    if has_two_ends(cards_of(parts.get(STOCK, []))):
        stock = stock or stock_order(parts[STOCK], stock_ends)
    else:
        stock = None
    piles, remarks = piles_of(game, parts, lines, stock)
    lacks = next(filter(None, (short_pile(game, name, piles[name]) for name in labelled)), "")
    named = [_order_named(game, order)] if order else []
    choices: list[TypingOrder] = []
    if not found:
        lacks = shortfall(game, typed, parts[TABLE], loose, lacks)
        table = (named[0] if named else nearest_order(game, lengths_of(loose)[:-1])).places
    elif len(piles[TABLE]) < len(places[TABLE]):
        table = showing_in(game, TABLE)
        remarks.insert(0, say("Read as just the face-up cards."))
    else:
        choices, doubt = possible_orders(game, parts[TABLE], loose, text)
        if named:
            choices, doubt = named + [one for one in choices if one.name != order], ""
        choices, lacks, table = [] if lacks else choices, lacks or doubt, choices[0].places
        remarks[:0] = [say("Read {order}.", order=one.words) for one in choices[:1]]

    layout = [UNKNOWN] * len(game.deck)
    for name, cards in piles.items():
        for place, card in zip(table if name == TABLE else places[name], cards, strict=False):
            layout[place] = card
    if lacks_suits(game, typed):
        remarks.append(say("Suits do not matter here, so they were made up."))
    deal = Deal(game, real_cards(game, layout))
    if number and numbered(game, number).layout == deal.layout:
        deal = deal._replace(number=number)
    passed_over = _told_without_headings(remarks_left_out)
    if lacks:
        lacks = paragraph([lacks, passed_over])
    how = paragraph([*remarks, passed_over])
    return Reading(deal, lacks, how, tuple(choices), stock, passed_over)


def _told_without_headings(remarks: dict[int, str]) -> Words:
    return told_as_passed_over({at: one for at, one in remarks.items() if not heading_of(one)})


def _too_many(game: AnyGame, typed: list[TypedCard]) -> InputError:
    return InputError(
        say(
            "A deal has {count} cards, and {card} is one too many.",
            count=len(game.deck),
            card=typed[len(game.deck)],
        )
    )


def _order_named(game: AnyGame, name: str) -> TypingOrder:
    orders = {order.name: order for order in orders_of(game)}
    if name not in orders:
        raise InputError(
            say(
                "{name} is no order of {game}. It has: {names}.",
                name=quoted(name),
                game=game.title,
                names=with_commas(orders),
            )
        )
    return orders[name]


def _number_in_heading(game: AnyGame, text: str) -> int | None:
    named, number = heading_of(text) or (game, None)
    if number and named.family != game.family:
        raise InputError(
            say("This is a deal of {other}, not of {game}.", other=named.title, game=game.title)
        )
    return number


def short_pile(game: AnyGame, name: str, cards: list[TypedCard]) -> Words:
    """A card left out would move all after it, so a short pile has to end in an unknown one."""
    size = len(places_of(game)[name])
    if len(cards) > size and name == WASTE:
        raise InputError(
            say(
                "This looks like a game under way: the waste starts with one card, and {card} is "
                "a second. If it is, add the line “Gone:”.",
                card=cards[size],
            )
        )
    if len(cards) > size:
        raise InputError(
            say_count(
                "{card} is one too many: its pile is dealt {count} card.",
                "{card} is one too many: its pile is dealt {count} cards.",
                size,
                card=cards[size],
            )
        )
    if len(cards) in (size, len(showing_in(game, name))) or not cards[-1].rank:
        return ""
    return say(
        "The stock has {found} of its {size} cards. If the rest are unknown, end it with ??.",
        found=len(cards),
        size=size,
    )


def shortfall(
    game: AnyGame,
    typed: list[TypedCard],
    table: list[TypedLine],
    loose: list[TypedLine],
    pile: Words,
) -> Phrase:
    """`loose` is all but the labelled piles, and `pile` what is wrong with those."""
    if not typed:
        return say("There are no cards here. Write them like this: AS 10H 7♦ …")
    lengths = lengths_of(table)
    is_typing_on = bool(table) and typed[-1] is table[-1].cards[-1]
    finished = table[:-1] if is_typing_on and len(typed) == sum(lengths) else table
    if _is_under_way(game, typed, loose, has_short_stock=bool(pile)):
        return say(
            "This looks like a game under way. Write a line for each column or row, with -- for "
            "each cleared place in a row, and label the other piles: “Stock:”, “Waste:”. {fault}",
            fault=misfit(game, loose),
        )
    fault = misfit(game, finished) if is_near_an_order(game, lengths) else ""
    fault = fault or pile or _short_part(game, typed, loose)
    count = (
        say("{count} of {size} cards.", count=len(typed), size=len(game.deck))
        if len(typed) < len(game.deck)
        else ""
    )
    missing = missing_from(game, typed)
    if not fault and not missing:
        fault = say("Add the rest, with ?? for each card that you do not know.")
    if (
        len(typed) == len(game.deck) - 1
        and len(typed) > sum(lengths_of(loose))
        and game.shape.has_waste
    ):
        missing = paragraph([missing, say("If a move has been made, add the line “Gone:”.")])
    return paragraph([count, fault, missing])


def _is_under_way(
    game: AnyGame, typed: list[TypedCard], loose: list[TypedLine], *, has_short_stock: bool
) -> bool:
    """A slip spoils one pile. Play changes several, and leaves the table no more lines."""
    lengths = lengths_of(loose)
    dealt = nearest_order(game, lengths).lengths
    has_other_piles = len(typed) > sum(lengths[: len(dealt)])
    if len(lengths) < len(dealt) and loose and typed[-1] is loose[-1].cards[-1]:
        lengths.pop()  # It may not be finished.
    changes = [now - then for now, then in zip(lengths, dealt, strict=False) if now != then]
    has_only_shrunk = all(change < 0 for change in changes)
    has_moved_from_stock = (
        has_short_stock and len(typed) == len(game.deck) and len(lengths) == len(dealt)
    )
    is_changed = len(changes) + has_short_stock > 1
    return has_other_piles and is_changed and (has_only_shrunk or has_moved_from_stock)


def _short_part(game: AnyGame, typed: list[TypedCard], loose: list[TypedLine]) -> Words:
    lengths, size = lengths_of(loose), len(places_of(game)[TABLE])
    has_labelled_piles = len(typed) > sum(lengths)
    if sum(lengths) < size:
        return say("The table has {found} of its {size}.", found=sum(lengths), size=size)
    if len(typed) == len(game.deck):
        return say("The table takes {size} cards, but has {found}.", found=sum(lengths), size=size)
    if begins_with_table(game, lengths) and not has_labelled_piles:
        return say("The table is whole, but the stock is not.")
    return ""
