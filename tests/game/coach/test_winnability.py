"""The search for the losing move, and its summary, when the solver cannot decide everything."""

import pytest

from game.coach import winnability, wording  # noqa: F401 - registers the sentences
from game.coach.summary import summarise
from game.coach.winnability import Proof, prove
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import Solution, Verdict
from game.wording.sentences import paragraph
from tests.games import deal

VERDICTS = {"w": Verdict.WINNABLE, "l": Verdict.UNWINNABLE, "?": Verdict.UNKNOWN}


@pytest.mark.parametrize(
    ("verdicts", "expected", "lost_at", "said"),
    [
        ("wwwwwwwww", Proof(8, None), None, "can still be won"),
        ("??w?????w", Proof(8, None), None, "can still be won"),
        ("wwwllllll", Proof(2, 3), 3, "can no longer be won."),
        ("ww??wwlll", Proof(5, 6), 6, "can no longer be won."),
        ("l????????", Proof(None, 0), 0, "never winnable"),
        ("www??llll", Proof(2, 5), None, "could not decide which of moves 3 to 5 lost it"),
        ("????lllll", Proof(None, 4), None, "could not decide whether the deal was ever winnable"),
        ("www??????", Proof(2, None), None, "could not decide whether this game can still be won"),
    ],
)
def test_claims_only_what_was_proven(monkeypatch, verdicts, expected, lost_at, said):
    session = Session(deal("tripeaks/1"), [DRAW] * 8)

    def scripted(_game, position, _budget):
        yield None
        return Solution(VERDICTS[verdicts[len(position.waste) - 1]])

    monkeypatch.setattr(winnability, "solve", scripted)
    proof = complete(prove(session))
    assert (proof, proof.lost_at) == (expected, lost_at)
    assert said in paragraph(summarise(proof, (), moves=8, cards_to_go=28, is_over=False))
