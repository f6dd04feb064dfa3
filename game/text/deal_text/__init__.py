"""A deal as people type or paste it.

`lines` finds the cards among the words, `parts` tells the table from the stock, and `orders` how
the table was typed. All that they know of a game is its `shape`, its `rows` and its face-up cards.
"""

import re
from typing import NamedTuple

from ...cards import DECK, UNSEEN, Cards
from ...catalog import CATALOG
from ...deal import Deal, numbered
from ...errors import InputError
from ...rules import AnyGame
from ...shuffle import LAST_NUMBER
from ...wording.language import say, say_count
from ..typed_cards import TypedCard, lacks_suits, missing_from, real_cards, typed_card
from .lines import STOCK, TABLE, WASTE, TypedLine, plain_text, read_lines
from .orders import TypingOrder, line_astray, order_so_far, orders_of, possible_orders
from .parts import (
    Parts,
    by_labels,
    by_lengths,
    cards_of,
    cut,
    is_backwards,
    lengths_of,
    places_of,
    showing_in,
)

SIZE_LIMIT = 64 * 1024

_UNKNOWN = typed_card(str(UNSEEN), "")


class Reading(NamedTuple):
    deal: Deal
    """With `UNSEEN` for each card that is unknown, or not typed yet."""
    lacks: str = ""
    """What the text needs before it is a deal. Empty if it is one."""
    order: TypingOrder | None = None
    """None where there is no order to tell, as with just the face-up cards."""
    choices: tuple[TypingOrder, ...] = ()
    """Every order that the text's lines allow."""
    remarks: tuple[str, ...] = ()
    """Whatever else was taken for granted."""

    @property
    def how(self) -> str:
        order = [say("Read {order}.", order=self.order.words)] if self.order else []
        return " ".join([*order, *self.remarks])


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


def loose_cards(text: str, game: AnyGame) -> Cards:
    """A few cards, in the order typed. A rank that stands alone gets any suit."""
    check_size(text)
    return real_cards(game, cards_of(read_lines(text, has_counts=False)))


def heading_of(text: str) -> tuple[AnyGame, int | None] | None:
    """The rules and the number in a heading such as the command line prints."""
    titles = {game.full_title: game for game in CATALOG.values()}
    for line in plain_text(text).splitlines():
        found = re.fullmatch(r"(.+?)(?:, \w+ ([1-9][0-9]*)(?: \(.*\))?)?", line.strip()[:200])
        if line.strip() in titles:
            return titles[line.strip()], None
        if found and found[1] in titles and int(found[2] or 0) <= LAST_NUMBER:
            return titles[found[1]], int(found[2])
    return None


def read_typed(game: AnyGame, text: str, order_name: str = "") -> Reading:
    """As far as the text goes. It raises only for what more typing cannot mend."""
    check_size(text)
    named, number = heading_of(text) or (game, None)
    if number and named.family != game.family:
        raise InputError(
            say("This is a deal of {other}, not of {game}.", other=named.title, game=game.title)
        )
    lines = read_lines(text)
    typed = cards_of(lines)
    real_cards(game, typed)  # A card given twice is the likeliest cause of any other fault.
    if len(typed) > len(DECK):
        raise InputError(
            say("A deal has 52 cards, and {card} is one too many.", card=typed[len(DECK)])
        )
    reading = _read_parts(game, lines, order_name, turns_from_end=_turns_from_end(text))
    if lacks_suits(game, typed):
        suits = say("Suits do not matter here, so they were made up.")
        reading = reading._replace(remarks=(*reading.remarks, suits))
    if number and (dealt := numbered(game, number)).layout == reading.deal.layout:
        return reading._replace(deal=dealt)
    return reading


def _turns_from_end(text: str) -> bool:
    """The solver whose files have this line writes its stock from the bottom up."""
    return bool(re.search(r"(?m)^[ \t]*DrawCount:", text))


def _read_parts(
    game: AnyGame, lines: list[TypedLine], order_name: str, *, turns_from_end: bool
) -> Reading:
    places = places_of(game)
    labelled, loose = by_labels(game, lines)
    unlabelled = [name for name in places if name not in labelled]
    found = by_lengths(game, loose, unlabelled)
    parts = labelled | (found or cut(loose, {name: len(places[name]) for name in unlabelled}))
    piles = {name: cards_of(parts.get(name, [])) for name in places}
    remarks = []
    if STOCK in piles:
        stock = parts.get(STOCK, [])
        if is_backwards(stock) if any(line.ends for line in stock) else turns_from_end or is_backwards(stock):
            piles[STOCK].reverse()
            remarks.append(say("The stock’s last card is turned first."))
        if piles.get(WASTE) == [] and len(piles[STOCK]) > len(places[STOCK]):
            piles[WASTE] = [piles[STOCK].pop(0)]
            remarks.append(say("The stock’s first card starts the waste."))
    faults = [_fault_of_pile(game, name, piles[name], labelled[name]) for name in labelled]
    lacks = next(filter(None, faults), "")
    if found is None:
        lacks = _progress(game, lines, parts, loose, lacks)

    table, order, choices = piles[TABLE], None, list[TypingOrder]()
    if found and len(table) < len(places[TABLE]):
        table_places = showing_in(game, TABLE)
        remarks.insert(0, say("Read as just the face-up cards."))
    elif found:
        has_labels = any(line.label for line in lines)
        choices, is_told = possible_orders(game, parts[TABLE], lengths_of(loose), has_labels=has_labels)
        order = next((one for one in choices if one.name == order_name), None)
        if not (order or is_told):
            lacks = lacks or say("The table could be typed in columns or in rows. Which is it?")
        order = order or (choices[0] if is_told else None)
        table_places = (order or choices[0]).places
    else:
        table_places = order_so_far(game, lengths_of(loose)).places

    layout = [_UNKNOWN] * len(DECK)
    for name, cards in piles.items():
        for place, card in zip(table_places if name == TABLE else places[name], cards, strict=False):
            layout[place] = card
    deal = Deal(game, real_cards(game, layout))
    return Reading(deal, lacks, order, tuple(choices), tuple(remarks))


def _fault_of_pile(game: AnyGame, name: str, cards: list[TypedCard], lines: list[TypedLine]) -> str:
    """A card left out would move all after it, so a short pile has to end in an unknown one."""
    size = len(places_of(game)[name])
    if len(cards) in (size, len(showing_in(game, name))) or (len(cards) < size and not cards[-1].rank):
        return ""
    fault = say_count(
        "The pile in line {line} needs {count} card, but has {found}.",
        "The pile in line {line} needs {count} cards, but has {found}.",
        size,
        line=lines[0].number,
        found=len(cards),
    )
    if len(cards) > size:
        raise InputError(fault)
    return fault


def _progress(
    game: AnyGame, lines: list[TypedLine], parts: Parts, loose: list[TypedLine], fault: str
) -> str:
    typed = cards_of(lines)
    if not typed:
        return say("There are no cards here. Write them like this: AS 10H 7♦ …")
    fault = fault or line_astray(orders_of(game), loose[: len(parts[TABLE])])
    count = say("{count} of 52 cards.", count=len(typed))
    return " ".join(filter(None, [count, fault, missing_from(game, typed)]))
