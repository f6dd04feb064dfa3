"""An easier game in which a place, once open, stays open. What is lost there is lost for real.

No step of that game can do harm, so there is nothing to search: make every possible step, round
after round, and see whether that clears the table.
"""

from ..packed.cardsets import ALL, BIT_AT, KINGS, RANK, next_in_suit, pairs
from ..packed.room import EMPTY_COLUMN
from .state import Piles, State, foundation_cards
from .talon import Talon

_Relaxed = tuple[int, int, int, int, int, int]
"""A position of the easier game, as six sets of cards:

face_down, bases, built   As in the real game.
ready                     The next card for each foundation.
places                    The cards that can be built on, with `_KINGS_PLACE` above them.
at_hand                   The cards that are to be had at will: home, or taken from the talon.
"""

_KINGS_PLACE = KINGS << RANK
_MEMO_LIMIT = 1 << 16


class Relaxation:
    def __init__(self, piles: Piles) -> None:
        self._piles = piles
        self._can_win_from: dict[object, bool] = {}

    def rounds(self, state: State) -> int | None:
        """How many rounds win the easier game, or None. With limited passes a win counts as 0."""
        dealt, bases, talon, home, room, _ = state
        cleared = ALL ^ dealt ^ talon.cards
        places = pairs(room | self._piles.loose & (bases | cleared))
        if room >= EMPTY_COLUMN:
            places |= _KINGS_PLACE
        # With no limit on passes, the easier game has the whole talon at hand.
        at_hand = home | talon.cards if talon.turnovers_left is None else home
        relaxed = (dealt ^ bases, bases, cleared ^ home, foundation_cards(home)[0], places, at_hand)
        if talon.turnovers_left is None:
            rounds, relaxed = self._played_out(relaxed, 0)
            return None if relaxed[0] else rounds
        waypoints: list[object] = []
        can_win = self._wins_in_time(relaxed, talon, waypoints)
        if len(self._can_win_from) > _MEMO_LIMIT:
            self._can_win_from.clear()
        self._can_win_from.update(dict.fromkeys(waypoints, can_win))
        return 0 if can_win else None

    def _played_out(self, relaxed: _Relaxed, in_talon: int) -> tuple[int, _Relaxed]:
        """Plays rounds until nothing changes, or no card is left face down or `in_talon`."""
        face_down, bases, built, ready, places, at_hand = relaxed
        piles = self._piles
        rounds = 0
        while face_down or in_talon:
            fits = places >> RANK
            rising = ready & (at_hand | places & (built | bases))
            leaving = bases & (fits | rising)
            opened = places | fits & at_hand
            if leaving:
                bases ^= leaving
                built |= leaving & ~rising
                if leaving & piles.bottoms:
                    opened |= _KINGS_PLACE
                while leaving:
                    card = leaving.bit_length() - 1
                    leaving ^= BIT_AT[card]
                    turned_up = piles.beneath[card]
                    face_down ^= turned_up
                    bases |= turned_up
                    opened |= turned_up
            elif not rising and opened == places:
                break
            if rising:
                ready ^= rising | next_in_suit(rising)
                at_hand |= rising
                opened |= (built & rising) << RANK | rising & piles.loose
                built ^= built & rising
            if opened != places:
                places = pairs(opened) | (_KINGS_PLACE if opened > ALL else 0)
            rounds += 1
        return rounds, (face_down, bases, built, ready, places, at_hand)

    def _wins_in_time(self, relaxed: _Relaxed, talon: Talon, waypoints: list[object]) -> bool:
        """Goes through the passes that are left, taking each card that shows and has a use.

        In Draw 3, a card that was taken might also have been left, to regroup those behind it.
        So each such card, the `slack`, lets one more card of every three show in later passes.
        Many states come to the same `waypoints`, from where the answer is then known.
        """
        order, at, turnovers, draw, in_talon = talon[:5]
        waste = [BIT_AT[card] for card in order[:at]]
        began, slack = at, 0
        while True:
            _, relaxed = self._played_out(relaxed, in_talon)
            face_down, bases, built, ready, places, at_hand = relaxed
            useful = in_talon & (places >> RANK | ready)
            if not useful:
                return not (in_talon or face_down)
            if not (waste and waste[-1] & useful):
                grouping = (order, began, slack) if draw > 1 else None
                waypoint = (relaxed, order[at : at + 1], turnovers, grouping)
                if (known := self._can_win_from.get(waypoint)) is not None:
                    return known
                waypoints.append(waypoint)
                shows = False
                while not (shows and waste and waste[-1] & useful):
                    if at == len(order):
                        if not turnovers:
                            return False
                        waste, at, began, slack, turnovers = [], 0, 0, 0, turnovers - 1
                    if (card := BIT_AT[order[at]]) & in_talon:
                        waste.append(card)
                    else:
                        slack += 1
                    at += 1
                    shows = (at - began) % draw <= slack or at == len(order)
            in_talon ^= (card := waste.pop())
            relaxed = (face_down, bases, built, ready, places, at_hand | card)
