import pytest

from game.errors import InputError
from game.results.result import LOST, SHOWN, merge_results, parse_result
from game.results.stats import Bests, bests_set_by, by_level, figures, running_total
from tests.results import result


def test_every_figure():
    log = [
        result(0, seconds=200, moves=50),
        result(1, seconds=90, helped=True, longest=9),
        result(2, seconds=120, moves=40),
        result(3, LOST, seconds=5, moves=2, score=150, longest=11),
        result(4, seconds=300),
        result(5, rules="tripeaks-nowrap", seconds=1),
    ]
    assert figures(log, "tripeaks")._asdict() == {
        "games": 5,
        "wins": 4,
        "unaided_wins": 3,
        "wins_in_a_row": 1,
        "most_wins_in_a_row": 3,
        "best_seconds": 90,
        "typical_seconds": 160,
        "fewest_moves": 40,
        "best_scores": {"streaks": 150},
        "best_streak": 11,
    }


def test_no_games():
    found = figures([], "tripeaks")
    assert (found.games, found.wins_in_a_row, found.best_seconds) == (0, 0, None)


def test_a_deal_won_a_second_time_is_not_a_second_win():
    log = [result(0, LOST, deal="7"), result(1, deal="7"), result(2, deal="7", seconds=1)]
    found = figures(log, "tripeaks")
    assert (found.games, found.wins, found.best_seconds) == (2, 1, 100)


def test_a_shown_win_is_a_game_and_sets_no_record():
    found = figures([result(0), result(1, SHOWN, score=999, longest=20, seconds=1)], "tripeaks")
    assert (found.games, found.wins, found.wins_in_a_row) == (2, 1, 0)
    assert (found.best_scores, found.best_streak, found.best_seconds) == ({"streaks": 80}, 6, 100)


def test_vegas_is_carried_within_its_rule_set():
    vegas = {"rules": "klondike-draw1-1pass", "scheme": "vegas"}
    log = [result(0, LOST, score=-42, **vegas), result(1, score=208, **vegas), result(2)]
    assert running_total(log, "klondike-draw1-1pass", "vegas") == 166


def test_merging_counts_a_game_once_and_keeps_its_win_in_any_order():
    here, there = [result(0), result(1, LOST)], [result(1, ended=2 * 10**12), result(0)]
    assert merge_results(here + there) == merge_results(there + here) == [result(0), there[0]]


def test_a_result_round_trips():
    one = result(3, LOST, deal="2026122500", score=-52, helped=True, daily="c")
    assert parse_result(str(one)) == one


@pytest.mark.parametrize(
    "line", ["", "x", str(result(0, rules="<b>")), str(result(0, "?")), str(result(0, daily="d"))]
)
def test_a_damaged_result_is_refused(line):
    with pytest.raises(InputError):
        parse_result(line)


def test_a_level_and_an_unseen_score_are_logged_and_that_score_sets_no_record():
    unseen = result(1, level="h", score=999, score_unseen=True)
    assert parse_result(str(unseen)) == unseen
    assert figures([result(0), unseen], "tripeaks").best_scores == {"streaks": 80}
    assert figures([unseen], "tripeaks").best_scores == {}


def test_results_by_level():
    log = [result(0, level="h"), result(1, LOST, level="h"), result(2), result(3, daily="d")]
    assert by_level(log) == {"hard": (2, 1), "": (1, 1), "daily": (1, 1)}


def test_a_personal_best_beats_what_came_before_it_under_the_same_rules():
    log = [
        result(0, rules="tripeaks-nowrap", seconds=1),
        result(1),
        result(2, LOST, longest=9),
        result(3, seconds=99, moves=45, longest=8, score=81),
        result(4, seconds=5),
    ]
    assert bests_set_by(log[1], log) == Bests(is_first_win=True)
    assert bests_set_by(log[3], log) == Bests(time=True, score=True)
