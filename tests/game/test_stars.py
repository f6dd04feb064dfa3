from datetime import date, timedelta

import pytest

from game.catalog import CATALOG, DEFAULT
from game.daily import daily_deal, daily_goal
from game.goals import FewMoves, StockLeft, Streak
from game.moves import DRAW
from game.results.dailies import Medal, finish_misses_goal, month_of, stars_of, wins_by_day
from game.results.result import CAUGHT_UP, LOST, ON_TIME, SHOWN, WON
from game.session import Session
from tests.games import proof_of
from tests.results import result

DAY = date(2026, 12, 26)


def daily(day, ending=WON, **fields):
    fields = {"deal": str(daily_deal(DEFAULT, day).number), "daily": ON_TIME, **fields}
    return result(day.toordinal(), ending, **fields)


@pytest.mark.parametrize(
    ("ending", "helped", "longest", "stars"),
    [
        (WON, False, 9, (True, True, True)),
        (WON, True, 9, (True, False, True)),
        (WON, False, 8, (True, True, False)),
        (LOST, False, 9, (False, False, False)),
        (SHOWN, False, 9, (False, False, False)),
    ],
)
def test_each_star_is_earned_by_itself(ending, helped, longest, stars):
    assert str(daily_goal(DEFAULT, DAY).task) == "Goal: win with a streak of 9"
    assert stars_of(daily(DAY, ending, helped=helped, longest=longest)) == stars


def test_a_goal_is_met_at_its_target_and_not_short_of_it():
    assert [Streak(7).is_met(result(0, longest=n)) for n in (6, 7)] == [False, True]
    assert [FewMoves(120).is_met(result(0, moves=n)) for n in (121, 120)] == [False, True]


def test_the_stock_left_is_read_truly_from_the_number_of_moves():
    session = Session(deal := daily_deal(DEFAULT, DAY), proof_of(deal))
    left, win = len(session.position.stock), result(0, moves=session.cursor)
    goals = (daily_goal(DEFAULT, DAY + timedelta(n)) for n in range(60))
    verdicts = {one.target: one.is_met(win._replace(moves=win.moves + left - 4))
                for one in goals if isinstance(one, StockLeft)}  # fmt: skip
    assert (verdicts[4], verdicts[5]) == (True, False)


@pytest.mark.parametrize(
    ("days", "medal", "ahead"),
    [
        (9, None, (Medal.BRONZE, 1)),
        (10, Medal.BRONZE, (Medal.SILVER, 10)),
        (27, Medal.SILVER, (Medal.GOLD, 1)),
        (28, Medal.GOLD, None),
    ],
)
def test_a_medal_needs_one_daily_a_day_however_many_there_are(days, medal, ahead):
    log = [daily(date(2026, 2, n + 1), daily=CAUGHT_UP if n % 2 else ON_TIME) for n in range(days)]
    log += [daily(date(2026, 2, 28), LOST), daily(date(2026, 3, 1))]
    month = month_of(date(2026, 2, 14), wins_by_day(log))
    assert (month.medal, month.next_medal) == (medal, ahead)


def test_a_second_win_of_a_daily_changes_no_star():
    first, second = daily(DAY, helped=True), daily(DAY, longest=20)
    assert wins_by_day([first, second]) == {DAY: {"tripeaks": first}}


def test_a_finish_misses_the_goal_only_while_that_is_in_reach():
    game = CATALOG["klondike-draw1"]
    deal, most = daily_deal(game, DAY), daily_goal(game, DAY).target
    in_reach, too_late = (Session(deal, [DRAW] * (most - left)) for left in (52, 51))
    assert not finish_misses_goal(in_reach, 52)
    assert finish_misses_goal(in_reach, 53)
    assert not finish_misses_goal(too_late, 53)
    assert not finish_misses_goal(Session(deal._replace(date=None)), most + 1)
