"""An easier game in which a place, once open, stays open. What is lost there is lost for real.

No step of that game can do harm, so there is nothing to search: make every possible step, round
after round, and see whether that clears the table.
"""

from .bits import ACES, ALL, BIT, EMPTY_COLUMN, KINGS, RANK, following, pairs
from .table import State, Table
from .talon import Talon

_Spread = tuple[int, int, int, int, int, int]
"""Cards: `dealt`, `bases`, `up`, `built`; those that can be built; those to be had at will."""

_MEMO_LIMIT = 1 << 16
_ANY_KING = KINGS << RANK
"""Stands among the open places for an empty column."""


class Outlook:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._memo: dict[object, int | None] = {}

    def rounds(self, state: State) -> int | None:
        """How many rounds the easier game takes to win; None if it cannot be won."""
        dealt, bases, talon, up, room, _ = state
        built = ALL ^ dealt ^ talon.cards ^ up
        places = pairs(room | self._table.loose & (bases | built))
        if room >= EMPTY_COLUMN:
            places |= _ANY_KING
        if talon.turnovers_left is not None:
            return self._through_passes(talon, (dealt ^ bases, bases, up, built, places, up))
        # With no limit on passes, the easier game has the whole talon at hand.
        rounds, (face_down, *_) = self._spread(
            (dealt ^ bases, bases, up, built, places, up | talon.cards), 0
        )
        return None if face_down else rounds

    def _spread(self, spread: _Spread, talon: int) -> tuple[int, _Spread]:
        """Plays rounds until nothing changes, or nothing is left face down or in the `talon`."""
        face_down, bases, up, built, places, at_hand = spread
        beneath, bottoms, loose = self._table.beneath, self._table.bottoms, self._table.loose
        rounds = 0
        while face_down or talon:
            fits = places >> RANK
            rising = (following(up) | ACES) & ~up & (at_hand | places & (built | bases))
            leaving = bases & (fits | rising)
            opening = (fits & at_hand | (rising & built) << RANK | up & loose) & ~places
            if not (rising or leaving or opening):
                break
            rounds += 1
            up |= rising
            at_hand |= rising
            built = (built | leaving) & ~rising
            bases ^= leaving
            if leaving & bottoms or opening > ALL:
                places |= _ANY_KING
            while leaving:
                card = leaving.bit_length() - 1
                leaving ^= BIT[card]
                bases |= beneath[card]
                opening |= beneath[card]
            face_down &= ~bases
            places |= pairs(opening)
        return rounds, (face_down, bases, up, built, places, at_hand)

    def _through_passes(self, talon: Talon, spread: _Spread) -> int | None:
        """Goes through the passes that are left, taking each card that shows and has a use.

        In Draw 3, a card that could have been taken may also have been left, to regroup those
        behind it. So each such card, the `slack`, lets one more card of every three show.
        """
        order, at, turnovers, draw, left = talon[:5]
        waste = [BIT[card] for card in order[:at]]
        began, slack, rounds = at, 0, 0
        waypoints = []
        while True:
            more, spread = self._spread(spread, left)
            rounds += more
            face_down, bases, up, built, places, at_hand = spread
            useful = left & (places >> RANK | following(up) | ACES)
            if not useful:
                total = None if left or face_down else rounds
                break
            if not (waste and waste[-1] & useful):
                # Many states come to the same point here, and then the rest is known.
                grouping = (order, began, slack) if draw > 1 else None
                waypoint = (spread, order[at : at + 1], turnovers, grouping)
                if waypoint in self._memo:
                    rest = self._memo[waypoint]
                    total = None if rest is None else rounds + rest
                    break
                waypoints.append((waypoint, rounds))
                while at < len(order) or turnovers:
                    if at == len(order) and turnovers:
                        waste, at, began, slack, turnovers = [], 0, 0, 0, turnovers - 1
                    if (card := BIT[order[at]]) & left:
                        waste.append(card)
                    else:
                        slack += 1
                    at += 1
                    shows = (at - began) % draw <= slack or at == len(order)
                    if shows and waste and waste[-1] & useful:
                        break
                else:
                    total = None
                    break
            left ^= (card := waste.pop())
            spread = (face_down, bases, up, built, places, at_hand | card)

        if len(self._memo) > _MEMO_LIMIT:
            self._memo.clear()
        for waypoint, so_far in waypoints:
            self._memo[waypoint] = None if total is None else total - so_far
        return total
