"""With every card known: up to which move was the game winnable?"""

from typing import Any, NamedTuple

from ..jobs import Job, remembered
from ..moves import DRAW, Move, Moves
from ..rules import AnyGame
from ..session import Session
from ..solving import Solution, Verdict, solve, tidy_line

_ROUNDS = ((1_000, 12), (8_000, 3))
"""Positions for each search, and how many such searches: first many quick ones, then a few long."""

_ROUNDS_WITHOUT_LUCK = ((1_000, 12), (4_000, 2), (20_000, 2))
"""There a review has little else to do, and the losing move is its main finding."""

_LAST_SEARCHES = 5

_GLANCE = 60
"""Positions for each of the moves that the player did not choose."""


class Proof(NamedTuple):
    """What leads to a winnable position is winnable, and what follows a lost one is lost."""

    winnable_until: int | None = None
    lost_from: int | None = None

    @property
    def lost_at(self) -> int | None:
        first_doubt = 0 if self.winnable_until is None else self.winnable_until + 1
        return self.lost_from if self.lost_from == first_doubt else None

    def is_winnable(self, cursor: int) -> bool:
        return self.winnable_until is not None and cursor <= self.winnable_until

    def is_lost(self, cursor: int) -> bool:
        return self.lost_from is not None and cursor >= self.lost_from


@remembered(32)
def _solved(game: AnyGame, position: Any, budget: int) -> Job[Solution]:
    """The books and the review ask about the same positions."""
    return solve(game, position, budget)


def _rounds(game: AnyGame) -> tuple[tuple[int, int], ...]:
    return _ROUNDS if game.has_luck else _ROUNDS_WITHOUT_LUCK


def prove(session: Session, proof: Proof, first: int = 0, *, is_quick: bool = False) -> Job[Proof]:
    """Closes in on the losing move from both sides, and yields each proof on the way.

    It goes on from what `proof` knows already, and looks at no position before `first`.
    """
    last = session.cursor
    if session.deal.unknown:  # so only a win that was played is proof
        proof = Proof(last if session.game.is_won(session.position) else None)
        yield proof
        return proof
    for budget, searches in _rounds(session.game)[: 1 if is_quick else None]:
        undecided: list[int] = []
        for _ in range(searches):
            cursor = _next_to_try(proof, undecided, first, last)
            if cursor is None:
                break
            solution = yield from _solved(session.game, session.stages[cursor].position, budget)
            if solution.verdict is Verdict.WINNABLE:
                proof = proof._replace(winnable_until=cursor)
            elif solution.verdict is Verdict.UNWINNABLE:
                proof = proof._replace(lost_from=cursor)
            else:
                undecided.append(cursor)
            yield proof
    return proof


def _next_to_try(proof: Proof, undecided: list[int], first: int, last: int) -> int | None:
    start = first if proof.winnable_until is None else proof.winnable_until + 1
    in_doubt = range(start, last + 1 if proof.lost_from is None else proof.lost_from)
    for decisive in (last, first):  # either may settle the whole game
        if decisive in in_doubt and decisive not in undecided:
            return decisive
    hard = [cursor for cursor in undecided if cursor in in_doubt]
    # Between two undecided positions, a third is not likely to be easier.
    sides = [range(start, min(hard)), range(max(hard) + 1, in_doubt.stop)] if hard else [in_doubt]
    wider = max(sides, key=len)
    return wider[len(wider) // 2] if wider else None


def to_the_last_win(session: Session, proof: Proof) -> Job[Proof]:
    """Bisects on from a win. Unlike `prove`, it looks no further than an undecided position."""
    won, doubt = proof.winnable_until or 0, proof.lost_from or session.cursor
    for _ in range(_LAST_SEARCHES):
        if (cursor := (won + doubt) // 2) == won:
            break
        verdict, _ = yield from solve_in_rounds(session.game, session.stages[cursor].position)
        if verdict is Verdict.WINNABLE:
            won, proof = cursor, proof._replace(winnable_until=cursor)
        else:
            doubt = cursor
        if verdict is Verdict.UNWINNABLE:
            proof = proof._replace(lost_from=cursor)
    return proof


def quick_verdict(game: AnyGame, position: Any) -> Job[Verdict]:
    """By one quick search."""
    return (yield from _solved(game, position, _ROUNDS[0][0])).verdict


def solve_in_rounds(game: AnyGame, position: Any) -> Job[Solution]:
    """A quick search, and a long one if that is not enough."""
    for budget, _ in _rounds(game):
        solution = yield from _solved(game, position, budget)
        if solution.verdict is not Verdict.UNKNOWN:
            break
    return solution


def winning_line(game: AnyGame, position: Any) -> Job[Moves]:
    """No moves, if the solver finds no win."""
    line = (yield from solve_in_rounds(game, position)).moves
    if not line:
        return ()
    return (yield from tidy_line(game, position, line))


def other_moves(session: Session, cursor: int) -> list[Move]:
    legal = session.game.legal_moves(session.stages[cursor].position)
    return [move for move in legal if move != session.line[cursor]]


def real_choices(session: Session, cursors: range) -> Job[list[tuple[int, int]]]:
    """Where the player could have moved another card, before Finish could take over.

    Each is the number of other moves, and the cursor.
    """
    found = []
    for cursor in cursors:
        others = other_moves(session, cursor)
        is_open = any(move != DRAW for move in others)
        if is_open and not session.view(cursor).nears_finish:
            found.append((len(others), cursor))
        yield None
    return found


def is_plainly_lost(session: Session, cursor: int, move: Move) -> Job[bool]:
    """Whether a glance proves that this move would have lost."""
    after = session.game.play(session.stages[cursor].position, move)
    return (yield from solve(session.game, after, _GLANCE)).verdict is Verdict.UNWINNABLE


def all_others_lose(session: Session, cursor: int) -> Job[bool]:
    for move in other_moves(session, cursor):
        if not (yield from is_plainly_lost(session, cursor, move)):
            return False
    return True
