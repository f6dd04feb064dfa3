"""On what the player could see: which moves deserve a word, and which word."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Any, NamedTuple, overload

from ..advice import hinting, simple_move
from ..jobs import Job
from ..session import Session
from ..view import View
from .judge import Opinion, judge_for
from .proof import Proof, all_others_lose, real_choices, winning_move
from .report import Label, Note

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
    note: Note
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
    note = Note(cursor + 1, label, opinion.better, opinion.reason)
    return Finding(note, abs(opinion.other - opinion.played))


def _is_clear(opinion: Opinion) -> bool:
    worse, better = opinion.played, opinion.other
    if opinion.better is None:
        worse, better = better, worse
    return better - worse >= (SMALL_GAP if better >= 2 * worse else CLEAR_GAP)


def _is_the_hint(session: Session, cursor: int) -> Job[bool]:
    return (yield from hinting(session.view(cursor))).move == session.line[cursor]


def losing_move(session: Session, move: int, findings: list[Finding]) -> Job[Finding]:
    """The note on the move that lost the game: a mistake only if that could be seen."""
    cursor = move - 1
    mistakes = {found.note.move: found for found in findings if found.note.label is Label.MISTAKE}
    found = mistakes.get(move)
    stretch = next(stretch for stretch in stretches(session) if cursor in stretch)
    if not found and any(other - 1 in stretch for other in mistakes):
        # The judge names one move in a stretch, and this may be a second one.
        found = yield from weigh(session, range(cursor, stretch.stop))
    if found and found.note.move == move and found.note.label is Label.MISTAKE:
        reason = f"{found.note.reason} After this move the game could not be won."
        return Finding(found.note._replace(reason=reason), _DECISIVE)
    is_hint = yield from _is_the_hint(session, cursor)
    if session.view(cursor).unseen:
        merit = "The best move you could see" if is_hint else "A sound move on what you could see"
        reason = f"{merit}, but as the cards lay, it lost the game."
    elif not is_hint and (better := (yield from winning_move(session, cursor))):
        win = "Turning the stock" if better.card is None else f"Playing the {better.card.label}"
        reason = f"Every card was known, and this move lost the game. {win} kept the win."
        return Finding(Note(move, Label.MISTAKE, better, reason), _DECISIVE)
    else:
        reason = "A natural move, and it takes a long search to see that it lost the game."
    return Finding(Note(move, Label.UNLUCKY, None, reason), _DECISIVE)


def only_winning_moves(session: Session, proof: Proof) -> Job[list[Finding]]:
    """Praise where every other move would have lost, and the choice was not a matter of course."""
    choices = yield from real_choices(session, proof)
    found = []
    for count, cursor in sorted(choices)[:_MOST_CHOICES_TRIED]:
        if (yield from all_others_lose(session, cursor)):
            others = "The other one" if count == 1 else "Every other one"
            reason = f"The only winning move. {others} would have lost the game."
            is_plain = simple_move(session.view(cursor)) == session.line[cursor]
            weight = CLEAR_GAP if is_plain else 2 * CLEAR_GAP
            found.append(Finding(Note(cursor + 1, Label.GOOD, None, reason), weight))
        yield None
    return sorted(found, key=lambda finding: -finding.weight)[:_MOST_ONLY_MOVES]


def worth_reading(findings: Iterable[Finding]) -> tuple[Note, ...]:
    """The weightiest few of each kind, and one at most for a move. Luck does not undo a mistake."""
    room = dict(_MOST_NOTES)
    notes: dict[int, Note] = {}
    for note, _ in sorted(
        findings, key=lambda found: (found.note.label is Label.GOOD, -found.weight)
    ):
        if room[note.label] and note.move not in notes:
            room[note.label] -= 1
            notes[note.move] = note
    return tuple(notes[move] for move in sorted(notes))
