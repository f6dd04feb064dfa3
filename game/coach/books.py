"""The books of a game: chance at the deal - cost of the choices + luck = chance at the end.

A *stretch* is the moves from one newly shown card to the next. Its cost is what it keeps less than
the hint's plan would have, before the card that it shows is known. The rest is luck.
"""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from ..companion.excuses import excused
from ..jobs import Job
from ..rules import Outcome
from ..session import Session
from ..solving import dead_end
from .accuracy import accuracy, idle_moves
from .endgame import weigh_known
from .entries import Entry, Slip
from .report import Mistake, Scorecard
from .slips import Inquiry

MOST_MISTAKES = 5


class Books(NamedTuple):
    entries: tuple[Entry, ...]
    chances: tuple[float, ...]
    """For each position. Within a stretch it moves only by the costs."""
    is_over: bool
    idle: int
    """How many moves only led back to an earlier position."""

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
        return Scorecard(
            accuracy=accuracy(self.entries, self.idle),
            start=start,
            cost=cost,
            luck=self.chances[-1] - start + cost,
            theme_costs=dict(sorted(costs.items(), key=lambda item: -item[1])),
            mistakes=tuple(
                Mistake(slip.cursor + 1, slip.cost, slip.lesson.theme.key) for slip in self.mistakes
            ),
            # In a deal that is lost on the cards first seen, no choice tells anything.
            choices=sum(entry.choices for entry in self.entries) if start else 0,
        )


def scorecard(session: Session) -> Job[Scorecard]:
    """The figures of `review(session)` alone, for less work."""
    return _scorecard(session.snapshot())


def _scorecard(session: Session) -> Job[Scorecard]:
    return (yield from keep_books(session)).scorecard()


def stretches(session: Session) -> list[range]:
    """The indices of the moves from each newly shown card to the next. The last may be empty."""
    starts = sorted({step.last_shown for step in session.steps[: session.cursor + 1]})
    return [range(*ends) for ends in pairwise([*starts, session.cursor])]


def keep_books(session: Session) -> Job[Books]:
    """On the way it yields the chances found so far, as a list by position."""
    inquiry, known, so_far = Inquiry(session), [], list[float]()
    for stretch in stretches(session):
        if session.view(stretch.start).unseen:
            so_far += [(yield from inquiry.survey(stretch))] * len(stretch)
        else:
            known.append((yield from weigh_known(session, stretch)))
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
    return Books(tuple(entries), (*chances, last), is_over, idle)
