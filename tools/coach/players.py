"""The players whose games the coach is fitted to and measured on."""

import random
from collections.abc import Callable, Iterator, Mapping

from game.advice import autoplay, hint
from game.cards import left_out
from game.deal import Deal
from game.jobs import complete
from game.moves import DRAW, Moves
from game.session import Session

RANDOM_MOVES = 200
"""A random player gives up after so many."""
SLIPPING_MOVES = 400
"""One who slips gives up after so many: twice the hint's median win in Klondike."""
MOST_DRAWS = 80
"""More than three passes through any stock."""


def played_out(session: Session) -> Session:
    """The hint plays on. It keeps to its plans, so it is asked only once for each."""
    while plan := hint(session.view()).moves:
        for move in plan:
            session.play(move)
    return session


def by_the_hint(deal: Deal) -> Session:
    return played_out(Session(deal))


def careless(deal: Deal) -> Session:
    """The simple player's game, played out by the hint where that player gives up."""
    session = Session(deal)
    complete(autoplay(session, "simple"))
    return played_out(session)


def slipping(session: Session, rate: float, chance: random.Random) -> Iterator[range]:
    """Plays as the hint, but this share of the moves at random. Yields each stretch as it ends."""
    start = 0
    plan: Moves = ()
    while session.cursor < SLIPPING_MOVES and (plan := plan or hint(session.view()).moves):
        move = plan[0]
        if chance.random() < rate:
            move = chance.choice(session.game.legal_moves(session.position))
        plan = plan[1:] if move == plan[0] else ()
        session.play(move)
        if session.stages[-1].last_shown == session.cursor:
            yield range(start, session.cursor)
            start, plan = session.cursor, ()
    yield range(start, session.cursor)


def at_random(deal: Deal) -> Session:
    session, chance = Session(deal), random.Random(deal.number)
    while session.cursor < RANDOM_MOVES and (legal := deal.game.legal_moves(session.position)):
        session.play(chance.choice(legal))
    return session


def only_drawing(deal: Deal) -> Session:
    session = Session(deal)
    while session.cursor < MOST_DRAWS and DRAW in deal.game.legal_moves(session.position):
        session.play(DRAW)
    return session


PLAYERS: Mapping[str, Callable[[Deal], Session]] = {
    "hint": by_the_hint,
    "careless": careless,
    "random": at_random,
    "drawing": only_drawing,
}


def dealt_anew(session: Session, cursor: int, chance: random.Random) -> Session:
    """The game up to a position, with the cards that were unseen there shuffled."""
    seen = session.stages[cursor].seen
    unseen = list(left_out(seen, session.game.deck))
    chance.shuffle(unseen)
    layout = tuple(card if card in seen else unseen.pop() for card in session.deal.layout)
    return Session(Deal(session.game, layout), session.line[:cursor])


def _wins_after(session: Session, moves: Moves) -> bool:
    other = session.snapshot()
    for move in moves:
        other.play(move)
    return other.game.is_won(played_out(other).position)


def true_gain(session: Session, cursor: int, better: Moves, worse: Moves, redeals: int) -> float:
    """How much more often the hint wins after one line than after another, on the same deals."""
    chance, gain = random.Random(cursor), 0
    for _ in range(redeals):
        anew = dealt_anew(session, cursor, chance)
        gain += _wins_after(anew, better) - _wins_after(anew, worse)
    return gain / redeals
