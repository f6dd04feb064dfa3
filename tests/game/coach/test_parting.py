from game.coach.parting import parting_of
from game.coach.report import Side
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from tests.games import deal, proof_of

DEAL = deal("tripeaks/1")
LINE = tuple(proof_of(DEAL))


def parting(dealt, mine, theirs):
    return complete(parting_of(Session(dealt, mine), Session(dealt, theirs)))


def test_both_players_are_told_the_same_of_a_wasted_draw():
    careless = (*LINE[:8], DRAW, DRAW)  # in the middle of a streak of six
    found, mirrored = parting(DEAL, careless, LINE), parting(DEAL, LINE, careless)
    assert (found.cursor, found.better, mirrored.better) == (8, Side.THEIRS, Side.MINE)
    assert (found.mine, found.theirs) == (mirrored.theirs, mirrored.mine)
    assert found.reason == mirrored.reason
    assert found.reason


def test_the_verdict_goes_by_the_cards_seen_alone():
    mine, theirs = (*LINE[:8], DRAW), LINE[:13]
    seen = Session(DEAL, mine).stages[-1].seen | Session(DEAL, theirs).stages[-1].seen
    hidden = [card for card in DEAL.layout if card not in seen]
    other = DEAL._replace(layout=tuple(c if c in seen else hidden.pop() for c in DEAL.layout))
    assert other.layout != DEAL.layout
    assert parting(other, mine, theirs) == parting(DEAL, mine, theirs) is not None


def test_the_same_moves_in_another_order_are_no_parting():
    dealt = deal("pyramid/1")
    line = tuple(proof_of(dealt))
    session = Session(dealt, line)
    at = next(
        at
        for at in range(len(line) - 1)
        if line[at].card
        and line[at + 1].card
        and line[at + 1] in dealt.game.legal_moves(session.stages[at].position)
    )
    assert parting(dealt, (*line[:at], line[at + 1], line[at], *line[at + 2 :]), line) is None


def test_with_all_cards_face_up_only_a_move_that_loses_is_the_worse():
    dealt, lost = deal("tripeaks-open/1"), (*LINE[:26], DRAW)
    assert (parting(dealt, lost, LINE).better, parting(dealt, LINE, lost).better) == (
        Side.THEIRS,
        None,
    )
