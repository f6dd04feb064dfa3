"""Klondike for the coach: the chance to win, and an opinion of each plan that was played."""

from collections.abc import Sequence
from typing import cast

from ..cards import DECK, UNSEEN
from ..coach.judge import Opinion
from ..jobs import Job
from ..moves import Move, Moves
from ..session import Session
from ..view import View
from . import simple
from .facts import KlondikeFact, WasTempting
from .hint.current_plan import first_plan, way_ahead
from .hint.plan import Aim
from .hint.planner import searched_plan
from .hint.reasons import alternative, card_play, done
from .hint.search import LOST, WON
from .hint.win_chance import chance_for, score_after, score_at
from .packed.steps import Leg
from .position import KlondikePosition
from .rules import Klondike

LEAST_GAP = 0.4
"""In log-odds. Two plans that are closer than this may differ only by the network's error."""
LEAST_GAP_AT_FIRST_LOOK = 0.8
"""The hint looks through a stock without a limit first, so it knows less of other ways to open."""
LEAST_SHARE = 0.03
"""A smaller part of the chance to win is not worth a closer look."""
MOST_TEMPTATIONS = 2

Views = Sequence[View[KlondikePosition]]


def chance(view: View[KlondikePosition]) -> Job[float]:
    game = cast("Klondike", view.game)
    if game.is_open and (yield from first_plan(view)).is_lost:
        return 0.0
    if game.is_open and (yield from way_ahead(view))[1] is Aim.WIN:
        return 1.0
    return chance_for(game, (yield from score_at(game, view.position)))


def second_opinion(views: Views, played: Moves) -> Job[Opinion[KlondikeFact] | None]:
    stretch = _Stretch(views, played)
    yield None
    return (yield from stretch.blame()) or (yield from stretch.praise())


def cards_to_go(position: KlondikePosition) -> int:
    return len(DECK) - sum(position.foundations)


def facts_of_win(_session: Session) -> Job[tuple[KlondikeFact, ...]]:
    """The solver proves wins, not shortest ones, so there is no best possible to compare with."""
    yield None
    return ()


def _shows_a_card(leg: Leg) -> bool:
    return leg.turns_up or UNSEEN in leg.after.waste


class _Stretch:
    def __init__(self, views: Views, played: Moves) -> None:
        self._views, self._played = views, played
        self._game = cast("Klondike", views[0].game)
        self._last = self._leg(len(played) - 1, played[-1])

    def blame(self) -> Job[Opinion[KlondikeFact] | None]:
        """The move after which most of the chance was gone, if the hint's plan had kept it."""
        start = yield from self._score_at(0)
        end = yield from self._score_at(len(self._played))
        if not self._is_clear(end, start):
            return None
        halfway = (chance_for(self._game, start) + chance_for(self._game, end)) / 2
        at = yield from self._first_to_leave_less_than(halfway)
        move, position = self._played[at], self._views[at].position
        legs, aim = yield from way_ahead(self._views[at])
        if not legs or legs[0].move == move:
            return None
        better = yield from self._worth_of_plan(legs, aim)
        worse = yield from self._worth_of_move(self._leg(at, move))
        if _shows_a_card(self._last):
            worse = max(worse, (yield from self._worth_of_move(self._last)))
        if not self._is_clear(worse, better):
            return None
        reason = done(position, move), alternative(self._game, legs, aim)
        return self._opinion(at, worse, better, legs[0].move, reason)

    def praise(self) -> Job[Opinion[KlondikeFact] | None]:
        """A move that fixed rules would have made, if it was right to pass it over."""
        if not _shows_a_card(self._last):
            return None
        played = yield from self._score_at(len(self._played))
        for at, leg in (yield from self._temptations()):
            if not self._is_clear((yield from self._score_after(leg)), played):
                continue
            worse = yield from self._worth_of_move(leg)
            better = yield from self._worth_of_move(self._last)
            if self._is_clear(worse, better):
                tempting = WasTempting(card_play(leg.before, leg.move))
                reason = done(leg.before, self._played[at]), tempting
                return self._opinion(at, better, worse, None, reason)
        return None

    def _first_to_leave_less_than(self, share: float) -> Job[int]:
        """The index of that move, by bisection. The last move is known to be one."""
        low, high = 0, len(self._played) - 1
        while low < high:
            middle = (low + high) // 2
            if chance_for(self._game, (yield from self._score_at(middle + 1))) < share:
                high = middle
            else:
                low = middle + 1
        return low

    def _temptations(self) -> Job[list[tuple[int, Leg]]]:
        """The first few places at which fixed rules would have moved another card."""
        found = []
        for at, view in enumerate(self._views):
            move = simple.card_move(view.position)
            if move and move.card != self._played[at].card:
                found.append((at, self._leg(at, move)))
                if len(found) == MOST_TEMPTATIONS:
                    break
            yield None
        return found

    def _leg(self, at: int, move: Move) -> Leg:
        position = self._views[at].position
        return Leg(position, move, self._game.play(position, move), 0)

    def _score_at(self, cursor: int) -> Job[float]:
        if cursor == len(self._played):
            return self._score_after(self._last)
        return score_at(self._game, self._views[cursor].position)

    def _score_after(self, leg: Leg) -> Job[float]:
        if _shows_a_card(leg):
            return score_after(self._game, leg)
        return score_at(self._game, leg.after)

    def _worth_of_move(self, leg: Leg) -> Job[float]:
        """The score with the best play after it, on second thought."""
        if _shows_a_card(leg):
            return (yield from score_after(self._game, leg, on_second_thought=True))
        plan = yield from searched_plan(self._game, leg.after)
        return (yield from self._worth_of_plan(plan.legs, plan.aim))

    def _worth_of_plan(self, legs: Sequence[Leg], aim: Aim) -> Job[float]:
        if aim is Aim.SHOW:
            return (yield from self._worth_of_move(legs[-1]))
        return WON if aim is Aim.WIN else LOST

    def _is_clear(self, worse: float, better: float) -> bool:
        is_first_look = self._game.passes is None and UNSEEN in self._views[0].position.stock
        gap = LEAST_GAP_AT_FIRST_LOOK if is_first_look else LEAST_GAP
        share = chance_for(self._game, better) - chance_for(self._game, worse)
        return better - worse >= gap and share >= LEAST_SHARE

    def _opinion(
        self,
        at: int,
        played: float,
        other: float,
        better: Move | None,
        reason: tuple[KlondikeFact, ...],
    ) -> Opinion[KlondikeFact]:
        chances = chance_for(self._game, played), chance_for(self._game, other)
        return Opinion(at, *chances, better, reason)
