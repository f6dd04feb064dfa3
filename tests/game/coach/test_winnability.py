"""The search for the losing move, and its summary, when the solver cannot decide everything."""

import pytest

from game.coach import winnability
from game.coach.summary import standing
from game.coach.winnability import Proof, prove
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import Solution, Verdict
from tests.games import deal

VERDICTS = {"w": Verdict.WINNABLE, "l": Verdict.UNWINNABLE, "?": Verdict.UNKNOWN}


@pytest.mark.parametrize(
    ("verdicts", "expected", "lost_at", "said"),
    [
        ("wwwwwwwww", Proof(8, None), None, "can still be won"),
        ("??w?????w", Proof(8, None), None, "can still be won"),
        ("wwwllllll", Proof(2, 3), 3, "no way to win after move 3."),
        ("ww??wwlll", Proof(5, 6), 6, "no way to win after move 6."),
        ("l????????", Proof(None, 0), 0, "never winnable"),
        ("www??llll", Proof(2, 5), None, "between moves 3 and 5"),
        ("????lllll", Proof(None, 4), None, "could not tell whether there ever was one"),
        ("www??????", Proof(2, None), None, "could not tell whether a win was left"),
    ],
)
def test_claims_only_what_was_proven(monkeypatch, verdicts, expected, lost_at, said):
    session = Session(deal("tripeaks/1"), [DRAW] * 8)

    def scripted(_game, position, _budget):
        yield None
        return Solution(VERDICTS[verdicts[len(position.waste) - 1]])

    monkeypatch.setattr(winnability, "_solved", scripted)
    proof = complete(prove(session, Proof()))
    assert (proof, proof.lost_at) == (expected, lost_at)
    assert said in str(standing(proof, moves=8))
