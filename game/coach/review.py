"""Reviews a game, and shows what it has found as it goes."""

import math

from ..jobs import Job
from ..rules import Outcome
from ..session import Session
from ..solving import dead_end
from ..wording.sentences import paragraph, sentence
from . import notes
from .facts import UnderReview
from .judge import judge_for
from .report import Review
from .summary import summarise
from .winnability import Proof, prove
from .wording import note_on

_MOST_CHANCES = 200
"""A longer game's graph is drawn from a sample of its positions."""
_CHANCES_PER_SHOWING = 8

# Progress at the end of each stage.
_GRAPHED, _JUDGED, _PROVED = 0.1, 0.6, 0.9


def review(session: Session) -> Job[Review]:
    """Reviews `session.moves`. Yields a partial `Review` whenever there is more to show."""
    return _Reviewer(session.snapshot()).run()


class _Reviewer:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._judge = judge_for(session.game)
        self._chances: list[float | None] = [None] * (session.cursor + 1)
        self._findings: list[notes.Finding] = []
        self._proof = Proof()

    def run(self) -> Job[Review]:
        session = self._session
        yield self._so_far(0)
        if not session.game.is_open:
            yield from self._draw_graph()
            yield from self._judge_stretches()
        yield from self._prove()
        if move := self._proof.lost_at:
            self._findings.append((yield from notes.losing_move(session, move, self._findings)))
        yield self._so_far(_PROVED)
        self._findings += yield from notes.only_winning_moves(session, self._proof)
        return (yield from self._conclude())

    def _draw_graph(self) -> Job[None]:
        last = self._session.cursor
        stride = math.ceil((last + 1) / _MOST_CHANCES)
        for count, cursor in enumerate(range(0, last + 1, stride), 1):
            self._chances[cursor] = yield from self._judge.chance(self._session.view(cursor))
            for skipped in range(cursor + 1, min(cursor + stride, last + 1)):
                self._chances[skipped] = self._chances[cursor]
            yield None if count % _CHANCES_PER_SHOWING else self._so_far(_GRAPHED * cursor / last)
        self._chances[last] = yield from self._judge.chance(self._session.view())
        yield self._so_far(_GRAPHED)

    def _judge_stretches(self) -> Job[None]:
        stretches = notes.stretches(self._session)
        for count, stretch in enumerate(stretches, 1):
            if finding := (yield from notes.weigh(self._session, stretch)):
                self._findings.append(finding)
            yield self._so_far(_GRAPHED + (_JUDGED - _GRAPHED) * count / len(stretches))

    def _prove(self) -> Job[None]:
        progress = _JUDGED
        for update in prove(self._session):
            if isinstance(update, Proof):
                self._proof = update
                progress += (_PROVED - progress) / 5
                yield self._so_far(progress)
            else:
                yield None

    def _conclude(self) -> Job[Review]:
        session = self._session
        is_over = session.outcome is not Outcome.PLAYING
        if not is_over and not self._proof.is_winnable(session.cursor):
            is_over = yield from dead_end(session.view())
        is_won = session.outcome is Outcome.WON
        if is_over:
            self._chances[-1] = float(is_won)
        found = self._so_far(1.0)
        summary = summarise(
            self._proof,
            [note.label for note in found.notes],
            moves=session.cursor,
            cards_to_go=self._judge.cards_to_go(session.position),
            is_over=is_over,
        )
        facts = (yield from self._judge.facts_of_win(session)) if is_won else ()
        return found._replace(summary=paragraph(summary), facts=tuple(map(sentence, facts)))

    def _so_far(self, progress: float) -> Review:
        return Review(
            summary=sentence(UnderReview()),
            chances=self._graph(),
            notes=tuple(map(note_on, notes.worth_reading(self._findings))),
            lost_at=self._proof.lost_at,
            winnable_until=self._proof.winnable_until,
            lost_from=self._proof.lost_from,
            progress=progress,
        )

    def _graph(self) -> tuple[float | None, ...]:
        if not self._session.game.is_open:
            return tuple(self._chances)
        # Nothing is left to chance in an open deal.
        winnable_until, lost_from = self._proof
        won = 0 if winnable_until is None else winnable_until + 1
        lost = len(self._chances) if lost_from is None else lost_from
        return (1.0,) * won + tuple(self._chances[won:lost]) + (0.0,) * (len(self._chances) - lost)
