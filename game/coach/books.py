"""The books of a game: chance at the deal - cost of the choices + luck = chance at the end.

A *stretch* is the moves from one newly shown card to the next. Its cost is what it keeps less than
the hint's plan would have, before the card that it shows is known. The rest is luck.
An ordinary player's chance and `skill` are kept beside them.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..daily import day_served
from ..deal import Dealt
from ..jobs import Job
from ..moves import DRAW, Moves
from ..results.rating import Faults
from ..rules import Outcome
from ..session import Session, replay_session
from ..solving import Verdict, dead_end
from . import skill
from .calibration import calibration_for
from .counting import figures
from .memory import allow_for_memory
from .plans import best_plan, shared_moves
from .report import GameRating, Mistake, Scorecard
from .slips import (
    CLEAR_COST,
    SMALL_COST,
    Entry,
    Slip,
    SlipFinder,
    entry_of_known,
    first_look,
    proof_of_known,
)
from .winnability import Proof, quick_verdict

MOST_MISTAKES = 5
SOUND_ACCURACY = 90

_STRICTNESS = 5.0
_LEAST_RISK = 0.15
_FIRST_STAKE, _MOST_STAKE = 0.5, 5.0
"""In multiples of the game's best chance. So one slip in a game of a few moves does not decide
everything, and a win thrown away is not lost sight of in a long one."""
_LEAST_TO_JUDGE = 0.5
"""The chances at which the player had a choice must add up to this."""
_MOVES_PER_SLICE = 500


class Books(NamedTuple):
    entries: tuple[Entry, ...]
    chances: tuple[float, ...]
    """For each position. Within a stretch it moves only by the costs."""
    is_over: bool
    idle: int
    """How many moves only led back to an earlier position."""
    only_drew: bool
    dealt: Dealt
    proof: Proof
    """Of the positions in which every card was known."""
    decisions: tuple[skill.Decision, ...]
    """One for each entry."""
    ordinary: float
    """An ordinary player's chance at the deal."""

    @property
    def faults(self) -> Faults:
        return skill.faults_in(self.decisions, self.dealt)

    @property
    def slips(self) -> list[Slip]:
        return [slip for entry in self.entries for slip in entry.slips]

    @property
    def mistakes(self) -> list[Slip]:
        """Those worth a note, the costliest first."""
        clear = (slip for slip in self.slips if slip.is_mistake)
        return sorted(clear, key=lambda slip: -slip.cost)[:MOST_MISTAKES]

    def scorecard(self) -> Scorecard:
        costs = defaultdict[str, float](float)
        for slip in self.slips:
            costs[slip.lesson.theme.key] += slip.cost
        start, cost = self.chances[0], sum(costs.values(), 0.0)
        mark = accuracy(self.entries, self.idle)
        if self.only_drew and mark and mark >= SOUND_ACCURACY:
            mark = None  # That the draws happened to do no harm is not good play.
        return Scorecard(
            accuracy=mark,
            start=start,
            cost=cost,
            luck=self.chances[-1] - start + cost,
            theme_costs=dict(sorted(costs.items(), key=lambda item: -item[1])),
            mistakes=tuple(
                Mistake(slip.cursor + 1, slip.cost, slip.lesson.theme.key) for slip in self.mistakes
            ),
            choices=sum(entry.choices for entry in self.entries if entry.chance >= SMALL_COST),
            dealt=self.dealt,
        )


def scorecard(session: Session, dealt: Dealt = Dealt.RANDOM) -> Job[Scorecard]:
    """The figures of `review` alone, for less work."""
    if not session.game.has_luck:
        return figures.scorecard(session.snapshot(), dealt)
    return _scorecard(session.snapshot(), dealt)


def _scorecard(session: Session, dealt: Dealt) -> Job[Scorecard]:
    return (yield from keep_books(session, dealt)).scorecard()


def rate_ended_game(session: Session, dealt: Dealt, unaided: Moves) -> Job[GameRating]:
    """Only `unaided` is rated: the moves as they were played before the first undo or help.

    If they stop early, those that were then taken back or given up are kept apart.
    """
    if not session.game.has_luck:
        return (yield from figures.rate_ended_game(session, dealt, unaided))
    books, own = (yield from keep_books(session, dealt)), session
    decisions = list(books.decisions)
    if unaided != session.moves:
        own, decisions = (yield from replay_session(session.deal, unaided)), []
        for stretch in stretches(own):
            decisions.append((yield from skill.decision_in(own, stretch)))
    stood = len(unaided)
    if skill.stops_early(own, decisions):
        was_given_up = skill.stops_early(session, books.decisions)
        stood = 0 if was_given_up else shared_moves(unaided, session.moves)
    standing = [one for one in decisions if one.stretch.stop <= stood]
    abandoned = decisions[len(standing) :]
    faults = (skill.faults_in(part, books.dealt) for part in (standing, abandoned))
    return GameRating(books.scorecard(), *faults)


def stretches(session: Session) -> list[range]:
    """The indices of the moves from each newly shown card to the next. The last may be empty."""
    starts = sorted({stage.last_shown for stage in session.stages[: session.cursor + 1]})
    return [range(*ends) for ends in pairwise([*starts, session.cursor])]


def how_dealt(session: Session, said: Dealt) -> Job[Dealt]:
    """A daily is winnable, whatever is said. A deal that is plainly lost is not."""
    if session.deal.outline:  # What was true of the deal need not be true of a later position.
        return Dealt.RANDOM
    if said is Dealt.RANDOM:
        return Dealt.WINNABLE if day_served(session.deal) else said
    if session.deal.unknown:
        return said
    verdict = yield from quick_verdict(session.game, session.stages[0].position)
    return Dealt.RANDOM if verdict is Verdict.UNWINNABLE else said


def keep_books(session: Session, dealt: Dealt = Dealt.RANDOM) -> Job[Books]:
    """On the way it yields the chances found so far, as a list by position."""
    dealt = yield from how_dealt(session, dealt)
    finder, known, so_far = SlipFinder(session, dealt), [], list[float]()
    proof, decisions = Proof(), list[skill.Decision]()
    for stretch in stretches(session):
        if session.view(stretch.start).unseen:
            look = yield from first_look(session, stretch)
            decisions.append((yield from skill.decision_on_a_guess(session, look)))
            so_far += [finder.take(look)] * len(stretch)
        else:
            proof = yield from proof_of_known(session, stretch)
            known.append((yield from entry_of_known(session, stretch, proof)))
            decisions.append((yield from skill.decision_on_a_proof(session, known[-1])))
        yield so_far
    entries = (yield from finder.entries()) + known
    if session.deal.companion:
        for at, entry in enumerate(entries):
            entries[at] = yield from allow_for_memory(session, entry)
            if entry.cost and not entries[at].cost:  # The remembered cards made it right.
                decisions[at] = decisions[at]._replace(player=decisions[at].hint)
    chances = [entry.chance_at(cursor) for entry in entries for cursor in entry.stretch]
    last, is_over = entries[-1].chance_at(session.cursor), session.outcome is not Outcome.PLAYING
    if not is_over and last < 1:
        is_over = yield from dead_end(session.view())
    if is_over:
        last = float(session.outcome is Outcome.WON)
    elif not session.view().unseen:
        last = entries[-1].end
    idle = 0
    for entry in entries:
        idle += yield from idle_moves(session, entry.stretch)
    only_drew = all(move == DRAW for move in session.moves)
    chances.append(last)
    ordinary = chances[0] * (yield from _ordinary_share(session, decisions[0]))
    return Books(
        tuple(entries),
        tuple(chances),
        is_over,
        idle,
        only_drew,
        dealt,
        proof,
        tuple(decisions),
        ordinary,
    )


def _ordinary_share(session: Session, first: skill.Decision) -> Job[float]:
    """Of the hint's chance at the deal. With every card known, it is found by playing."""
    view = session.view(0)
    if view.unseen:
        return calibration_for(session.game).ordinary_share(first.hint)
    return 0.0 if (yield from skill.ordinary_player_loses(view)) else 1.0


# Accuracy: one figure for how well a game was played, whatever came of it.


def accuracy(entries: Sequence[Entry], idle: int) -> int | None:
    """The cost is set against what was at stake, so an easy deal is no credit, nor a hard one.

    With nothing at stake any move costs nothing, so there is no mark.
    """
    cost = sum(entry.cost for entry in entries)
    if cost < CLEAR_COST and sum(e.choices * e.chance for e in entries) < _LEAST_TO_JUDGE:
        return None
    best = max(entry.chance for entry in entries)
    stake = sum(e.choices * e.chance * max(1 - e.end, _LEAST_RISK) for e in entries)
    stake = min(_FIRST_STAKE * best + stake, _MOST_STAKE * best)
    moves = entries[-1].stretch.stop
    return round(100 * math.exp(-_STRICTNESS * cost / stake) * (1 - idle / max(moves, 1)))


def idle_moves(session: Session, stretch: range) -> Job[int]:
    """How many of its moves only led back to an earlier position, and were not the hint's."""
    idle, path = 0, dict[object, None]()
    for cursor in range(stretch.start, stretch.stop + 1):
        stage = session.stages[cursor]
        while stage.position in path and stage.last_shown == stretch.start:
            path.popitem()
            idle += 1
        path[stage.position] = None
        if cursor % _MOVES_PER_SLICE == 0:
            yield None
    if idle and (yield from _is_the_hints(session, stretch)):
        return 0
    return idle


def _is_the_hints(session: Session, stretch: range) -> Job[bool]:
    cursor = stretch.start
    while cursor < stretch.stop:
        plan = (yield from best_plan(session.view(cursor)))[: stretch.stop - cursor]
        if not plan or list(plan) != session.line[cursor : cursor + len(plan)]:
            return False
        cursor += len(plan)
    return True
