"""Deal number to deck. The orders are PySolFC's, and are fixed for ever."""

import random
import re
from collections.abc import Callable, Iterator

from .cards import CLUBS, DIAMONDS, HEARTS, SPADES, Cards
from .errors import InputError, quoted
from .phrase import say

LAST_NUMBER = 10**20 - 1
FIRST_TWISTER_NUMBER = 32_000


_SUIT_ORDER = (CLUBS, SPADES, HEARTS, DIAMONDS)


def new_deck(deck: Cards, number: int) -> Cards:
    """The order from which a deal number's shuffle starts."""
    if number < FIRST_TWISTER_NUMBER:
        return tuple(sorted(deck))
    return tuple(sorted(deck, key=lambda card: (_SUIT_ORDER.index(card.suit), card.rank)))


def shuffled(deck: Cards, number: int) -> Cards:
    """The cards in the order in which they are dealt."""
    generator = _congruential if checked_number(number) < FIRST_TWISTER_NUMBER else _twister
    return shuffled_by(generator, deck, number)


def shuffled_by(partners: Callable[[int, range], Iterator[int]], deck: Cards, number: int) -> Cards:
    """`partners` gives, for each place from the deck's end, the place that it swaps with."""
    cards, swaps = list(deck), range(len(deck) - 1, 0, -1)
    for i, j in zip(swaps, partners(number, swaps), strict=True):
        cards[i], cards[j] = cards[j], cards[i]
    return tuple(reversed(cards))


def dealt_in_rows(cards: Cards, sizes: tuple[int, ...]) -> Cards:
    """The layout of columns that are dealt a row at a time from the left, the longest first."""
    on_table = sum(sizes)
    columns = (cards[column : on_table : len(sizes)] for column in range(len(sizes)))
    return (*(card for column in columns for card in column), *cards[on_table:])


def _congruential(state: int, swaps: range) -> Iterator[int]:
    for i in swaps:
        state = (state * 214013 + 2531011) % 2**31
        yield (state >> 16) % (i + 1)


def _twister(seed: int, swaps: range) -> Iterator[int]:
    generator = random.Random(seed)
    for i in swaps:
        yield int(generator.random() * (i + 1))


def checked_number(number: int) -> int:
    if not 1 <= number <= LAST_NUMBER:
        raise _out_of_range(number)
    return number


def parse_number(text: str, microsoft_end: int = FIRST_TWISTER_NUMBER) -> int:
    """A deal number as people type it: `24`, `#24`, `1,234,567`, or PySolFC's `#ms24`."""
    name = text.strip().removeprefix("#").strip().lower()
    digits = name.removeprefix("ms").strip()
    if not re.fullmatch(r"-?(\d+|\d{1,3}([,'’_\s]\d{3})+)", digits):
        raise InputError(
            say("{text} is not a deal number. Use a whole number, such as 24.", text=quoted(text))
        )
    digits = re.sub(r"[^-\d]", "", digits).lstrip("0") or "0"
    if len(digits) > len(str(LAST_NUMBER)):
        raise _out_of_range(digits)
    if name.startswith("ms") and int(digits) >= microsoft_end:
        raise InputError(
            say(
                "{text} is another deal than {number}: “ms” numbers match ours only below {limit}.",
                text=quoted(text),
                number=digits,
                limit=microsoft_end,
            )
        )
    return checked_number(int(digits))


def _out_of_range(number: int | str) -> InputError:
    return InputError(
        say(
            "Deal number {number} is out of range. Deals go from 1 up to {digits} digits.",
            number=quoted(number),
            digits=len(str(LAST_NUMBER)),
        )
    )
