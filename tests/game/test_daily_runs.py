from datetime import date, datetime

import pytest

from game.results.dailies import days_in_a_row, days_won, timeliness
from game.results.result import CAUGHT_UP, LOST, ON_TIME
from tests.results import result


def won_on(*days, mark=ON_TIME):
    return [result(day, deal=f"{20260000 + day}00", daily=mark) for day in days]


@pytest.mark.parametrize(
    ("today", "current"), [((3, 30), 3), ((3, 31), 3), ((4, 1), 0), ((3, 29), 2)]
)
def test_a_run_lasts_through_the_next_day_and_over_a_change_of_clocks(today, current):
    assert days_in_a_row(days_won(won_on(328, 329, 330)), date(2026, *today)).current == current


def test_a_run_crosses_the_end_of_a_month():
    assert days_in_a_row(days_won(won_on(101, 227, 228, 301)), date(2026, 3, 1)) == (3, 3)


def test_a_day_caught_up_is_marked_and_mends_no_run():
    days = days_won(won_on(1220, 1221, 1222, 1224) + won_on(1223, mark=CAUGHT_UP))
    assert days[date(2026, 12, 23)] == {"tripeaks": CAUGHT_UP}
    assert days_in_a_row(days, date(2026, 12, 24)) == (1, 3)


def test_playing_a_won_day_again_keeps_its_mark_and_a_loss_gives_none():
    log = [*won_on(1220), *won_on(1220, mark=CAUGHT_UP), won_on(1221)[0]._replace(ending=LOST)]
    assert days_won(log) == {date(2026, 12, 20): {"tripeaks": ON_TIME}}


@pytest.mark.parametrize(
    ("begun", "won", "mark"),
    [
        (25, "2026-12-25T23:59", ON_TIME),
        (25, "2026-12-26T00:01", ON_TIME),
        (24, "2026-12-24T22:00", ON_TIME),
        (25, "2026-12-26T09:00", CAUGHT_UP),
        (26, "2026-12-26T00:05", CAUGHT_UP),
        (25, "2026-12-27T00:05", CAUGHT_UP),
    ],
)
def test_round_midnight(begun, won, mark):
    assert (
        timeliness(date(2026, 12, 25), date(2026, 12, begun), datetime.fromisoformat(won)) == mark
    )
