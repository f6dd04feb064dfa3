"""The move of a win after which things looked up."""

from dataclasses import replace
from typing import Any

from ..advice import simple_move
from ..facts import Fact
from ..jobs import Job
from ..moves import DRAW
from ..session import Session
from ..view import View
from . import facts, plans
from .books import Books
from .report import short_of_sure
from .winnability import is_plainly_lost, other_moves, real_choices

_MOST_CHOICES_TRIED = 30


def turning_point(session: Session, books: Books) -> Job[tuple[int, Fact] | None]:
    if session.view(0).unseen:
        return _luckiest_card(session, books)
    return (yield from _easy_from(session)) or (yield from _trap_avoided(session))


def _luckiest_card(session: Session, books: Books) -> tuple[int, Fact] | None:
    shown = [entry.stretch.start for entry in books.entries[1:]]
    move = max(shown, key=lambda at: books.chances[at] - books.chances[at - 1], default=0)
    before, after = (short_of_sure(books.chances[at]) for at in (move - 1, move))
    if not move or after <= before:
        return None
    step = session.steps[move]
    seen_before = session.steps[move - 1].seen
    cards = tuple(card for card in session.game.showing(step.position) if card not in seen_before)
    return move, facts.TurningPoint(cards, before, after)


def _easy_from(session: Session) -> Job[tuple[int, Fact] | None]:
    """In an open deal: a move before which the simple player loses, and after which it wins."""
    hard, easy = 0, session.cursor
    if (yield from _is_easy(session.view(hard))):
        return None
    while easy - hard > 1:
        middle = (hard + easy) // 2
        hard, easy = (
            (hard, middle) if (yield from _is_easy(session.view(middle))) else (middle, easy)
        )
    return easy, facts.EasyFromHere()


def _is_easy(view: View[Any]) -> Job[bool]:
    game, view = view.game, plans.after(view, ())
    while not game.is_won(view.position) and (move := simple_move(view)):
        view = replace(view, position=game.play(view.position, move), since=(*view.since, move))
        yield None
    return game.is_won(view.position)


def _trap_avoided(session: Session) -> Job[tuple[int, Fact] | None]:
    """In an open deal that was easy from the start: where another move, at best a card's, lost."""
    choices = sorted((yield from real_choices(session, range(session.cursor))))
    cursors = [cursor for _, cursor in choices[:_MOST_CHOICES_TRIED]]
    others = [(cursor, move) for cursor in cursors for move in other_moves(session, cursor)]
    for cursor, move in sorted(others, key=lambda other: other[1] == DRAW):
        if (yield from is_plainly_lost(session, cursor, move)):
            return cursor + 1, facts.TrapAvoided(plans.first_step(session.view(cursor), (move,)))
        yield None
    return None
