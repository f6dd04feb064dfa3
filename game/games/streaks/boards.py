"""Every board that can occur, numbered so that a set of boards is one integer.

Cut the tableau into *chains*, each an uncovered card and the cards that it leads to:

          a           d           g              a b c d e f g
        a   b       d   e       g   h            a b c d e f g
      a   b   c   d   e   f   g   h   i          a b c d e f g
    a   b   c   d   e   f   g   h   i   j        a b c d e f g
                                                 a b c d e f g

A chain is cleared from the bottom, and only the chain on its right can hold it up. So a board is a
count for each chain. There are 22,932 on the peaks, and 6^7 = 279,936 in the columns. Number them
in order, with the right-hand chain as the highest digit: 0 is the full board, and the last is the
cleared one.

Taking one more card from a chain skips every arrangement of the chains on its left, and their
count depends on that card alone. So taking the card at a place always adds `step[place]`.

In a set of boards, bit n stands for board n. One shift then plays a card on all of them:

    (boards & uncovered[place]) << step[place]
"""

from functools import cache
from itertools import accumulate, takewhile

from .rules import StreakPosition, Tableau

Boards = int
"""A set of boards."""

_Chain = tuple[int, ...]


class Numbering:
    def __init__(self, tableau: Tableau) -> None:
        self._covers = tableau.covers
        ends = (place for place in tableau.places if not tableau.covers[place])
        chains = list(map(self._chain_from, ends))
        self._chains = [
            (chain, self._room(left, chain))
            for left, chain in zip([(), *chains], chains, strict=False)
        ]

        steps: dict[int, int] = {}
        counts = [1]  # counts[k]: arrangements so far in which the latest chain has lost at most k
        for chain, room in self._chains:
            on_the_left = [counts[most] for most in room]
            steps.update(zip(chain, on_the_left, strict=False))
            counts = list(accumulate(on_the_left))
        self.step = tuple(steps[place] for place in tableau.places)
        self.cleared = counts[-1] - 1
        """The number of the board that holds no card."""
        self.uncovered = tuple(map(self._with_uncovered, tableau.places))
        """For each place, the boards on which it holds a card that nothing covers."""

    def number_of(self, position: StreakPosition) -> int:
        return sum(self.step[place] for place, card in enumerate(position.table) if card is None)

    def take(self, boards: Boards, place: int) -> Boards:
        """What becomes of those boards on which the card at this place can be taken."""
        return (boards & self.uncovered[place]) << self.step[place]

    def put_back(self, boards: Boards, place: int) -> Boards:
        """The boards from which taking the card at this place leads to one of these."""
        return (boards >> self.step[place]) & self.uncovered[place]

    def _chain_from(self, place: int) -> _Chain:
        above = [other for other, covers in enumerate(self._covers) if covers[:1] == (place,)]
        return (place, *self._chain_from(above[0])) if above else (place,)

    def _room(self, left: _Chain, chain: _Chain) -> list[int]:
        """For each count of cards that a chain has lost, how many the one on its left can have."""

        def furthest(taken: int) -> int:
            held = set(chain[taken:])
            return len(list(takewhile(lambda place: held.isdisjoint(self._covers[place]), left)))

        return list(map(furthest, range(len(chain) + 1)))

    def _with_uncovered(self, place: int) -> Boards:
        sets = [1]  # as `counts` above, but the arrangements themselves
        for chain, room in self._chains:
            on_the_left, sets, boards = sets, [], 0
            for taken, most in enumerate(room):
                gone, held = chain[:taken], chain[taken:]
                if place not in gone and not any(cover in held for cover in self._covers[place]):
                    boards |= on_the_left[most] << sum(self.step[card] for card in gone)
                sets.append(boards)
        return sets[-1]


numbering_of = cache(Numbering)


def holds(boards: Boards, number: int) -> bool:
    return number >= 0 and bool(boards >> number & 1)
