"""A deal as people type or paste it.

`words` and `lines` find the cards, `parts` tells the table from the stock, and `orders` how the
table was typed. All that they know of a game is its `shape`, its `rows` and its face-up cards.
Whatever is taken for granted is said, and where a text could be two deals it is not read.
"""

from typing import NamedTuple

from ...cards import DECK, UNSEEN
from ...deal import Deal, numbered
from ...errors import InputError, quoted
from ...rules import AnyGame
from ...wording.language import say, say_count, with_commas
from ..printed_deal import heading_of
from ..typed_cards import TypedCard, lacks_suits, missing_from, real_cards, typed_card
from .lines import TypedLine, cards_of, lengths_of, read_lines
from .orders import (
    TypingOrder,
    check_not_another_game,
    is_near_an_order,
    misfit,
    nearest_order,
    orders_of,
    possible_orders,
)
from .parts import Parts, by_labels, by_lengths, cut, in_groups, is_backwards, places_of, showing_in
from .words import STOCK, TABLE, WASTE, plain_text

SIZE_LIMIT = 64 * 1024

_UNKNOWN = typed_card(str(UNSEEN), "")


class Reading(NamedTuple):
    deal: Deal
    """With `UNSEEN` for each card that is unknown, or not typed yet."""
    lacks: str = ""
    """What the text needs before it is a deal. Empty if it is one."""
    how: str = ""
    """What was taken for granted."""
    choices: tuple[TypingOrder, ...] = ()
    """The orders that the table may be in, the one shown first. Naming one settles any doubt."""


def check_size(text: str) -> None:
    if len(text) > SIZE_LIMIT or len(text.encode(errors="replace")) > SIZE_LIMIT:
        raise InputError(
            say("The text of one deal may be at most {limit} kB.", limit=SIZE_LIMIT // 1024)
        )


def parse_typed(game: AnyGame, text: str) -> Deal:
    reading = read_typed(game, text)
    if reading.lacks:
        raise InputError(reading.lacks)
    return reading.deal


def read_typed(game: AnyGame, text: str, order: str = "") -> Reading:
    """As far as the text goes. It raises only for what more typing cannot mend."""
    check_size(text)
    text = plain_text(text)
    number = _number_in_heading(game, text)
    lines, stock_ends = read_lines(text)
    typed = cards_of(lines)
    real_cards(game, typed)  # A card given twice is the likeliest cause of any other fault.
    if len(typed) > 2 * len(DECK):
        raise _too_many(typed)
    lines = [group for line in lines for group in in_groups(game, line)]
    labelled, loose = by_labels(game, lines)
    if len(typed := cards_of(loose + [line for pile in labelled.values() for line in pile])) > len(
        DECK
    ):
        raise _too_many(typed)

    check_not_another_game(game, loose, lengths_of(lines))
    places = places_of(game)
    sizes = {name: len(places[name]) for name in places if name not in labelled}
    found = by_lengths(game, loose, list(sizes))
    parts = labelled | (found or cut(loose, sizes))
    piles, remarks = _piles(game, parts, lines, stock_ends)
    lacks = next(filter(None, (_short_pile(game, name, piles[name]) for name in labelled)), "")
    choices: list[TypingOrder] = []
    if not found:
        lacks = _progress(game, typed, parts[TABLE], lacks)
        table = nearest_order(game, lengths_of(loose)[:-1]).places
    elif len(piles[TABLE]) < len(places[TABLE]):
        table = showing_in(game, TABLE)
        remarks.insert(0, say("Read as just the face-up cards."))
    else:
        choices, doubt = possible_orders(game, parts[TABLE], lengths_of(lines), text)
        if order:
            choices, doubt = list(_named_first(game, order, choices)), ""
        choices, lacks, table = [] if lacks else choices, lacks or doubt, choices[0].places
        remarks[:0] = [say("Read {order}.", order=one.words) for one in choices[:1]]

    layout = [_UNKNOWN] * len(DECK)
    for name, cards in piles.items():
        for place, card in zip(table if name == TABLE else places[name], cards, strict=False):
            layout[place] = card
    if lacks_suits(game, typed):
        remarks.append(say("Suits do not matter here, so they were made up."))
    deal = Deal(game, real_cards(game, layout))
    if number and numbered(game, number).layout == deal.layout:
        deal = deal._replace(number=number)
    return Reading(deal, lacks, " ".join(remarks), tuple(choices))


def _piles(
    game: AnyGame, parts: Parts, lines: list[TypedLine], ends: str
) -> tuple[dict[str, list[TypedCard]], list[str]]:
    """The cards of each part, the stock's from its top; and what that took for granted."""
    piles = {name: cards_of(parts.get(name, [])) for name in places_of(game)}
    stock, waste, remarks = parts.get(STOCK, []), parts.get(WASTE, []), []
    if stock and waste and waste[0].number == stock[0].number and waste[0] not in lines:
        piles[STOCK].insert(0, piles[WASTE].pop())  # It was cut from the stock's line.
        holds_waste = True
    else:
        holds_waste = piles.get(WASTE) == [] and len(piles[STOCK]) > len(places_of(game)[STOCK])
    if stock and is_backwards(stock, ends):
        piles[STOCK].reverse()
        remarks.append(say("The stock was typed with its top card last."))
    elif holds_waste:
        _check_last_is_not_apart(piles[STOCK])
    if holds_waste:
        piles[WASTE].append(piles[STOCK].pop(0))
        remarks.append(say("{card} starts the waste.", card=quoted(piles[WASTE][0].text)))
    return piles, remarks


def _check_last_is_not_apart(cards: list[TypedCard]) -> None:
    """On a table the waste lies beside the stock, and some type it there."""
    *others, last = (len(card.gap.expandtabs()) for card in cards[1:])
    if last > max(others, default=last):
        raise InputError(
            say(
                "The waste could start with {first} or with {last}. Write “Waste:” before it.",
                first=cards[0],
                last=cards[-1],
            )
        )


def _short_pile(game: AnyGame, name: str, cards: list[TypedCard]) -> str:
    """A card left out would move all after it, so a short pile has to end in an unknown one."""
    size = len(places_of(game)[name])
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


def _progress(game: AnyGame, typed: list[TypedCard], table: list[TypedLine], fault: str) -> str:
    if not typed:
        return say("There are no cards here. Write them like this: AS 10H 7♦ …")
    lengths = lengths_of(table)
    is_typing_on = table and typed[-1] is table[-1].cards[-1] and len(typed) == sum(lengths)
    if is_near_an_order(game, lengths):
        fault = misfit(game, table[:-1] if is_typing_on else table) or fault
    count = say("{count} of 52 cards.", count=len(typed))
    return " ".join(filter(None, [count, fault, missing_from(game, typed)]))


def _too_many(typed: list[TypedCard]) -> InputError:
    return InputError(
        say("A deal has 52 cards, and {card} is one too many.", card=typed[len(DECK)])
    )


def _named_first(game: AnyGame, name: str, choices: list[TypingOrder]) -> list[TypingOrder]:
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
    return [orders[name], *(order for order in choices if order.name != name)]


def _number_in_heading(game: AnyGame, text: str) -> int | None:
    named, number = heading_of(text) or (game, None)
    if number and named.family != game.family:
        raise InputError(
            say("This is a deal of {other}, not of {game}.", other=named.title, game=game.title)
        )
    return number
