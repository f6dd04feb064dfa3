"""Once every card is known, as in an open deal, nothing is luck: the solver keeps the books."""

from ..jobs import Job
from ..judge import judge_for
from ..moves import Moves
from ..session import Session
from . import plans
from .entries import Entry, Slip
from .winnability import Proof, prove, winning_line


def prove_known(session: Session, stretch: range) -> Job[Proof]:
    """A win that was surely given away is worth a second search for the move."""
    proof = yield from prove(session, Proof(), stretch.start)
    if None not in proof and proof.lost_at is None:
        proof = yield from prove(session, proof)
    return proof


def weigh_known(session: Session, stretch: range, proof: Proof) -> Job[Entry]:
    """The last stretch of a game. It costs the whole win, or nothing."""
    chance = yield from _chance(session, proof, stretch.start)
    end = yield from _chance(session, proof, stretch.stop)
    kept_until = stretch.start if proof.winnable_until is None else proof.winnable_until
    choices = yield from _choices(session, range(stretch.start, min(kept_until + 1, stretch.stop)))
    entry = Entry(stretch, chance, end, (), choices)
    if end >= chance:
        return entry
    for cursor in range(kept_until, proof.lost_from or stretch.stop):
        move = session.line[cursor]
        if (yield from plans.best_plan(session.view(cursor)))[:1] != (move,):
            better = yield from _win_from(session, cursor)
            is_traced = proof.lost_at == cursor + 1 and bool(better) and better[0] != move
            lesson = judge_for(session.game).lesson_of_loss(session.view(cursor), move)
            slip = Slip(cursor, chance - end, end / chance, better, (move,), lesson, 0.0)
            return entry._replace(slips=(slip._replace(is_mistake=is_traced),))
    return entry


def _chance(session: Session, proof: Proof, cursor: int) -> Job[float]:
    if proof.is_winnable(cursor) or proof.is_lost(cursor):
        return float(proof.is_winnable(cursor))
    return (yield from plans.chance(session.view(cursor)))


def _win_from(session: Session, cursor: int) -> Job[Moves]:
    game, position = session.game, session.steps[cursor].position
    return plans.up_to_turn(game, position, (yield from winning_line(game, position)))


def _choices(session: Session, cursors: range) -> Job[int]:
    """One for each card that came into play, as in a game with unseen cards."""
    shown: set[object] = set()
    count = 0
    for cursor in cursors:
        showing = set(session.game.showing(session.steps[cursor].position))
        count += not showing <= shown
        shown |= showing
        yield None
    return count
