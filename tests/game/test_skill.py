import pytest

from game.results.rating import Rating, parse_rating, result_key
from game.results.result import LOST, SHOWN, WON
from game.results.skill import skill
from tests.results import result


def skill_of(*games):
    results = [result(index, ending) for index, (ending, *_) in enumerate(games)]
    ratings = {
        result_key(one): Rating(result_key(one), *figures)
        for one, (_, *figures) in zip(results, games, strict=True)
        if figures
    }
    return skill(results, ratings, "tripeaks")


def test_a_rating_is_read_as_it_was_written():
    rating = Rating(result_key(result(1)), 100, -38, 14, {"turn-up": 12, "look-ahead": 3})
    assert parse_rating(str(rating)) == rating


def test_the_fair_win_rate_is_the_real_one_less_the_luck_of_the_same_games():
    found = skill_of(
        (WON, 90, 50, 20, {"turn-up": 10}),
        (LOST, 40, -10, 20, {"turn-up": 10, "unblock": 30}),
        (WON,),
        (SHOWN, 100, 90, 20, {}),
    )
    assert (found.games, found.win_rate, found.fair_win_rate) == (2, 0.5, pytest.approx(0.3))
    assert found.theme_costs == [("unblock", 15), ("turn-up", 10)]


def test_accuracy_is_the_mean_of_the_latest_ten_games_that_had_choices():
    found = skill_of((LOST, 20, 0, 9, {}), *[(LOST, 80, 0, 9, {})] * 10, (LOST, 0, 0, 1, {}))
    assert found.accuracy_games == 10
    assert [found.accuracies[at] for at in (0, 1, -1)] == pytest.approx([0.2, 0.5, 0.8])


def test_no_rated_game_gives_no_figures():
    assert skill_of((WON,)) is None
