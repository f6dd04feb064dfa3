"""The waste and the stock as one row of cards, without their kings.

       waste        stock       unseen
    5♣  Q♥  2♠ │  J♦  A♣  9♥   3♦ 7♠ 7♥
    0   1   2  │  3   4   5    6  7  8       A set of these is one integer.
             cursor

A king can leave whenever it is in play, and only stands in the way, so the row has none. Drawing
moves the cursor. The *time* is the cursor plus `PASS` for each turnover so far. To take a card is
one step, however many draws it needs, and leaves the cursor where the card was.

A pair of the stock's top and the waste's top clears nothing from the pyramid, and uses up partners.
It only helps to *dig*: to get at a waste card without another pass. So the search makes such pairs
only once it wants that card, and then also those that it could have made on its way there.

Unseen cards are given the best of every order: each is next in the stock whenever it is wanted.
That loses no win, and in the last pass it invents none.
"""

from typing import TypeVar

from ....cards import KING, UNSEEN, Cards
from ..boards import UNIT
from ..rules import PyramidPosition, partner_rank

PASS = 32

T = TypeVar("T")

DugPairs = tuple[tuple[int, int], ...]
Reach = tuple[int, int, int, int, DugPairs]
"""A way to take a card: the time, the cards that are left, by how much it raises the need, the
card, and the pairs that leave on the way. A named tuple would slow the search."""


class TalonRow:
    def __init__(self, position: PyramidPosition, unseen: Cards) -> None:
        waste, stock, hidden = (
            [card for card in pile if card.rank != KING and card != UNSEEN]
            for pile in (position.waste, position.stock, unseen)
        )
        self.cards = (*waste, *stock, *hidden)
        self.whole = (1 << len(self.cards)) - 1
        self.start = len(waste)
        self.end = PASS * (position.turnovers_left + 1)
        """The first time that is too late."""
        self._seen = (1 << len(waste) + len(stock)) - 1
        self._ranks = [card.rank for card in self.cards]
        self._of_rank = [0] * KING
        for at, rank in enumerate(self._ranks):
            self._of_rank[rank] |= 1 << at
        self.supply = [of_rank.bit_count() for of_rank in self._of_rank]
        self._row = [(1 << at, rank) for at, rank in enumerate(self._ranks)]

    def reaches(self, cards: int, time: int, wishes: list[tuple[int, T]]) -> list[tuple[T, Reach]]:
        """For each rank wished for: every card at its earliest, and a buried one by digging."""
        cursor, seen = time % PASS, self._seen
        this_pass, may_dig = time - cursor, None
        found: list[tuple[T, Reach]] = []
        for rank, wish in wishes:
            wanted = cards & self._of_rank[rank]
            while wanted:
                bit = wanted & -wanted
                card = bit.bit_length() - 1
                wanted = wanted ^ bit if bit & seen else 0  # Unseen ones are all alike.
                arrival = this_pass + (cards & seen & bit - 1).bit_length()
                if card + 1 >= cursor:
                    found.append((wish, (arrival, cards ^ bit, 0, card, ())))
                    continue
                if may_dig is None:
                    may_dig = self._worth_digging_for(cards, cursor)
                if bit & may_dig and (dug := self._dig(cards, time, card)):
                    left, strain = cards ^ bit, 0
                    for one, other in dug:
                        left ^= 1 << one | 1 << other
                        strain += UNIT[self._ranks[one]]
                    found.append((wish, (arrival, left, strain, card, dug)))
                if arrival + PASS < self.end:
                    found.append((wish, (arrival + PASS, cards ^ bit, 0, card, ())))
        return found

    def _worth_digging_for(self, cards: int, cursor: int) -> int:
        """Saves most tries at digging, by one walk along the row in which all neighbours pair off.

        The cards after a card can only pair off if the pile then comes back to what it was.
        """
        if cards > self._seen:
            return cards
        pile = found = 0  # Its ranks are hexadecimal digits.
        tops: dict[int, int] = {}
        for bit, rank in self._row[:cursor]:
            if cards & bit:
                pile = pile >> 4 if (pile & 15) + rank == KING else pile << 4 | rank
                found = tops[pile] = tops.get(pile, 0) | bit
        for bit, rank in self._row[cursor:]:
            if cards & bit:
                pile = pile >> 4 if (pile & 15) + rank == KING else pile << 4 | rank
                if pile in tops:
                    found |= tops[pile]
        return found

    def _dig(self, cards: int, time: int, card: int) -> DugPairs:
        """The fewest pairs that clear the waste down to the card; none if that cannot be done."""
        ranks, cursor = self._ranks, time % PASS
        first_drawn = self.start if time < PASS else 0  # Before it, the chance to pair has gone.
        pile: list[int] = []
        pairs = []
        for at in range(card + 1, self._seen.bit_length()):
            if not cards >> at & 1:
                continue
            if pile and ranks[pile[-1]] + ranks[at] == KING and at >= first_drawn:
                pairs.append((pile.pop(), at))
            elif pile or at < cursor:
                pile.append(at)
            else:
                break
        unseen = cards & ~self._seen
        for at in pile:
            if not (partners := unseen & self._of_rank[partner_rank(ranks[at])]):
                return ()
            partner = partners & -partners
            unseen ^= partner
            pairs.append((at, partner.bit_length() - 1))
        return tuple(pairs)
