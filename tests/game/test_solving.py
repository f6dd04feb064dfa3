import random

import pytest

from game.advice import autoplay
from game.catalog import CATALOG, FAMILIES, find_game
from game.deal import LEVELS, Dealt, numbered
from game.dealer import LAST_RANDOM_NUMBER, winnable_deal
from game.errors import IllegalMoveError
from game.jobs import complete
from game.session import Session
from game.solving import Solution, Verdict, last_winnable, solve, solver_for, tidy_line
from tests.games import deal, random_session, winning_line


def verdict(game, position):
    return complete(solve(game, position, 500)).verdict


def answering(answer):
    def job(*_):
        yield None
        return answer

    return job


@pytest.mark.parametrize("name", ["tripeaks/1", "golf/1", "pyramid/2", "klondike-draw1/24"])
@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        pytest.param(lambda line: line[:-1], AssertionError, id="a move short"),
        pytest.param(lambda _: (), AssertionError, id="no moves"),
        pytest.param(lambda line: line[-1:] + line, IllegalMoveError, id="an illegal move"),
    ],
)
def test_a_solver_that_lies_about_a_win_is_caught(monkeypatch, name, spoil, error):
    session = Session(deal(name))
    game, solver = session.game, solver_for(session.game)
    line = complete(solve(game, session.position)).moves
    assert line
    monkeypatch.setattr(solver, "search", answering(Solution(Verdict.WINNABLE, spoil(line))))
    monkeypatch.setattr(solver, "tidy", answering(spoil(line)))
    with pytest.raises(error):
        complete(solve(game, session.position))
    with pytest.raises(error):
        complete(tidy_line(game, session.position, line))


@pytest.mark.parametrize("rules", ["tripeaks", "klondike-draw3-3pass"])
def test_last_winnable_is_where_the_game_turned(rules):
    game, turning_points = find_game(rules), set()
    for seed in range(8):
        session = random_session(game, seed, 120)
        cursor = complete(last_winnable(session, 500))
        turning_points.add(cursor)
        if cursor is not None:
            assert verdict(game, session.stages[cursor].position) is Verdict.WINNABLE
        if cursor != session.cursor:
            following = session.stages[0 if cursor is None else cursor + 1]
            assert verdict(game, following.position) is not Verdict.WINNABLE
    assert len(turning_points) > 3


def test_last_winnable_looks_no_further_than_the_cursor():
    session = Session(deal("klondike-draw3/31999"), winning_line("klondike-draw3/31999"))
    session.seek(40)
    assert complete(last_winnable(session, 500)) == session.cursor == 40


def test_a_deal_that_was_never_winnable_has_no_such_position():
    session = Session(deal("tripeaks-nowrap/1"))
    session.play(session.game.legal_moves(session.position)[0])
    assert complete(last_winnable(session, None)) is None


@pytest.mark.slow
@pytest.mark.parametrize("game", CATALOG.values(), ids=str)
def test_a_winnable_deal_is_a_numbered_one_that_the_solver_wins(game):
    dealt = complete(winnable_deal(game, random.Random(1)))
    assert dealt == numbered(game, dealt.number)
    assert dealt.number <= LAST_RANDOM_NUMBER
    assert complete(solve(game, game.start(dealt.layout))).verdict is Verdict.WINNABLE


@pytest.mark.slow
@pytest.mark.parametrize(
    "game", [one.default for one in FAMILIES.values() if not one.default.has_own_levels], ids=str
)
@pytest.mark.parametrize("level", LEVELS)
def test_a_level_says_who_wins_the_deal(game, level):
    dealt = complete(winnable_deal(game, random.Random(2), level))
    assert complete(autoplay(Session(dealt), "simple")) == (level is Dealt.EASY)
    if level is not Dealt.EASY:
        assert complete(autoplay(Session(dealt), "hint")) == (level is Dealt.MEDIUM)


def test_an_open_deal_has_the_level_that_it_has_face_down():
    hard, hard_open = (
        complete(winnable_deal(find_game(rules), random.Random(3), Dealt.HARD))
        for rules in ("tripeaks", "tripeaks-open")
    )
    assert hard_open == hard._replace(game=find_game("tripeaks-open"))
