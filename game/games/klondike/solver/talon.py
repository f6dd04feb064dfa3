"""The stock and the waste as one row of cards, in which all that drawing can reach is one step."""

from functools import lru_cache
from typing import NamedTuple

from ..packed.cardsets import BIT_AT, WIDTH
from ..packed.room import tops_in_pass


class Talon(NamedTuple):
    order: bytes
    """The waste from the bottom up, then the stock. Drawing never changes this."""
    turned: int
    """How many of them are in the waste."""
    turnovers_left: int | None
    draw: int
    cards: int
    in_this_pass: int
    """The cards that can come to the top before the waste is turned over."""
    reach: int
    """The cards that can come to the top at all, until one is taken."""
    choices: int
    """A set of cards for each n, side by side: those that can be taken with n turnovers to spare.

    The next card taken fixes the whole talon. So of two talons with the same cards, the one whose
    choices include the other's is at least as good.
    """
    harmless: int
    """The cards whose going leaves every other card as easy to reach, now and later."""

    def without(self, card: int) -> "Talon":
        """After drawing until the card is on top, and taking it."""
        before, _, after = self.order.partition(_AS_BYTES[card])
        left = self.turnovers_left
        if left and not self.in_this_pass & BIT_AT[card]:
            left -= 1
        return talon_of(before + after, len(before), left, self.draw)

    def draws_to(self, card: int) -> int:
        """How many draws bring a card of `reach` to the top."""
        depth = self.order.index(card) + 1
        if self.in_this_pass & BIT_AT[card]:
            return self._draws(depth - self.turned)
        return self._draws(len(self.order) - self.turned) + 1 + self._draws(depth)

    def _draws(self, cards: int) -> int:
        return -(-cards // self.draw)


_AS_BYTES = [bytes([card]) for card in range(WIDTH)]


@lru_cache(maxsize=1 << 15)
def talon_of(order: bytes, turned: int, turnovers_left: int | None, draw: int) -> Talon:
    row = [BIT_AT[card] for card in order]
    cards, last = sum(row), sum(row[-1:])
    in_this_pass = tops_in_pass(row, turned, draw, True)
    in_a_new_pass = cards if draw == 1 else tops_in_pass(row, 0, draw, True)
    reach = in_this_pass if turnovers_left == 0 else in_this_pass | in_a_new_pass

    choices = reach if turnovers_left is None else in_this_pass
    for _ in range(turnovers_left or 0):
        choices = choices << WIDTH | reach

    if turnovers_left is None:
        # In Draw 3, taking a card regroups those after it, and drawing to it may pass others by.
        harmless = cards if draw == 1 else last if reach == in_a_new_pass else 0
    elif draw == 1 or (turnovers_left == 0 and turned):
        harmless = sum(row[(turned or 1) - 1 :][:1])  # No draw is wasted, nothing regrouped.
    else:
        harmless = 0
    return Talon(order, turned, turnovers_left, draw, cards, in_this_pass, reach, choices, harmless)
