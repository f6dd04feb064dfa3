"""Which moves get a word, and which word."""

from ..facts import Fact
from ..jobs import Job
from ..moves import DRAW
from ..session import Session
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


def points(share: float) -> int:
    return round(100 * share)


def on_mistake(session: Session, books: Books, proof: Proof, slip: Slip) -> Note:
    view, move = session.view(slip.cursor), slip.cursor + 1
    better = plans.first_step(view, slip.better)
    reason: list[Fact] = [facts.Played(plans.first_step(view, slip.played[:1]))]
    hindsight: list[Fact] = []
    if view.unseen:
        reason += [facts.BetterWas(better, slip.lesson.difference), facts.Cost(points(slip.cost))]
        fall = books.chances[slip.cursor] - books.chances[move]
        if fall < slip.cost - _VISIBLE:
            reason.append(facts.LuckMadeUp(wholly=fall <= 0))
        if proof.lost_at == move:
            hindsight.append(facts.NoWinAfterwards())
        elif proof.is_lost(slip.cursor):
            hindsight.append(facts.WasAlreadyLost())
    else:
        reason.append(facts.LostWithAllKnown(better))
    return Note(
        move,
        Label.MISTAKE,
        slip.better[0],
        paragraph(reason),
        slip.cost,
        slip.better,
        slip.lesson.theme.key,
        paragraph(hindsight),
    )


def on_credit(books: Books, credit: Merit) -> Note:
    reason, move = [credit.fact], credit.cursor + 1
    if books.chances[credit.cursor] - books.chances[move] >= _VISIBLE:
        reason.append(facts.PoorCardCame())
    return Note(move, Label.GOOD, None, paragraph(reason), theme=credit.theme.key)


def on_bad_luck(session: Session, books: Books, move: int) -> Job[Note | None]:
    """The note on the move that lost the game, if the player is not to blame for it."""
    cursor = move - 1
    entry = next(entry for entry in books.entries if cursor in entry.stretch)
    given_away = sum(slip.cost for slip in books.slips if slip.cursor < cursor)
    if not entry.is_sound or _MOSTLY_GONE * entry.chance <= given_away or only_drew(session):
        return None
    view = session.view(cursor)
    was_the_hint = (yield from plans.best_plan(view))[:1] == (session.line[cursor],)
    reason = (
        facts.Played(plans.first_step(view, (session.line[cursor],))),
        facts.LostAsCardsLay(was_the_hint) if view.unseen else facts.HardToForesee(),
    )
    hindsight, line = yield from what_would_have_won(session, cursor)
    if view.unseen and books.chances[move] >= _VISIBLE:
        hindsight += (facts.GraphCannotSee(),)
    return Note(
        move,
        Label.UNLUCKY,
        None,
        paragraph(reason),
        hindsight=paragraph(hindsight),
        hindsight_line=line,
    )


def only_drew(session: Session) -> bool:
    return all(move == DRAW for move in session.moves)
