"""From the stored reviews to a player's rating, luck and costliest themes."""

import pytest

from game.deal import Dealt
from game.results.rating import (
    Faults,
    RatedGame,
    best_rating,
    luck_in,
    parse_rated_game,
    rating_histories,
    result_key,
    theme_costs,
)
from game.results.result import LOST, SHOWN, WON
from tests.results import result

PERFECT, ORDINARY, POOR = Faults(0, 500), Faults(250, 250), Faults(375, 125)


def rated(one, **fields):
    return RatedGame(result_key(one), 80, 0, 20, {}, Dealt.WINNABLE)._replace(**fields)


def history(*faults, last_abandoned=None):
    results = [result(index) for index in range(len(faults))]
    games = [rated(one, standing=own) for one, own in zip(results, faults, strict=True)]
    games[-1] = games[-1]._replace(abandoned=last_abandoned or Faults())
    return rating_histories(results, games).get("tripeaks", [])


@pytest.mark.parametrize("accuracy", [100, 0, None])
def test_a_line_is_read_as_it_was_written(accuracy):
    old = RatedGame(result_key(result(1)), accuracy, -38, 14, {"turn-up": 12, "look-ahead": 3})
    new = (old._replace(dealt=dealt, standing=POOR, abandoned=PERFECT) for dealt in Dealt)
    for game in (old, *new):
        assert parse_rated_game(str(game)) == game


@pytest.mark.parametrize(("faults", "value"), [(PERFECT, 2000), (ORDINARY, 1000), (POOR, 500)])
def test_the_rating_moves_from_1000_to_that_of_the_games(faults, value):
    ratings = history(*[faults] * 300)
    assert (ratings[0].value, ratings[-1].value) == ((1000 + value) / 2, value)
    assert 1000 + sum(rating.change for rating in ratings) == value


def test_it_follows_a_player_who_learns():
    assert history(*[POOR] * 1000, *[PERFECT] * 60)[-1].value == 1790


def test_it_grows_surer_and_a_game_with_nothing_to_tell_does_not_count():
    ratings = history(*[ORDINARY] * 49, Faults())
    assert [ratings[at].margin for at in (0, 4, 5, -1)] == [443, 256, 237, 91]
    assert [rating.is_provisional for rating in ratings[4:6]] == [True, False]
    assert ratings[-1].games == 49


def test_a_best_has_to_beat_a_settled_rating():
    ratings = history(*[PERFECT] * 7, POOR, PERFECT, *[PERFECT] * 20)
    assert [rating.is_best for rating in ratings[:9]] == [False] * 6 + [True, False, False]
    assert best_rating(ratings[:5]) is None
    assert best_rating(ratings[:9]) == ratings[6]
    assert best_rating(ratings) == ratings[-1]
    assert ratings[6].ended == result(6).ended


def test_abandoned_moves_lower_it_and_never_raise_it():
    assert len(history(ORDINARY, Faults(), last_abandoned=PERFECT)) == 1
    assert history(ORDINARY, Faults(), last_abandoned=POOR)[-1].value == 833


def test_each_family_has_one_rating_over_all_its_rule_sets():
    rules = ("klondike-draw1", "golf", "klondike-draw3-open")
    results = [result(index, rules=name) for index, name in enumerate(rules)]
    found = rating_histories(results, [rated(one, standing=PERFECT) for one in results])
    assert {name: each[-1].value for name, each in found.items()} == {
        "klondike": 1667,
        "golf": 1500,
    }


def test_a_game_with_two_results_counts_once_as_it_first_ended():
    lost, won = result(1, LOST), result(1, ended=result(9).ended)
    games = [rated(won, standing=PERFECT), rated(lost, standing=POOR)]
    assert [rating.value for rating in rating_histories([won], games)["tripeaks"]] == [750]


@pytest.mark.parametrize(
    ("game", "review", "values"),
    [
        ({}, {"accuracy": 100}, [1167]),
        ({}, {"accuracy": 71}, [1000]),
        ({"rules": "golf"}, {"accuracy": 71}, [1087]),
        ({"helped": True}, {"accuracy": 100}, []),
        ({}, {"choices": 4}, []),
        ({"rules": "tripeaks-open"}, {}, []),
    ],
)
def test_an_accuracy_of_version_2_counts_where_it_can(game, review, values):
    one = result(1, **game)
    histories = rating_histories([one], [rated(one, dealt=None, **review)])
    assert [rating.value for each in histories.values() for rating in each] == values


def test_luck_and_themes_are_of_the_players_own_games_and_luck_of_none_picked_by_level():
    endings = (WON, WON, LOST, SHOWN, LOST, LOST, WON)
    results = [result(index, ending) for index, ending in enumerate(endings)]
    reviews = [
        {"luck": 70, "theme_costs": {"turn-up": 10}},
        {"luck": 50, "dealt": Dealt.RANDOM},
        {"luck": -10, "theme_costs": {"turn-up": 10, "unblock": 30}},
        {"luck": 90, "theme_costs": {"turn-up": 99}},
        {"luck": -62, "dealt": Dealt.HARD},
        {"luck": -62, "dealt": None, "theme_costs": {"unblock": 5}},
    ]
    games = {result_key(one): rated(one, **of) for one, of in zip(results, reviews, strict=False)}
    assert luck_in(results, games) == (3, 2, 1)
    assert list(theme_costs(results, games).items()) == [("unblock", 7), ("turn-up", 4)]
