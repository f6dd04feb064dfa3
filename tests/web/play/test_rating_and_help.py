"""Undo and help never raise a rating: whole games, from the table to the stored figure."""

import pytest

from game.coach.books import rate_ended_game, stretches
from game.jobs import complete
from game.moves import DRAW
from tests.game.coach.games import first_deal
from tests.game.coach.games import played as game_of
from tests.games import deal, proof_of
from tests.storage import FakeStorage, export, played, saved_in, tab, take_in
from web.features.review.unrated_games import keep_rating, next_unrated


@pytest.fixture(scope="module")
def name():
    """The hint wins it, by better choices than the ordinary player's."""
    return first_deal("hint", "tripeaks", lambda found: found.chances[-1] == 1 and found.credit)


@pytest.fixture(scope="module")
def win(name):
    return game_of("hint", name).moves


@pytest.fixture(scope="module")
def half(name):
    whole = stretches(game_of("hint", name))
    return whole[len(whole) // 2].start


def ratings(storage):
    saved = saved_in(storage)
    while game := next_unrated(saved, set()):
        unaided = tuple(game.session.game.notation.decode(game.unaided))
        keep_rating(saved, game, complete(rate_ended_game(game.session, game.dealt, unaided)))
    return [rating.value for rating in saved.rating_histories().get("tripeaks", [])]


def hinted(runner, moves):
    for move in moves:
        runner.note_help(runner.session.deal)
        runner.make([move])
    return runner


def rating_with_hints_from(cursor, name, win):
    hinted(tab(storage := FakeStorage(), name, win[:cursor]), win[cursor:])
    return ratings(storage)


def test_good_play_raises_it_but_the_same_moves_by_the_hint_do_not(name, win, half):
    (alone,), (partly,) = (rating_with_hints_from(at, name, win) for at in (len(win), half))
    assert alone > partly > 1000
    assert rating_with_hints_from(0, name, win) == []


def test_an_ordinary_game_leaves_it_at_1000(storage):
    runner = tab(storage, "tripeaks/1", game_of("simple", "tripeaks/1").moves)
    runner.deal(deal("tripeaks/2"))
    assert ratings(storage) == [1000]


def test_bad_moves_that_were_taken_back_still_cost(storage, name, win, half):
    runner = tab(storage, name, [*win[:half], DRAW, DRAW, DRAW])
    runner.go_back(half)
    played(runner, win[half:])
    assert ratings(storage) < rating_with_hints_from(half, name, win)


def test_good_moves_that_were_taken_back_earn_nothing(storage, name, win, half):
    runner = tab(storage, name, win[:half])
    runner.go_back(0)
    played(runner, proof_of(deal(name)))
    assert ratings(storage) < rating_with_hints_from(half, name, win)


@pytest.mark.parametrize("way_out", ["restart", "deal again", "solution"])
def test_a_win_at_the_second_try_leaves_the_rating_of_the_first(storage, name, win, way_out):
    draws = [DRAW] * 20
    tab(first_try := FakeStorage(), name, draws).give_up()
    runner = tab(storage, name, draws)
    if way_out == "deal again":
        runner.deal(deal(name), give_up=True)
    else:
        if way_out == "solution":
            runner.note_line_shown(deal(name))
        runner.go_back(0)
    assert played(runner, win).in_hand.is_won
    assert ratings(storage) == ratings(first_try) < [1000]
    assert ratings(storage)


def test_a_won_deal_does_not_count_again(storage, name, win):
    runner = tab(storage, name, win)
    once = ratings(storage)
    runner.deal(deal(name))
    assert played(runner, win).in_hand.is_won
    assert ratings(storage) == once


def test_a_deleted_game_does_not_count_when_it_is_begun_again(storage, name, win):
    runner = tab(storage, name, [DRAW] * 20)
    record = runner.in_hand.record()
    runner.deal(deal("golf/1"))
    runner.saved.delete_game(record)
    assert tab(storage, name, win).in_hand.is_won
    assert ratings(storage) == []


def test_a_solution_that_was_watched_first_earns_nothing(storage, name, win):
    runner = tab(storage, name)
    runner.note_line_shown(deal(name))
    played(runner, win)
    assert ratings(storage) == []


@pytest.mark.parametrize("after_a_hint", [False, True])
def test_giving_up_early_does_not_raise_it(storage, name, win, half, after_a_hint):
    runner = tab(storage, name, win[:half])
    hinted(runner, win[half : half + 1] if after_a_hint else ()).give_up()
    assert ratings(storage) == []


def test_a_loss_without_a_fault_raises_it_also_if_it_is_then_undone(storage):
    name = first_deal("hint", "tripeaks", lambda found: found.lost_at and found.credit)
    lost = game_of("hint", name)
    tab(left := FakeStorage(), name, lost.moves).give_up()
    runner = tab(storage, name, lost.moves)
    runner.go_back(0)
    played(runner, proof_of(deal(name)))
    assert ratings(storage) == ratings(left) > [1000]


def test_what_was_taken_back_outlasts_a_reload_and_a_backup(storage, name, win):
    tab(storage, name, [DRAW] * 20).go_back(0)
    tab(storage, name, win[:1])
    take_in(other := FakeStorage(), export(storage))
    tab(other, name, win[1:])
    (rating,) = ratings(other)
    assert rating < 1000
