"""The coach goes by the cards that a line has shown. A player who remembered more may know better.

So where cards were remembered, a slip stands only if it was a clear mistake on the cards shown, and
the solver finds it worse with the remembered ones too.
"""

from itertools import islice

from ..cards import UNSEEN
from ..coach.entries import Entry, Slip
from ..deal import CompanionNotes
from ..jobs import Job
from ..session import Session
from .entries import noted_deal
from .knowledge import known_at, laid_open, notes_of, ways_to_lie
from .routes import wins_after

_WORLDS = 8


def as_known(session: Session) -> Session:
    """A game whose every card was known from its first move is an open deal."""
    known = known_at(session, 0)
    if (
        notes_of(session.deal).foreknown
        and not noted_deal(session.game, CompanionNotes(known)).unknown
    ):
        return laid_open(session)
    return session


def excused(session: Session, entry: Entry) -> Job[Entry]:
    slips = []
    for slip in entry.slips:
        if (yield from _stands(session, slip)):
            slips.append(slip)  # noqa: PERF401 - a comprehension cannot yield
    kept = entry._replace(slips=tuple(slips))
    return kept._replace(end=entry.end + entry.cost - kept.cost)


def _stands(session: Session, slip: Slip) -> Job[bool]:
    game, step, known = session.game, session.steps[slip.cursor], known_at(session, slip.cursor)
    if step.seen.issuperset(card for card in known if card != UNSEEN):
        return True
    if not slip.is_mistake:
        return False
    worlds = list(islice(ways_to_lie(game, step.position, known), _WORLDS))
    played = yield from wins_after(game, worlds, slip.played[:1])
    return played < (yield from wins_after(game, worlds, slip.better))
