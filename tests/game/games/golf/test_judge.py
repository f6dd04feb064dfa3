import pytest

from game.jobs import complete
from game.judge import judge_for
from game.session import Session
from tests.games import deal, moves
from tools.coach.players import true_gain


@pytest.mark.slow
@pytest.mark.parametrize(
    ("number", "played", "first", "second"),
    [
        # A look at the next card alone puts the first of these nine points ahead.
        (100005, "3D draw QS KH AH 2D", "AS draw", "3S draw"),
        (100001, "7D 6S 5C 4H 3S 4D 5H draw TD JC QH", "JH TH 9S 8S 7S draw", "KS draw"),
    ],
)
def test_a_close_look_prefers_the_plan_that_wins_more_often(number, played, first, second):
    session = Session(deal(f"golf/{number}"), moves(played))
    plans = moves(first), moves(second)
    look = complete(judge_for(session.game).compare(session.view(), *plans))
    gain = true_gain(session, session.cursor, *plans, redeals=200)
    assert (look.better - look.worse) * gain > 0
    assert 0 < look.error < 0.1
