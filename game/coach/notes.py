"""Which moves get a word, and which word."""

from typing import Any

from ..facts import Fact
from ..jobs import Job
from ..moves import Moves
from ..session import Session
from ..themes import Lesson
from ..view import View
from ..wording.sentences import paragraph
from . import facts, plans, wording  # noqa: F401 - `wording` registers the sentences
from .books import Books
from .entries import Slip
from .hindsight import what_would_have_won
from .praise import Merit
from .report import Label, Note
from .winnability import Proof

_VISIBLE = 0.02
"""A change in the graph that a reader would notice."""
_MOSTLY_GONE = 3
"""Whoever has given away so many times the chance that is left cannot blame the cards."""
_SHORT_PLAN = 3


def points(share: float) -> int:
    return round(100 * share)


def comparison(view: View[Any], better: Moves, lesson: Lesson, *, is_sure: bool) -> list[Fact]:
    """A long plan's merit seldom lies in its first step, so the two are told apart."""
    step, cards = plans.first_step(view, better), sum(bool(move.card) for move in better)
    if cards <= 1 or len(better) <= _SHORT_PLAN:
        return [facts.BetterWas(step, lesson.difference, is_sure)]
    return [facts.BetterPlan(lesson.difference, is_sure), facts.BeginsWith(step)]


def on_slip(session: Session, books: Books, proof: Proof, slip: Slip) -> Note:
    """A mistake, or what probably was one."""
    view, move = session.view(slip.cursor), slip.cursor + 1
    played = facts.Played(plans.first_step(view, slip.played[:1]))
    reason: list[Fact] = [played]
    hindsight: list[Fact] = []
    if view.unseen:
        reason += comparison(view, slip.better, slip.lesson, is_sure=slip.is_mistake)
        reason.append(facts.Cost(points(slip.cost), slip.is_mistake))
        fall = books.chances[slip.cursor] - books.chances[move]
        if fall < slip.cost - _VISIBLE:
            reason.append(facts.NextCardMadeUp(wholly=fall <= 0))
        # Where the cards seen prove the loss, hindsight adds nothing.
        if proof.lost_at == move and slip.kept:
            hindsight.append(facts.NoWinAfterwards())
        elif proof.is_lost(slip.cursor):
            hindsight.append(facts.WasAlreadyLost())
        teaser: Fact = facts.SomethingBetter(points(slip.cost))
    else:
        winning = plans.first_step(view, slip.better)
        reason.append(facts.LostWithAllKnown(winning, slip.lesson.difference))
        teaser = facts.SomethingWon()
    return Note(
        move,
        Label.MISTAKE if slip.is_mistake else Label.SLIP,
        slip.better[0],
        paragraph(reason),
        slip.cost,
        slip.better,
        slip.lesson.theme.key,
        paragraph(hindsight),
        teaser=paragraph((played, teaser)) if slip.is_mistake else "",
    )


def on_credit(books: Books, credit: Merit) -> Note:
    reason, move = [credit.fact], credit.cursor + 1
    if books.chances[credit.cursor] - books.chances[move] >= _VISIBLE:
        reason.append(facts.PoorCardCame())
    return Note(move, Label.GOOD, None, paragraph(reason), theme=credit.theme.key)


def on_bad_luck(session: Session, books: Books, move: int) -> Job[Note | None]:
    """The note on the move that lost the game, if the player is not to blame for it.

    It is no bad luck in a deal that was picked for how its cards fall.
    """
    cursor = move - 1
    entry = next(entry for entry in books.entries if cursor in entry.stretch)
    given_away = sum(slip.cost for slip in books.slips if slip.cursor < cursor)
    if not entry.is_sound or _MOSTLY_GONE * entry.chance <= given_away or books.only_drew:
        return None
    view = session.view(cursor)
    was_the_hint = (yield from plans.best_plan(view))[:1] == (session.line[cursor],)
    verdict = facts.LostAsCardsLay(was_the_hint) if view.unseen else facts.HardToForesee()
    label = Label.LOSING if books.dealt.is_by_level else Label.UNLUCKY
    return (yield from _with_hindsight(session, books, move, label, verdict))


def on_losing_move(session: Session, books: Books, move: int) -> Job[Note]:
    """It neither blames the player nor the cards."""
    return _with_hindsight(session, books, move, Label.LOSING, facts.LostHere())


def _with_hindsight(
    session: Session, books: Books, move: int, label: Label, verdict: Fact
) -> Job[Note]:
    view = session.view(move - 1)
    reason = facts.Played(plans.first_step(view, (session.line[move - 1],))), verdict
    hindsight, line = yield from what_would_have_won(session, move - 1)
    if view.unseen and books.chances[move] >= _VISIBLE:
        hindsight += (facts.GraphCannotSee(),)
    return Note(
        move, label, None, paragraph(reason), hindsight=paragraph(hindsight), hindsight_line=line
    )
