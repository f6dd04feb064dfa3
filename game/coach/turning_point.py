"""The move of a win after which things looked up."""

from dataclasses import replace
from typing import Any

from ..advice import simple_move
from ..jobs import Job
from ..moves import DRAW
from ..phrase import say
from ..session import Session
from ..view import View
from . import plans
from .books import Books
from .report import Moment, short_of_sure
from .winnability import is_plainly_lost, other_moves, real_choices

_MOST_CHOICES_TRIED = 30


def turning_point(session: Session, books: Books) -> Job[Moment | None]:
    if session.view(0).unseen:
        return _luckiest_card(session, books)
    return (yield from _easy_from(session)) or (yield from _trap_avoided(session))


def _luckiest_card(session: Session, books: Books) -> Moment | None:
    shown = [entry.stretch.start for entry in books.entries[1:]]
    move = max(shown, key=lambda at: books.chances[at] - books.chances[at - 1], default=0)
    before, after = (short_of_sure(books.chances[at]) for at in (move - 1, move))
    if not move or after <= before:
        return None
    step = session.steps[move]
    seen_before = session.steps[move - 1].seen
    cards = tuple(card for card in session.game.showing(step.position) if card not in seen_before)
    if after == 100:
        text = say(
            "The turning point: when the {cards} showed, "
            "{before} chances in 100 became a sure win.",
            cards=cards,
            before=before,
        )
    else:
        text = say(
            "The turning point: when the {cards} showed, "
            "your chances rose from {before} to {after} in 100.",
            cards=cards,
            before=before,
            after=after,
        )
    return Moment(move, text)


def _easy_from(session: Session) -> Job[Moment | None]:
    """In an open deal: a move before which the simple player loses, and after which it wins."""
    hard, easy = 0, session.cursor
    if (yield from _is_easy(session.view(hard))):
        return None
    while easy - hard > 1:
        middle = (hard + easy) // 2
        if (yield from _is_easy(session.view(middle))):
            easy = middle
        else:
            hard = middle
    text = say(
        "The turning point: after this move, simple rules of thumb were enough to win. "
        "Before it, they would have lost."
    )
    return Moment(easy, text)


def _is_easy(view: View[Any]) -> Job[bool]:
    game, view = view.game, plans.after(view, ())
    while not game.is_won(view.position) and (move := simple_move(view)):
        view = replace(view, position=game.play(view.position, move), since=(*view.since, move))
        yield None
    return game.is_won(view.position)


def _trap_avoided(session: Session) -> Job[Moment | None]:
    """In an open deal that was easy from the start: where another move, at best a card's, lost."""
    choices = sorted((yield from real_choices(session, range(session.cursor))))
    cursors = [cursor for _, cursor in choices[:_MOST_CHOICES_TRIED]]
    others = [(cursor, move) for cursor in cursors for move in other_moves(session, cursor)]
    for cursor, move in sorted(others, key=lambda other: other[1] == DRAW):
        if (yield from is_plainly_lost(session, cursor, move)):
            text = say(
                "The turning point: if you had chosen to {act} here, you would have lost.",
                act=plans.first_step(session.view(cursor), (move,)).action,
            )
            return Moment(cursor + 1, text)
        yield None
    return None
