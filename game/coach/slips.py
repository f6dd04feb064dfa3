"""While cards are unseen: what each stretch gave away, and at which moves."""

from math import prod
from typing import NamedTuple

from ..dealer import Dealt
from ..finishing import find_finish
from ..jobs import Job
from ..judge import judge_for
from ..moves import Moves
from ..session import Session
from . import plans
from .calibration import calibration_for
from .entries import SMALL_COST, Entry, Slip, is_clear

_MOST_PROBES, _MOST_CLOSE_LOOKS = 40, 6
"""For one game. Past that, losses are still counted, but not traced to a move."""
_LONGEST_PLAN = 150
"""A player who wanders for longer has no plan to compare."""
_LONGEST_FINISH = 30
"""Moves of Finish up to the next unseen card."""
_LEAST_COST = 1e-9


class _Drop(NamedTuple):
    """On a first look, the chance falls between two positions."""

    first: int
    last: int
    above: float
    below: float

    @property
    def size(self) -> float:
        return self.above - self.below


class _Survey(NamedTuple):
    entry: Entry
    best: Moves
    """What was left of the hint's plan where the player left it, which is at the first drop."""
    drops: list[_Drop]


class Inquiry:
    """Takes a first look at each stretch of a game, and then a close one at the largest drops."""

    def __init__(self, session: Session, dealt: Dealt) -> None:
        self._session, self._dealt = session, dealt
        self._calibration = calibration_for(session.game)
        self._probes = _MOST_PROBES
        self._surveys: list[_Survey] = []

    def survey(self, stretch: range) -> Job[float]:
        """The answer is the chance where the stretch begins."""
        session, view = self._session, self._session.view(stretch.start)
        best = yield from plans.best_plan(view)
        plain = yield from plans.worth(view, best)
        chance = plans.as_dealt(view, plain, self._dealt)
        played = tuple(session.line[stretch.start : stretch.stop])
        has_choice = bool(played) and (len(played) > 1 or view.game.legal_moves(view.position)[1:])
        shared, drops = plans.shared_moves(best, played), []
        if shared < len(played) and chance and not (yield from self._ends_as_finish_would(stretch)):
            last = session.view(stretch[-1])
            end = yield from plans.worth(last, (yield from plans.finished(last, played[-1:])))
            # Only a new card tells more of the deal, so one factor holds for the whole stretch.
            factor = chance / plain
            whole = _Drop(stretch.start + shared, stretch.stop, chance, min(factor * end, chance))
            drops = yield from self._split(whole, factor)
        entry = Entry(stretch, chance, chance, (), int(bool(has_choice)))
        self._surveys.append(_Survey(entry, best[shared:], drops))
        return chance

    def entries(self) -> Job[list[Entry]]:
        """Of the stretches surveyed."""
        suspects = [
            (drop, survey.entry.stretch)
            for survey in self._surveys
            for drop in survey.drops
            if drop.last - drop.first == 1 and drop.size >= SMALL_COST
        ]
        traced = {}
        for drop, stretch in sorted(suspects, key=lambda pair: -pair[0].size)[:_MOST_CLOSE_LOOKS]:
            if slip := (yield from self._traced(drop, stretch)):
                traced[drop] = slip
        entries = []
        for entry, best, drops in self._surveys:
            slips = [traced[drop] for drop in drops if drop in traced]
            rest = prod(plans.share_kept(d.above, d.below) for d in drops if d not in traced)
            if rest < 1:
                slips.append((yield from self._slip(drops[0].first, entry.stretch, best, rest)))
            # In this order, a traced slip costs its share of the chance that the graph shows.
            slips.sort(key=lambda slip: slip.cursor)
            entries.append(self._costed(entry, slips))
            yield None
        return entries

    def _ends_as_finish_would(self, stretch: range) -> Job[bool]:
        """Such a stretch leaves a certain win, whatever the judge makes of it."""
        earlier = self._session.snapshot()
        for cursor in reversed(stretch[-_LONGEST_FINISH:]):
            earlier.seek(cursor)
            if not (finish := (yield from find_finish(earlier))):
                return False
            if list(finish[: stretch.stop - cursor]) == earlier.line[cursor : stretch.stop]:
                return True
        return False

    def _split(self, drop: _Drop, factor: float) -> Job[list[_Drop]]:
        """By bisection, as long as one move of it could be a mistake."""
        first, last, above, below = drop
        if last - first == 1 or drop.size < SMALL_COST or not self._probes:
            return [drop]
        self._probes -= 1
        middle = (first + last) // 2
        level = factor * (yield from plans.chance(self._session.view(middle)))
        level = min(max(level, below), above)
        earlier = yield from self._split(_Drop(first, middle, above, level), factor)
        return earlier + (yield from self._split(_Drop(middle, last, level, below), factor))

    def _traced(self, drop: _Drop, stretch: range) -> Job[Slip | None]:
        """The move that caused a drop, with the best play after it, beside the hint's plan."""
        view, move = self._session.view(drop.first), self._session.line[drop.first]
        better = yield from plans.best_plan(view)
        if not better or better[0] == move:
            return None
        sequel = yield from plans.finished(view, (move,))
        if drop.below and not plans.is_finished(view, sequel):
            return None  # The player found a way on that the hint misses.
        kept, doubt = yield from plans.close_look(view, better, sequel)
        slip = yield from self._slip(drop.first, stretch, better, kept)
        return slip._replace(doubt=doubt)

    def _slip(self, cursor: int, stretch: range, better: Moves, kept: float) -> Job[Slip]:
        view, played = self._session.view(cursor), tuple(self._session.line[cursor : stretch.stop])
        played = yield from plans.finished(view, played[:1] if played[_LONGEST_PLAN:] else played)
        lesson = judge_for(view.game).lesson(view, better, played)
        return Slip(cursor, 0.0, kept, better, played, lesson)

    def _costed(self, entry: Entry, slips: list[Slip]) -> Entry:
        for slip in slips:
            cost = self._calibration.cost(entry.end, slip.kept, is_traced=slip.doubt is not None)
            is_mistake = slip.doubt is not None and is_clear(
                entry.end, cost, entry.end * slip.doubt
            )
            if cost > _LEAST_COST:
                costed = slip._replace(cost=cost, is_mistake=is_mistake)
                entry = entry._replace(end=entry.end - cost, slips=(*entry.slips, costed))
        return entry
