"""What each stretch of a game gave away, and at which moves: the entries of its books."""

from math import prod
from typing import NamedTuple

from ..deal import Dealt
from ..finishing import find_finish
from ..jobs import Job
from ..judge import judge_for
from ..moves import Moves
from ..session import Session
from ..themes import Lesson
from . import plans
from .calibration import calibration_for
from .winnability import Proof, prove, to_the_last_win, winning_line

CLEAR_COST = 0.045
"""A plan is clearly worse if it gives away this much of a win ..."""
SMALL_COST = 0.025
"""... or this much, and that is half of the chance."""

_SOUND_COST, _SOUND_SHARE = 0.01, 0.05
_MOST_PROBES, _MOST_CLOSE_LOOKS = 40, 6
"""For one game. Past that, losses are still counted, but not traced to a move."""
_LONGEST_PLAN = 150
"""A player who wanders for longer has no plan to compare."""
_LONGEST_FINISH = 30
"""Moves of Finish up to the next unseen card."""
_LEAST_COST = 1e-9


def is_clear(chance: float, cost: float, error: float) -> bool:
    """Whether a cost is large enough to matter, and too large to be an error of the estimate."""
    least = cost - error
    return least >= max(SMALL_COST, error) and (cost >= CLEAR_COST or 2 * least >= chance)


class Slip(NamedTuple):
    """Something given away, however little."""

    cursor: int
    """The position in which the move was played."""
    cost: float
    kept: float
    """The share of the chance that it seemed to keep, before calibration."""
    better: Moves
    played: Moves
    """The two plans, from that position."""
    lesson: Lesson
    doubt: float | None = None
    """By how much `kept` may be off, if the loss was traced to this move by a close look."""
    is_mistake: bool = False
    """Whether it was traced, and is large enough to be sure of."""


class Entry(NamedTuple):
    """One stretch."""

    stretch: range
    chance: float
    """Where it begins."""
    end: float
    """Where it ends, before any card that it shows is known."""
    slips: tuple[Slip, ...] = ()
    choices: int = 0
    """How many times there was something to decide."""

    @property
    def cost(self) -> float:
        return sum(slip.cost for slip in self.slips)

    @property
    def is_sound(self) -> bool:
        """Whether it gave away nothing much, also in proportion."""
        return self.cost <= min(_SOUND_COST, _SOUND_SHARE * self.chance)

    def chance_at(self, cursor: int) -> float:
        given = sum(slip.cost for slip in self.slips if slip.cursor < cursor)
        return max(self.chance - given, 0.0)


# While cards are unseen, by the judge's estimates.


class FirstLook(NamedTuple):
    """At one stretch. Its chances take no account of how the deal was chosen."""

    stretch: range
    best: Moves
    chance: float
    """After that plan, which is the hint's."""
    kept: float
    """After the player's, and never more."""
    is_whole: bool
    """Whether the player's went as far as a new card, or to the game's end."""


def first_look(session: Session, stretch: range) -> Job[FirstLook]:
    view = session.view(stretch.start)
    best = yield from plans.best_plan(view)
    kept = chance = yield from plans.chance_after(view, best)
    played = tuple(session.line[stretch.start : stretch.stop])
    end = session.stages[stretch.stop]
    is_whole = end.last_shown > stretch.start or session.game.is_won(end.position)
    is_the_hints = played == best[: len(played)]
    if chance and not is_the_hints and not (yield from _ends_as_finish_would(session, stretch)):
        last = session.view(stretch[-1])
        plan = yield from plans.completed_by_the_hint(last, played[-1:])
        kept = min((yield from plans.chance_after(last, plan)), chance)
        is_whole = plan == played[-1:]
    return FirstLook(stretch, best, chance, kept, is_whole)


def _ends_as_finish_would(session: Session, stretch: range) -> Job[bool]:
    """Such a stretch leaves a certain win, whatever the judge makes of it."""
    earlier = session.snapshot()
    for cursor in reversed(stretch[-_LONGEST_FINISH:]):
        earlier.seek(cursor)
        if not (finish := (yield from find_finish(earlier))):
            return False
        if list(finish[: stretch.stop - cursor]) == earlier.line[cursor : stretch.stop]:
            return True
    return False


class _Drop(NamedTuple):
    """On a first look, the chance falls between two positions."""

    first: int
    last: int
    above: float
    below: float

    @property
    def size(self) -> float:
        return self.above - self.below


class _Draft(NamedTuple):
    entry: Entry
    best: Moves
    """What was left of the hint's plan where the player left it, which is at the first drop."""
    drops: list[_Drop]
    factor: float
    """From the judge's chance to the books'. Only a new card tells more of the deal, so one factor
    holds for the whole stretch."""


class SlipFinder:
    """Takes the first look at each stretch of a game, and then a close one at the largest drops."""

    def __init__(self, session: Session, dealt: Dealt) -> None:
        self._session, self._dealt = session, dealt
        self._calibration = calibration_for(session.game)
        self._probes = _MOST_PROBES
        self._drafts: list[_Draft] = []

    def take(self, look: FirstLook) -> float:
        """The answer is the chance where the stretch begins, given how the deal was chosen."""
        session, stretch = self._session, look.stretch
        view = session.view(stretch.start)
        chance = plans.as_dealt(view, look.chance, self._dealt)
        played = tuple(session.line[stretch.start : stretch.stop])
        has_choice = len(played) > 1
        if len(played) == 1:
            has_choice = len(view.game.legal_moves(view.position)) > 1
        shared, drops = plans.shared_moves(look.best, played), []
        factor = chance / (look.chance or 1)
        if look.kept < look.chance:
            drops = [_Drop(stretch.start + shared, stretch.stop, chance, factor * look.kept)]
        entry = Entry(stretch, chance, chance, (), int(has_choice))
        self._drafts.append(_Draft(entry, look.best[shared:], drops, factor))
        return chance

    def entries(self) -> Job[list[Entry]]:
        """Of the stretches looked at. A long game may have more drops than there are probes for."""
        falling = [draft for draft in self._drafts if draft.drops]
        for draft in sorted(falling, key=lambda draft: -draft.drops[0].size):
            draft.drops[:] = yield from self._split(draft.drops[0], draft.factor)
        suspects = [
            (drop, draft.entry.stretch)
            for draft in self._drafts
            for drop in draft.drops
            if drop.last - drop.first == 1 and drop.size >= SMALL_COST
        ]
        traced = {}
        for drop, stretch in sorted(suspects, key=lambda pair: -pair[0].size)[:_MOST_CLOSE_LOOKS]:
            if slip := (yield from self._trace(drop, stretch)):
                traced[drop] = slip
        entries = []
        for entry, best, drops, _ in self._drafts:
            slips = [traced[drop] for drop in drops if drop in traced]
            rest = prod(plans.share_kept(d.above, d.below) for d in drops if d not in traced)
            if rest < 1:
                slips.append((yield from self._slip(drops[0].first, entry.stretch, best, rest)))
            # In this order, a traced slip costs its share of the chance that the graph shows.
            slips.sort(key=lambda slip: slip.cursor)
            entries.append(self._with_costs(entry, slips))
            yield None
        return entries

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

    def _trace(self, drop: _Drop, stretch: range) -> Job[Slip | None]:
        """The move that caused a drop, with the best play after it, beside the hint's plan."""
        view, move = self._session.view(drop.first), self._session.line[drop.first]
        better = yield from plans.best_plan(view)
        if not better or better[0] == move:
            return None
        sequel = yield from plans.completed_by_the_hint(view, (move,))
        if drop.below and not plans.is_whole_plan(view, sequel):
            return None  # The player found a way on that the hint misses.
        kept, doubt = yield from plans.close_look(view, better, sequel)
        slip = yield from self._slip(drop.first, stretch, better, kept)
        return slip._replace(doubt=doubt)

    def _slip(self, cursor: int, stretch: range, better: Moves, kept: float) -> Job[Slip]:
        view, played = self._session.view(cursor), tuple(self._session.line[cursor : stretch.stop])
        if len(played) > _LONGEST_PLAN:
            played = played[:1]
        played = yield from plans.completed_by_the_hint(view, played)
        lesson = judge_for(view.game).lesson(view, better, played)
        return Slip(cursor, 0.0, kept, better, played, lesson)

    def _with_costs(self, entry: Entry, slips: list[Slip]) -> Entry:
        for slip in slips:
            cost = self._calibration.cost(entry.end, slip.kept, is_traced=slip.doubt is not None)
            is_mistake = slip.doubt is not None and is_clear(
                entry.end, cost, entry.end * slip.doubt
            )
            if cost > _LEAST_COST:
                costed = slip._replace(cost=cost, is_mistake=is_mistake)
                entry = entry._replace(end=entry.end - cost, slips=(*entry.slips, costed))
        return entry


# Once every card is known, as in an open deal, nothing is luck: the solver keeps the books.


def proof_of_known(session: Session, stretch: range) -> Job[Proof]:
    """A win that was there, and is not found at the end, is worth a second search for the move."""
    proof = yield from prove(session, Proof(), stretch.start)
    if proof.winnable_until not in (None, session.cursor) and proof.lost_at is None:
        proof = yield from to_the_last_win(session, proof)
    return proof


def entry_of_known(session: Session, stretch: range, proof: Proof) -> Job[Entry]:
    """The last stretch of a game. It costs the whole win, or nothing."""
    chance = yield from _chance(session, proof, stretch.start)
    end = yield from _chance(session, proof, stretch.stop)
    kept_until = stretch.start if proof.winnable_until is None else proof.winnable_until
    choices = yield from _choices(session, range(stretch.start, min(kept_until + 1, stretch.stop)))
    entry = Entry(stretch, chance, end, (), choices)
    if end >= chance:
        return entry
    for cursor in range(kept_until, proof.lost_from or stretch.stop):
        move = session.line[cursor]
        if (yield from plans.best_plan(session.view(cursor)))[:1] != (move,):
            better = yield from _win_from(session, cursor)
            is_traced = proof.lost_at == cursor + 1 and bool(better) and better[0] != move
            lesson = judge_for(session.game).lesson_of_loss(session.view(cursor), move)
            slip = Slip(cursor, chance - end, end / chance, better, (move,), lesson, 0.0)
            return entry._replace(slips=(slip._replace(is_mistake=is_traced),))
    return entry


def _chance(session: Session, proof: Proof, cursor: int) -> Job[float]:
    if proof.is_winnable(cursor) or proof.is_lost(cursor):
        return float(proof.is_winnable(cursor))
    return (yield from plans.chance(session.view(cursor)))


def _win_from(session: Session, cursor: int) -> Job[Moves]:
    game, position = session.game, session.stages[cursor].position
    return plans.up_to_card_in_play(game, position, (yield from winning_line(game, position)))


def _choices(session: Session, cursors: range) -> Job[int]:
    """One for each card that came into play, as in a game with unseen cards."""
    shown: set[object] = set()
    count = 0
    for cursor in cursors:
        showing = set(session.game.showing(session.stages[cursor].position))
        if showing - shown:
            count += 1
        shown |= showing
        yield None
    return count
