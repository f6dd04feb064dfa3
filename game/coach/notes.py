"""On what the player could see: which moves deserve a word, and which word."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, overload

from ..advice import hinting, simple_move
from ..facts import Fact
from ..jobs import Job
from ..moves import Move
from ..session import Session
from ..view import View
from . import facts
from .judge import Opinion, judge_for
from .report import Label
from .winnability import Proof, all_others_lose, real_choices, winning_move

CLEAR_GAP = 0.04
"""A plan is clearly better if it adds this much to the chance to win ..."""
SMALL_GAP = 0.025
"""... or this much, and doubles it."""

_MOST_NOTES = {Label.MISTAKE: 5, Label.UNLUCKY: 1, Label.GOOD: 3}
_MOST_CHOICES_TRIED = 30
_MOST_ONLY_MOVES = 2
_DECISIVE = 2.0
"""The weight of a note on the losing move: more than any gap between two chances."""


class Finding(NamedTuple):
    """A note before it is put into words."""

    move: int
    label: Label
    better: Move | None
    facts: tuple[Fact, ...]
    weight: float
    """How much it mattered. Only the weightiest are shown."""


class _Views(Sequence[View[Any]]):
    """Made on demand: each holds the moves before it, so together they grow as the square."""

    def __init__(self, session: Session, cursors: range) -> None:
        self._session, self._cursors = session, cursors

    def __len__(self) -> int:
        return len(self._cursors)

    @overload
    def __getitem__(self, at: int) -> View[Any]: ...
    @overload
    def __getitem__(self, at: slice) -> "_Views": ...
    def __getitem__(self, at: int | slice) -> "View[Any] | _Views":
        if isinstance(at, slice):
            return _Views(self._session, self._cursors[at])
        return self._session.view(self._cursors[at])


def stretches(session: Session) -> list[range]:
    """The indices of the moves from each newly shown card to the next."""
    starts = {step.last_shown for step in session.steps[: session.cursor + 1]}
    return [range(*ends) for ends in pairwise(sorted({*starts, session.cursor}))]


def weigh(session: Session, stretch: range) -> Job[Finding | None]:
    """The judge's opinion of a stretch, if it is clear enough to pass on."""
    views = _Views(session, stretch)
    played = session.moves[stretch.start : stretch.stop]
    opinion = yield from judge_for(session.game).second_opinion(views, played)
    if opinion is None or not _is_clear(opinion):
        return None
    cursor = stretch[opinion.at]
    if opinion.better is not None and (yield from _is_the_hint(session, cursor)):
        return None
    label = Label.GOOD if opinion.better is None else Label.MISTAKE
    return Finding(
        cursor + 1, label, opinion.better, opinion.facts, abs(opinion.other - opinion.played)
    )


def _is_clear(opinion: Opinion[Fact]) -> bool:
    worse, better = opinion.played, opinion.other
    if opinion.better is None:
        worse, better = better, worse
    return better - worse >= (SMALL_GAP if better >= 2 * worse else CLEAR_GAP)


def _is_the_hint(session: Session, cursor: int) -> Job[bool]:
    return (yield from hinting(session.view(cursor))).move == session.line[cursor]


def losing_move(session: Session, move: int, findings: list[Finding]) -> Job[Finding]:
    """The note on the move that lost the game: a mistake only if that could be seen."""
    cursor = move - 1
    mistakes = {found.move: found for found in findings if found.label is Label.MISTAKE}
    found = mistakes.get(move)
    stretch = next(stretch for stretch in stretches(session) if cursor in stretch)
    if not found and any(other - 1 in stretch for other in mistakes):
        # The judge names one move in a stretch, and this may be a second one.
        found = yield from weigh(session, range(cursor, stretch.stop))
    if found and found.move == move and found.label is Label.MISTAKE:
        return _decisive(move, found.better, facts.NoWinAfterwards(), after=found.facts)
    is_hint = yield from _is_the_hint(session, cursor)
    if session.view(cursor).unseen:
        return _decisive(move, None, facts.LostAsCardsLay(is_hint))
    if not is_hint and (better := (yield from winning_move(session, cursor))):
        return _decisive(move, better, facts.LostWithAllKnown(better))
    return _decisive(move, None, facts.HardToForesee())


def _decisive(
    move: int, better: Move | None, fact: facts.NoteFact, after: tuple[Fact, ...] = ()
) -> Finding:
    label = Label.UNLUCKY if better is None else Label.MISTAKE
    return Finding(move, label, better, (*after, fact), _DECISIVE)


def only_winning_moves(session: Session, proof: Proof) -> Job[list[Finding]]:
    """Praise where every other move would have lost, and the choice was not a matter of course."""
    choices = yield from real_choices(session, proof)
    found = []
    for count, cursor in sorted(choices)[:_MOST_CHOICES_TRIED]:
        if (yield from all_others_lose(session, cursor)):
            is_plain = simple_move(session.view(cursor)) == session.line[cursor]
            weight = CLEAR_GAP if is_plain else 2 * CLEAR_GAP
            praise: facts.NoteFact = facts.OnlyWinningMove(others=count)
            found.append(Finding(cursor + 1, Label.GOOD, None, (praise,), weight))
        yield None
    return sorted(found, key=lambda finding: -finding.weight)[:_MOST_ONLY_MOVES]


def worth_reading(findings: Iterable[Finding]) -> list[Finding]:
    """The weightiest few of each kind, and one at most for a move. Luck does not undo a mistake."""
    room = dict(_MOST_NOTES)
    kept: dict[int, Finding] = {}
    for found in sorted(findings, key=lambda found: (found.label is Label.GOOD, -found.weight)):
        if room[found.label] and found.move not in kept:
            room[found.label] -= 1
            kept[found.move] = found
    return [kept[move] for move in sorted(kept)]
