"""Reviews a game, and shows what it has found as it goes."""

from collections.abc import Iterator
from typing import cast

from ..deal import Dealt
from ..jobs import Job
from ..judge import judge_for
from ..phrase import say
from ..session import Session
from . import notes, summary
from .books import Books, keep_books
from .counting.review import counted_review
from .praise import praise, turning_point
from .report import Label, Note, Review
from .winnability import Proof, prove

# Progress at the end of each stage.
_LOOKED_AT, _BOOKED, _PROVED = 0.3, 0.6, 0.9


def review(session: Session, dealt: Dealt = Dealt.RANDOM) -> Job[Review]:
    """Reviews `session.moves`. Yields a partial `Review` whenever there is more to show."""
    if not session.game.has_luck:
        return counted_review(session.snapshot(), dealt)
    return _review(session.snapshot(), dealt)


def _review(session: Session, dealt: Dealt) -> Job[Review]:
    found = Review(say("Going through the game…"), (None,) * (session.cursor + 1), progress=0)
    yield found
    books = yield from _with_growing_graph(session, dealt, found)
    found = _with_books(found, session, books)
    yield found
    proof = Proof()
    for update in _proofs(session, books):
        if isinstance(update, Proof):
            proof = update
            progress = found.progress + (_PROVED - found.progress) / 5
            found = found._replace(lost_at=proof.lost_at, progress=progress, **proof._asdict())
            yield found
        else:
            yield None
    found = yield from _with_notes(found, session, books, proof)
    if session.game.is_won(session.position) and not session.deal.unknown:
        facts = yield from judge_for(session.game).facts_of_win(session)
        found = found._replace(facts_phrases=facts)
    takeaway, theme = summary.takeaway(session, books, proof)
    return found._replace(
        verdict_phrase=summary.verdict(session, books, proof),
        credit_phrase=summary.credit(session, books),
        summary_phrase=summary.summarise(session, books, proof),
        takeaway_phrase=takeaway,
        takeaway_theme=theme.key if theme else None,
        progress=1.0,
    )


def _proofs(session: Session, books: Books) -> Iterator[object]:
    """It goes on from the books, the dealer's promise and the game's end. Yields each proof."""
    until, lost = books.proof
    if lost is None and books.is_over and not session.game.is_won(session.position):
        lost = session.cursor
    if until is not None:  # so the books have searched all that is in doubt
        yield Proof(until, lost)
        return
    known = Proof(None if books.dealt is Dealt.RANDOM or lost == 0 else 0, lost)
    yield known
    yield from prove(session, known)


def _with_growing_graph(session: Session, dealt: Dealt, blank: Review) -> Job[Books]:
    job = keep_books(session, dealt)
    while True:
        try:
            chances = next(job)
        except StopIteration as done:
            return cast("Books", done.value)
        if isinstance(chances, list):
            graph = (*chances, *blank.chances[len(chances) :])
            yield blank._replace(chances=graph, progress=_LOOKED_AT * len(chances) / len(graph))
        else:
            yield None


def _with_books(found: Review, session: Session, books: Books) -> Review:
    card, is_from_position = books.scorecard(), bool(session.deal.outline)
    found = found._replace(
        chances=books.chances,
        progress=_BOOKED,
        start=card.start,
        cost=card.cost,
        luck=card.luck,
        accuracy=card.accuracy,
        ordinary=books.ordinary,
        rating=None if card.accuracy is None or is_from_position else round(books.faults.rating),
        is_over=books.is_over,
        is_from_position=is_from_position,
        theme_costs=card.theme_costs,
        dealt=books.dealt,
    )
    return found._replace(books_phrase=summary.in_points(session, found))


def _with_notes(found: Review, session: Session, books: Books, proof: Proof) -> Job[Review]:
    """One note at most for a move. Luck does not undo a mistake."""
    earned = [] if books.only_drew else (yield from praise(session, books, proof))
    written: list[Note] = [notes.on_good_move(session, books, good) for good in earned]
    if bad_draw := notes.on_bad_draw(session, books):
        written.append(bad_draw)
    if proof.lost_at and (unlucky := (yield from notes.on_bad_luck(session, books, proof.lost_at))):
        written.append(unlucky)
    written += (notes.on_slip(session, books, proof, slip) for slip in books.mistakes)
    by_move = {note.move: note for note in written}
    by_move |= yield from _remarks(session, books, proof, set(by_move))
    in_order = [by_move[move] for move in sorted(by_move)]
    remarks = tuple(note for note in in_order if note.label in (Label.SLIP, Label.LOSING))
    kept = tuple(note for note in in_order if note not in remarks)
    best = earned[0].cursor + 1 if earned else None
    is_won = session.game.is_won(session.position)
    turning = (yield from turning_point(session, books)) if is_won else None
    lost_at = None if session.game.is_seldom_proven_lost else proof.lost_at
    opens_on = summary.opening(in_order, lost_at) or best
    if turning and not opens_on:
        opens_on = turning.move
    return found._replace(
        notes=kept,
        remarks=remarks,
        best_move=best if is_won else None,
        turning_point=turning,
        opens_on=opens_on,
    )


def _remarks(session: Session, books: Books, proof: Proof, noted: set[int]) -> Job[dict[int, Note]]:
    found = {}
    if (slip := summary.likely_slip(session, books)) and slip.cursor + 1 not in noted:
        found[slip.cursor + 1] = notes.on_slip(session, books, proof, slip)
    if (move := proof.lost_at) and move not in (*noted, *found) and session.view(move - 1).unseen:
        found[move] = yield from notes.on_losing_move(session, books, move)
    if (last := (yield from notes.on_last_win_found(session, books))) and last.move not in noted:
        found[last.move] = last
    return found
