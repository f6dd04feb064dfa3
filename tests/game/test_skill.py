import pytest

from game.deal import Dealt
from game.results.rating import Rating, parse_rating, result_key, skill
from game.results.result import LOST, SHOWN, WON
from tests.results import result


def skill_of(*games):
    results = [result(index, ending) for index, (ending, *_) in enumerate(games)]
    ratings = {
        result_key(one): Rating(result_key(one), *figures)
        for one, (_, *figures) in zip(results, games, strict=True)
        if figures
    }
    return skill(results, ratings, "tripeaks")


@pytest.mark.parametrize("dealt", [*Dealt, None])
@pytest.mark.parametrize("accuracy", [100, 0, None])
def test_a_rating_is_read_as_it_was_written(accuracy, dealt):
    costs = {"turn-up": 12, "look-ahead": 3}
    rating = Rating(result_key(result(1)), accuracy, -38, 14, costs, dealt)
    assert parse_rating(str(rating)) == rating


def test_the_fair_win_rate_is_the_real_one_less_the_luck_of_the_same_games():
    found = skill_of(
        (WON, 90, 50, 20, {"turn-up": 10}, Dealt.WINNABLE),
        (LOST, 40, -10, 20, {"turn-up": 10, "unblock": 30}, Dealt.RANDOM),
        (WON,),
        (SHOWN, 100, 90, 20, {}, Dealt.RANDOM),
    )
    assert (found.games, found.win_rate, found.fair_win_rate) == (2, 0.5, pytest.approx(0.3))
    assert found.theme_costs == [("unblock", 15), ("turn-up", 10)]


@pytest.mark.parametrize("dealt", [Dealt.EASY, Dealt.MEDIUM, Dealt.HARD, None])
def test_a_deal_picked_by_level_or_rated_in_version_2_counts_for_all_but_luck(dealt):
    found = skill_of((WON, 90, 40, 20, {}, Dealt.WINNABLE), (LOST, 50, -62, 20, {"a": 8}, dealt))
    assert (found.games, found.luck_games) == (2, 1)
    assert (found.win_rate, found.fair_win_rate) == (1, pytest.approx(0.6))
    assert (found.accuracies[-1], found.theme_costs) == (pytest.approx(0.7), [("a", 4)])


def test_a_game_without_a_mark_is_left_out_of_the_accuracy():
    found = skill_of((LOST, 40, 0, 9, {}), (LOST, None, 0, 9, {}))
    assert (found.accuracy_games, found.accuracies[-1]) == (1, 0.4)


def test_accuracy_is_the_mean_of_the_latest_ten_games_that_had_choices():
    found = skill_of((LOST, 20, 0, 9, {}), *[(LOST, 80, 0, 9, {})] * 10, (LOST, 0, 0, 1, {}))
    assert found.accuracy_games == 10
    assert [found.accuracies[at] for at in (0, 1, -1)] == pytest.approx([0.2, 0.5, 0.8])


def test_no_rated_game_gives_no_figures():
    assert skill_of((WON,)) is None
