"""The books of a game: chance at the deal - cost of the choices + luck = chance at the end.

A *stretch* is the moves from one newly shown card to the next. Its cost is what it keeps less than
the hint's plan would have, before the card that it shows is known. The rest is luck.
"""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from ..companion.excuses import excused
from ..daily import day_served
from ..dealer import Dealt
from ..jobs import Job
from ..moves import DRAW
from ..rules import Outcome
from ..session import Session
from ..solving import Verdict, dead_end
from .accuracy import SOUND_ACCURACY, accuracy, idle_moves
from .endgame import prove_known, weigh_known
from .entries import SMALL_COST, Entry, Slip
from .report import Mistake, Scorecard
from .slips import Inquiry
from .winnability import Proof, at_a_glance

MOST_MISTAKES = 5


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
    return _scorecard(session.snapshot(), dealt)


def _scorecard(session: Session, dealt: Dealt) -> Job[Scorecard]:
    return (yield from keep_books(session, dealt)).scorecard()


def stretches(session: Session) -> list[range]:
    """The indices of the moves from each newly shown card to the next. The last may be empty."""
    starts = sorted({step.last_shown for step in session.steps[: session.cursor + 1]})
    return [range(*ends) for ends in pairwise([*starts, session.cursor])]


def how_dealt(session: Session, said: Dealt) -> Job[Dealt]:
    """A daily is winnable, whatever is said. A deal that is plainly lost is not."""
    if said is Dealt.RANDOM:
        return Dealt.WINNABLE if day_served(session.deal) else said
    if session.deal.unknown:
        return said
    verdict = yield from at_a_glance(session.game, session.steps[0].position)
    return Dealt.RANDOM if verdict is Verdict.UNWINNABLE else said


def keep_books(session: Session, dealt: Dealt = Dealt.RANDOM) -> Job[Books]:
    """On the way it yields the chances found so far, as a list by position."""
    dealt = yield from how_dealt(session, dealt)
    inquiry, known, so_far = Inquiry(session, dealt), [], list[float]()
    proof = Proof()
    for stretch in stretches(session):
        if session.view(stretch.start).unseen:
            so_far += [(yield from inquiry.survey(stretch))] * len(stretch)
        else:
            proof = yield from prove_known(session, stretch)
            known.append((yield from weigh_known(session, stretch, proof)))
        yield so_far
    entries = (yield from inquiry.entries()) + known
    for at, entry in enumerate(entries if session.deal.companion else ()):
        entries[at] = yield from excused(session, entry)
    chances = [entry.chance_at(cursor) for entry in entries for cursor in entry.stretch]
    last, is_over = entries[-1].chance_at(session.cursor), session.outcome is not Outcome.PLAYING
    if not is_over and last < 1:
        is_over = yield from dead_end(session.view())
    if is_over or not session.view().unseen:
        last = float(session.outcome is Outcome.WON) if is_over else entries[-1].end
    idle = 0
    for entry in entries:
        idle += yield from idle_moves(session, entry.stretch)
    only_drew = all(move == DRAW for move in session.moves)
    return Books(tuple(entries), (*chances, last), is_over, idle, only_drew, dealt, proof)
