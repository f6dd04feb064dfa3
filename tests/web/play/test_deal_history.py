"""A deal has one history, through reloads, tabs, links and imports."""

from datetime import date

import pytest

from game.catalog import DEFAULT
from game.daily import daily_deal
from game.moves import DRAW
from game.results.dailies import days_in_a_row, days_won, stars_of
from game.results.result import CAUGHT_UP, LOST, ON_TIME, SHOWN, WON
from game.results.stats import figures
from game.session import Session
from game.text.links import Link
from tests.games import deal, lost_line, proof_of, winning_line
from tests.storage import FakeStorage, endings, export, played, saved_in, tab, take_in, visit
from web.features.share.results import deal_to_share
from web.features.standing.words import what_is_at_stake
from web.play.daily_record import DailyRecord, yesterday_can_be_won
from web.play.game_in_hand import Stake

WIN, ONE = winning_line("tripeaks/1"), deal("tripeaks/1")
DAILY = daily_deal(DEFAULT, date(2026, 12, 25))
DAILY_WIN = proof_of(DAILY)


@pytest.fixture(autouse=True)
def christmas(set_time):
    set_time("2026-12-25 12:00")


def run_on(storage, day, **options):
    return days_in_a_row(days_won(saved_in(storage).log.results()), day, **options).current


def test_a_line_shown_before_any_move_makes_the_daily_solved_and_not_won(storage):
    runner = tab(storage, DAILY)
    runner.note_line_shown(DAILY)
    runner.deal(ONE)
    (result,) = tab(storage, DAILY, DAILY_WIN).saved.log.results()
    assert (result.ending, run_on(storage, DAILY.date)) == (SHOWN, 0)
    link, text = deal_to_share(runner, DAILY)
    assert "I needed the solution" in str(text)
    assert "⭐" not in str(text)
    assert not link.to_beat


@pytest.mark.parametrize(
    "shown", [ONE, ONE._replace(number=None), deal("tripeaks-open/1")], ids=Link
)
@pytest.mark.parametrize("played_as", [ONE, ONE._replace(number=None)], ids=Link)
def test_a_line_belongs_to_the_cards_however_they_are_named(storage, shown, played_as):
    tab(storage, "tripeaks/2").note_line_shown(shown)
    assert not tab(storage, played_as).saved.histories.line_would_cost_a_win(played_as)
    tab(storage, played_as, WIN)
    assert endings(storage) == [SHOWN]


def test_a_line_shown_in_practice_marks_the_game_that_it_came_from(storage):
    runner = tab(storage, ONE, WIN[:3])
    runner.practise(Session(ONE, WIN[:1]))
    assert runner.saved.histories.line_would_cost_a_win(ONE)
    runner.note_line_shown(ONE)
    runner.deal(ONE)
    assert (runner.session.cursor, runner.in_hand.peeked) == (3, True)


def test_a_line_shown_in_another_tab_or_on_another_device_counts(storage):
    here, elsewhere = tab(storage, ONE, WIN[:-1]), FakeStorage()
    tab(elsewhere, ONE).note_line_shown(ONE)
    take_in(storage, export(elsewhere))
    played(here, WIN[-1:])
    assert endings(storage) == [SHOWN]


def test_a_hint_before_any_move_is_remembered(storage):
    runner = tab(storage, ONE)
    runner.note_help(ONE)
    runner.deal(DAILY)
    assert tab(storage, ONE, WIN).saved.log.results()[0].helped


def test_a_line_seen_after_the_win_takes_nothing_away(storage):
    runner = tab(storage, ONE, WIN)
    assert not runner.saved.histories.line_would_cost_a_win(ONE)
    runner.note_line_shown(ONE)
    assert (runner.in_hand.peeked, endings(storage)) == (False, [WON])


def test_a_won_daily_is_practice_from_then_on_also_after_a_reload(storage):
    tab(storage, DAILY, DAILY_WIN)
    this_tab = FakeStorage()
    again = tab(storage, DAILY, [DRAW], this_tab)
    assert again.in_hand.history.result.moves == len(DAILY_WIN)
    reloaded = visit(storage, str(Link(DAILY)), this_tab=this_tab, reloaded=True)
    assert (reloaded.session.cursor, reloaded.in_hand.stake) == (1, Stake.PRACTICE)
    reloaded.deal(ONE, give_up=True)
    tab(storage, DAILY, DAILY_WIN)
    found = figures(saved_in(storage).log.results(), "tripeaks")
    assert (endings(storage), found.wins_in_a_row) == ([WON], 1)
    assert saved_in(storage).games.unfinished.records() == []


def test_a_won_deal_typed_in_is_practice_too(storage):
    tab(storage, ONE, WIN)
    assert tab(storage, ONE._replace(number=None), WIN).in_hand.stake is Stake.PRACTICE
    assert endings(storage) == [WON]


def test_a_lost_game_is_logged_on_leaving_once_and_a_later_win_beats_that(storage):
    runner = tab(storage, ONE, lost_line("tripeaks/1"))
    for _ in range(2):
        runner.deal(DAILY)
        assert endings(storage) == [LOST]
        runner.deal(ONE)
    runner.go_back(0)
    played(runner, WIN)
    assert endings(storage) == [WON]


def test_a_game_that_only_the_search_calls_lost_is_logged_too(storage):
    runner = tab(storage, "klondike-draw3/1", [DRAW])
    runner.note_dead_end(is_dead_end=True)
    runner.deal(DAILY)
    assert endings(storage) == [LOST]


def test_the_201st_game_drops_none_and_comes_first_though_the_clock_was_put_back(storage, set_time):
    runner = tab(storage, ONE)
    for number in range(1, 201):
        runner.deal(deal(f"tripeaks/{number}"))
        played(runner, [DRAW])
    set_time("2020-01-01 12:00")
    tab(storage, "tripeaks/999", [DRAW]).saved.tidy()
    kept = [record.deal for record in runner.saved.games.unfinished.records()]
    assert (len(kept), kept[0], kept[-1]) == (201, "tripeaks/999", "tripeaks/1")
    assert endings(storage) == []


def test_each_tab_keeps_its_own_table_through_a_reload(storage):
    first_tab, second_tab = FakeStorage(), FakeStorage()
    first = tab(storage, ONE, WIN[:9], first_tab)
    first.practise(Session(ONE, WIN[:4]))
    played(first, [DRAW])
    tab(storage, DAILY, DAILY_WIN, second_tab)
    first = visit(storage, "tripeaks/1", this_tab=first_tab, reloaded=True)
    second = visit(storage, str(Link(DAILY)), this_tab=second_tab, reloaded=True)
    assert (first.session.line, first.in_hand.stake) == ([*WIN[:4], DRAW], Stake.PRACTICE)
    assert (second.in_hand.is_won, second.in_hand.stake) == (True, Stake.SETTLED)


def test_a_games_clock_never_runs_backwards(storage, wait):
    first = tab(storage, ONE, WIN[:1])
    wait(50)
    second = tab(storage, ONE, WIN[1:2])
    assert second.in_hand.clock.seconds == 0
    first.refresh()
    first.save_clock()
    assert (first.session.cursor, first.in_hand.clock.seconds) == (2, 50)
    second.save_clock()
    assert tab(storage, ONE).in_hand.clock.seconds == 50


@pytest.mark.parametrize(("address", "reloaded"), [("", False), (str(Link(DAILY)), True)])
def test_an_untouched_daily_gives_way_to_the_next_mornings(storage, set_time, address, reloaded):
    visit(storage)
    set_time("2026-12-26 07:00")
    assert visit(storage, address, reloaded=reloaded).session.deal.date == date(2026, 12, 26)


@pytest.mark.parametrize(("opened", "moves"), [("2026-12-25", [DRAW]), ("2026-12-26", [])])
def test_a_daily_that_is_begun_or_was_chosen_to_catch_up_stays(storage, set_time, opened, moves):
    set_time(f"{opened} 06:00")
    tab(storage, DAILY, moves)
    set_time("2026-12-26 07:00")
    assert visit(storage, str(Link(DAILY)), reloaded=True).session.deal == DAILY


@pytest.mark.parametrize(
    ("begun", "now", "is_open"),
    [
        ("2026-12-25 23:50", "2026-12-26 00:10", True),
        ("2026-12-25 23:50", "2026-12-26 02:59", True),
        ("2026-12-25 23:50", "2026-12-26 03:00", False),
        ("2026-12-26 00:05", "2026-12-26 00:10", False),
    ],
)
def test_a_run_stands_for_as_long_as_it_can_be_saved(storage, set_time, begun, now, is_open):
    set_time("2026-12-24 12:00")
    eve = daily_deal(DEFAULT, date(2026, 12, 24))
    tab(storage, eve, proof_of(eve))
    set_time(begun)
    runner = tab(storage, DAILY, DAILY_WIN[:1])
    set_time(now)
    assert yesterday_can_be_won(runner.saved, days_won(runner.saved.log.results())) == is_open
    assert run_on(storage, date(2026, 12, 26), yesterday_is_open=is_open) == int(is_open)
    played(runner, DAILY_WIN[1:])
    assert run_on(storage, date(2026, 12, 26)) == 2 * is_open


@pytest.mark.parametrize(
    ("dealt", "moves", "run"),
    [(DAILY, [], 1), (DAILY._replace(date=None), [DRAW], 1), (ONE, [DRAW], 0)],
    ids=["untouched", "by its number", "no daily"],
)
def test_a_minute_past_midnight_a_run_that_can_be_kept_stands(storage, set_time, dealt, moves, run):
    set_time("2026-12-24 12:00")
    eve = daily_deal(DEFAULT, date(2026, 12, 24))
    tab(storage, eve, proof_of(eve))
    set_time("2026-12-25 23:58")
    runner = tab(storage, dealt, moves)
    set_time("2026-12-26 00:01")
    assert DailyRecord(runner.saved).in_a_row.current == run
    runner.deal(DAILY)  # as from the calendar
    runner.go_back(0)
    played(runner, DAILY_WIN)
    assert DailyRecord(runner.saved).in_a_row.current == 2 * run


@pytest.mark.parametrize("how", ["restart", "give up", "delete"])
def test_to_start_a_daily_again_costs_the_same_star_in_every_way(storage, how):
    runner = tab(storage, DAILY, [DRAW])
    if how == "restart":
        runner.go_back(0)
    else:
        runner.deal(ONE, give_up=how == "give up")
        if how == "delete":
            runner.saved.delete_game(runner.saved.games.unfinished.records()[0])
        runner.deal(DAILY)
        assert "The third" in str(what_is_at_stake(runner, "").text)
    win = played(runner, DAILY_WIN).in_hand.history.result
    assert stars_of(win)[:2] == (True, False)


@pytest.mark.parametrize(("first_move", "mark"), [("00:01", ON_TIME), ("03:01", CAUGHT_UP)])
def test_a_daily_dealt_before_midnight_has_until_three(storage, set_time, first_move, mark):
    set_time("2026-12-25 23:58")
    runner = tab(storage, DAILY)
    set_time(f"2026-12-26 {first_move}")
    played(runner, DAILY_WIN)
    assert days_won(runner.saved.log.results()) == {DAILY.date: {"tripeaks": mark}}


@pytest.mark.parametrize(("day", "counts"), [(25, True), (24, True), (23, False)])
def test_a_daily_won_by_its_number_counts_for_its_day(storage, set_time, day, counts):
    set_time(f"2026-12-{day} 12:00")
    runner = tab(storage, f"tripeaks/{DAILY.number}", DAILY_WIN)
    assert days_won(runner.saved.log.results()) == (
        {DAILY.date: {"tripeaks": ON_TIME}} if counts else {}
    )


def test_a_deal_that_was_finished_open_is_not_won_unaided(storage):
    tab(storage, "tripeaks-open/1", WIN)
    results = tab(storage, "tripeaks/1", WIN).saved.log.results()
    assert {one.rules: one.helped for one in results} == {"tripeaks-open": False, "tripeaks": True}


def late_write(storage):
    """Makes a call that writes the unfinished game as it is now, as a slow tab would."""
    games = {key: text for key, text in storage.items.items() if ".game." in key}
    return lambda: storage.items.update(games)


def test_a_late_write_of_another_tab_takes_back_no_move(storage):
    runner = tab(storage, "tripeaks/1", WIN[:3])
    arrive = late_write(storage)
    played(runner, WIN[3:5])
    arrive()
    runner.refresh()
    assert runner.session.cursor == tab(storage, "tripeaks/1").session.cursor == 5


def test_a_late_write_brings_back_no_game_that_was_won(storage):
    watcher = tab(storage, "tripeaks/1", WIN[:-1])
    arrive = late_write(storage)
    tab(storage, "tripeaks/1", WIN[-1:])
    arrive()
    watcher.refresh()
    assert (watcher.in_hand.is_won, watcher.saved.games.unfinished.count()) == (True, 0)


def test_an_open_tab_takes_over_a_longer_copy_from_an_import_and_keeps_its_own(storage):
    runner, elsewhere = tab(storage, "tripeaks/1", WIN[:1]), FakeStorage()
    take_in(elsewhere, export(storage))
    tab(elsewhere, "tripeaks/1", WIN[1:10])
    played(runner, [DRAW] * 3)
    take_in(storage, export(elsewhere))
    runner.refresh()
    assert runner.session.line == WIN[:10]
    assert [one.moves for one in runner.saved.games.set_aside.records()] == ["C999"]
