"""A daily's stars as it is played, and the player's own day."""

from datetime import date

import pytest

from game.catalog import CATALOG, DEFAULT
from game.daily import daily_deal, daily_series
from game.moves import DRAW
from game.session import Session
from tests.games import proof_of
from tests.storage import FakeStorage, export, played, saved_in, tab, take_in
from web.features.standing.words import after_a_loss
from web.play import daily_record
from web.play.daily_record import DailyRecord, choose_my_day, dailies_of, keep_if_finished
from web.play.live_stars import goal_is_left, help_costs_a_star, live_stars

DAY = date(2026, 12, 26)
PEAKS, DRAW_1, _, GOLF, *_ = dailies_of(DAY)
"""The goal of PEAKS is a streak of 9."""
PYRAMID = daily_deal(CATALOG["pyramid"], DAY)


@pytest.fixture(autouse=True)
def _noon(set_time):
    set_time("2026-12-26T12:00")


def stars(runner):
    return " ".join(live_stars(runner))


def win_short_of_the_goal(storage):
    """The first win, as if its longest streak had been 8."""
    runner = tab(storage, PEAKS, proof_of(PEAKS))
    for key, text in storage.items.items():
        storage.items[key] = text.replace(",9,0,d", ",8,0,d")
    return tab(storage, runner.session.deal)


def total(storage):
    return DailyRecord(saved_in(storage)).stars_on(DAY)


@pytest.mark.parametrize("dealt", [PEAKS, PEAKS._replace(date=None)])
def test_no_star_is_earned_before_the_win(storage, dealt):
    *line, last = proof_of(PEAKS)
    runner = tab(storage, dealt, line)
    assert runner.session.tally.longest == 9
    assert stars(runner) == "open open open"
    assert stars(played(runner, [last])) == "earned earned earned"


@pytest.mark.parametrize(
    "spend",
    [
        lambda runner: runner.undo(),
        lambda runner: runner.go_back(0),
        lambda runner: runner.note_help(PEAKS),
        lambda runner: runner.deal(PEAKS, give_up=True),
    ],
)
def test_only_the_first_help_costs_a_star(storage, spend):
    runner = tab(storage, PEAKS, [DRAW])
    assert help_costs_a_star(runner)
    spend(runner)
    assert (stars(runner), help_costs_a_star(runner)) == ("open gone open", False)


def test_help_costs_no_star_where_there_is_none_to_lose(storage):
    runner = tab(storage, "tripeaks/1", [DRAW])
    assert not help_costs_a_star(runner)
    runner.practise(Session(PEAKS, [DRAW]))
    assert (stars(runner), help_costs_a_star(runner)) == ("", False)


def test_a_lost_daily_says_what_going_back_costs_and_asks_no_more(storage):
    runner = tab(storage, PEAKS, [DRAW] * 23)
    while moves := DEFAULT.legal_moves(runner.session.position):
        runner.make(moves[:1])
    assert (stars(runner), help_costs_a_star(runner)) == ("open gone gone", False)
    assert str(after_a_loss(runner, "").text) == "Going back costs one star."


def test_a_lost_daily_leads_on_to_the_rest_of_the_day(storage):
    runner = tab(storage, PEAKS, [DRAW] * 23)
    while moves := DEFAULT.legal_moves(runner.session.position):
        runner.make(moves[:1])
    assert DailyRecord(runner.saved).next_daily(PEAKS, is_lost=True) == DRAW_1
    assert after_a_loss(runner, "").actions[-1].command == "next-daily"
    choose_my_day(runner.saved, [PEAKS.game])
    assert after_a_loss(runner, "").actions[-1].command == "next-deal"


def test_the_goals_star_goes_when_the_goal_is_out_of_reach_and_comes_back_with_undo(storage):
    runner = tab(storage, DRAW_1)
    played(runner, [DRAW] * (runner.in_hand.goal.target - 1))
    assert stars(runner) == "open open open"
    assert stars(played(runner, [DRAW])) == "open open gone"
    runner.undo()
    assert stars(runner) == "open gone open"


def test_playing_again_earns_the_goals_star_and_changes_no_result(storage):
    runner = win_short_of_the_goal(storage)
    results = runner.saved.log.results()
    assert (stars(runner), goal_is_left(runner.saved, PEAKS)) == ("earned earned open", True)
    assert total(storage) == 2
    played(runner, proof_of(PEAKS))
    assert (stars(runner), goal_is_left(runner.saved, PEAKS)) == ("earned earned earned", False)
    assert saved_in(storage).log.results() == results
    take_in(elsewhere := FakeStorage(), export(storage))
    assert (total(storage), total(elsewhere)) == (3, 3)


def test_the_goal_is_left_whatever_is_on_the_table(storage):
    assert not goal_is_left(saved_in(storage), PEAKS)
    win_short_of_the_goal(storage)
    saved = tab(storage, GOLF).saved
    assert [goal_is_left(saved, one) for one in (PEAKS, PEAKS._replace(date=None))] == [True] * 2


def test_the_solution_ends_the_hope_of_the_goals_star(storage):
    runner = win_short_of_the_goal(storage)
    runner.note_line_shown(PEAKS)
    assert (stars(runner), goal_is_left(runner.saved, PEAKS)) == ("earned earned gone", False)
    played(runner, proof_of(PEAKS))
    assert total(storage) == 2


def test_a_day_is_the_chosen_dailies_and_stays_finished(storage):
    choose_my_day(saved_in(storage), [PEAKS.game, GOLF.game])
    record = DailyRecord(tab(storage, PEAKS, proof_of(PEAKS)).saved)
    assert (record.next_daily(PEAKS), record.is_finished(DAY)) == (GOLF, False)
    record = DailyRecord(tab(storage, GOLF, proof_of(GOLF)).saved)
    assert (record.next_daily(GOLF), record.is_finished(DAY)) == (None, True)

    choose_my_day(saved := saved_in(storage), [PYRAMID.game])
    record = DailyRecord(saved)
    assert (record.deals_on(DAY), record.is_finished(DAY)) == ([PEAKS, GOLF, PYRAMID], True)
    take_in(elsewhere := FakeStorage(), export(storage))
    record = DailyRecord(saved_in(elsewhere))
    assert (record.games, record.is_finished(DAY)) == ([PYRAMID.game], True)
    saved.reset_statistics()
    assert not DailyRecord(saved).is_finished(DAY)


def test_a_day_without_a_win_is_not_finished(storage):
    choose_my_day(saved_in(storage), [PEAKS.game])
    runner = tab(storage, PEAKS)
    runner.note_line_shown(PEAKS)
    keep_if_finished(played(runner, proof_of(PEAKS)).saved, DAY)
    assert not DailyRecord(runner.saved).is_finished(DAY)


@pytest.mark.parametrize("chosen", ["", "no-such-game", "tripeaks golf no-such-game"])
def test_a_new_series_joins_nobodys_day(storage, monkeypatch, chosen):
    saved = saved_in(storage)
    saved.settings.update({"day": chosen})
    before, new = DailyRecord(saved).games, CATALOG["golf-nowrap"]
    series = {**daily_series(), new: type(daily_series()[DEFAULT])(new, 0, ())}
    monkeypatch.setattr(daily_record, "daily_series", lambda: series)
    assert DailyRecord(saved).games == before
    assert len(before) == (2 if "golf" in chosen else 5)
