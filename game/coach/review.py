"""Reviews a game, and shows what it has found as it goes."""

from typing import cast

from ..jobs import Job
from ..session import Session
from ..wording.sentences import paragraph, sentence
from . import notes, summary
from .books import Books, keep_books
from .facts import UnderReview
from .judge import judge_for
from .praise import praise
from .report import Moment, Note, Review
from .winnability import Proof, prove

# Progress at the end of each stage.
_SURVEYED, _BOOKED, _PROVED = 0.3, 0.6, 0.9


def review(session: Session) -> Job[Review]:
    """Reviews `session.moves`. Yields a partial `Review` whenever there is more to show."""
    return _review(session.snapshot())


def _review(session: Session) -> Job[Review]:
    found = Review(sentence(UnderReview()), (None,) * (session.cursor + 1), progress=0)
    yield found
    books = yield from _booking(session, found)
    found = _with_books(found, session, books)
    yield found
    proof = Proof()
    for update in prove(session):
        if isinstance(update, Proof):
            proof = update
            progress = found.progress + (_PROVED - found.progress) / 5
            found = found._replace(lost_at=proof.lost_at, progress=progress, **proof._asdict())
        yield update and found
    found = yield from _with_notes(found, session, books, proof)
    if session.game.is_won(session.position):
        facts = yield from judge_for(session.game).facts_of_win(session)
        found = found._replace(facts=tuple(map(sentence, facts)))
    return found._replace(summary=paragraph(summary.summarise(session, books, proof)), progress=1.0)


def _booking(session: Session, blank: Review) -> Job[Books]:
    job = keep_books(session)
    while True:
        try:
            chances = next(job)
        except StopIteration as done:
            return cast("Books", done.value)
        if isinstance(chances, list):
            graph = (*chances, *blank.chances[len(chances) :])
            yield blank._replace(chances=graph, progress=_SURVEYED * len(chances) / len(graph))
        else:
            yield None


def _with_books(found: Review, session: Session, books: Books) -> Review:
    card, is_won = books.scorecard(), session.game.is_won(session.position)
    takeaway, theme = summary.takeaway(session, books)
    turning = summary.turning_point(session, books) if is_won else None
    return found._replace(
        chances=books.chances,
        progress=_BOOKED,
        start=card.start,
        cost=card.cost,
        luck=card.luck,
        accuracy=card.accuracy,
        books=paragraph(summary.in_points(card, is_won=is_won)),
        theme_costs=card.theme_costs,
        takeaway=sentence(takeaway),
        takeaway_theme=theme and theme.key,
        turning_point=turning and Moment(turning[0], sentence(turning[1])),
    )


def _with_notes(found: Review, session: Session, books: Books, proof: Proof) -> Job[Review]:
    """One note at most for a move. Luck does not undo a mistake."""
    earned = [] if notes.only_drew(session) else (yield from praise(session, books, proof))
    written: list[Note] = [notes.on_credit(books, credit) for credit in earned]
    if proof.lost_at and (unlucky := (yield from notes.on_bad_luck(session, books, proof.lost_at))):
        written.append(unlucky)
    written += (notes.on_mistake(session, books, proof, slip) for slip in books.mistakes)
    by_move = {note.move: note for note in written}
    kept = tuple(by_move[move] for move in sorted(by_move))
    best = earned[0].cursor + 1 if earned else None
    return found._replace(
        notes=kept,
        best_move=best if session.game.is_won(session.position) else None,
        opens_on=summary.opening(kept, best, found.turning_point and found.turning_point.move),
    )
