"""From one player's win, through a link, to a friend's table."""

import re
from datetime import date

import pytest

from game.catalog import DEFAULT
from game.deal import Dealt
from game.moves import DRAW
from game.results.result import ON_TIME
from game.session import Session
from game.text.claims import Claim
from tests.games import deal, lost_line, proof_of, winning_line
from tests.results import result
from tests.storage import FakeStorage, export, played, saved_in, tab, take_in, visit
from web.features.share.results import day_to_share, deal_to_share, squares
from web.features.share.wins import comparison
from web.features.standing.words import how_close, what_is_at_stake
from web.play import clock
from web.play.daily_record import DailyRecord, dailies_of

DAY = date(2026, 12, 26)
PEAKS, DRAW_1, *LATER = dailies_of(DAY)


@pytest.fixture(autouse=True)
def _noon(monkeypatch):
    monkeypatch.setattr(clock.time, "time", lambda: 1_798_286_400)


def won(storage, dealt, seconds=134):
    first, *rest = proof_of(dealt)
    runner = tab(storage, dealt, [first])
    runner.in_hand.clock.catch_up(seconds)
    return played(runner, rest)


def said(runner, tip=""):
    return str(what_is_at_stake(runner.in_hand, runner.saved, tip).in_one_line)


def test_a_friend_sees_what_to_beat_and_then_how_they_compare():
    runner = won(FakeStorage(), PEAKS)
    link, text = deal_to_share(runner.saved, PEAKS, runner.in_hand)
    assert str(link) == "tripeaks/daily/2026-12-26/beat/3-134-40-9"
    assert re.fullmatch(
        "Fair Deal daily · 26 December 2026\nTriPeaks ⭐⭐⭐\n[⬜🟨🟩]{10}\n"
        "2:14 · 40 moves · streak of 9",
        str(text),
    )
    friends = FakeStorage()
    assert said(visit(friends, f"#{link}")) == (
        "To beat: 3 stars, 2:14, 40 moves. The goal: win with a streak of 9."
    )
    won(friends, PEAKS, seconds=120)
    assert "You beat your friend by 14 seconds." in said(tab(friends, PEAKS))


@pytest.mark.parametrize("clock_shown", ["on", "off"])
def test_ones_own_link_is_no_friends(clock_shown):
    storage = FakeStorage()
    visit(storage, "#tripeaks/daily/2026-12-26/beat/2-300-50-9")
    runner = won(storage, PEAKS)
    won(storage, DRAW_1).saved.settings.update({"clock": clock_shown})
    saved = saved_in(storage)
    for link, _ in (deal_to_share(saved, PEAKS, runner.in_hand), day_to_share(saved, DAY)):
        visit(storage, f"#{link}")
    assert (saved.win_to_beat(PEAKS), saved.win_to_beat(DRAW_1)) == (Claim(2, 300, 50, 9), None)


def test_friends_wins_travel_in_a_backup_and_replace_none():
    there, here = FakeStorage(), FakeStorage()
    visit(there, "#tripeaks/1/beat/1-100-50-5")
    visit(there, "#tripeaks/2/beat/1-200-50-5")
    visit(here, "#tripeaks/2/beat/1-300-50-5")
    take_in(here, export(there))
    assert [saved_in(here).win_to_beat(deal(f"tripeaks/{n}")).seconds for n in (1, 2)] == [100, 300]


@pytest.mark.parametrize("state", ["untouched", "begun", "won", "to beat"])
def test_a_bookmark_of_an_old_daily_points_to_todays_while_one_is_left(state):
    storage, old = FakeStorage(), dailies_of(date(2026, 12, 20))[0]
    tab(storage, old, {"begun": [DRAW], "won": proof_of(old)}.get(state, []))
    address = "#tripeaks/daily/2026-12-20" + ("/beat/1-300-50-1" if state == "to beat" else "")

    def offers():
        runner = visit(storage, address)
        message = what_is_at_stake(runner.in_hand, runner.saved, "")
        return [str(action.label) for action in message.actions] if message else []

    assert offers() == (
        ["Share", "Play today’s daily"] if state == "won" else ["Play today’s daily"]
    )
    for index, one in enumerate(dailies_of(DAY)):
        saved_in(storage).log.add(result(index, rules=one.game.name, deal=str(one.number)))
    assert "Play today’s daily" not in offers()


def test_a_newcomer_is_told_the_goal_beside_how_to_play():
    """On a phone's side the notice covers the goal in the header."""
    tip = "Tap a card."
    assert said(tab(FakeStorage(), PEAKS), tip) == "Goal: win with a streak of 9. Tap a card."
    invited = visit(FakeStorage(), "#tripeaks/daily/2026-12-26/beat/3-134-40-9")
    assert said(invited, tip).endswith("The goal: win with a streak of 9. Tap a card.")


def test_a_whole_day_brings_a_win_to_beat_for_each_game_and_no_hidden_time():
    storage, friends = FakeStorage(), FakeStorage()
    assert day_to_share(saved_in(storage), DAY) is None
    won(storage, DRAW_1)
    saved = won(storage, PEAKS).saved
    saved.settings.update({"clock": "off"})
    link, text = day_to_share(saved, DAY)
    assert "2:14" not in str(text)
    assert str(text).endswith(f"5 of {3 * len(dailies_of(DAY))} stars")
    theirs = visit(friends, f"#{link}").saved
    assert [theirs.win_to_beat(one) for one in (PEAKS, DRAW_1, LATER[0])] == [
        Claim(3, 0, 40, 9),
        Claim(2, 0, len(proof_of(DRAW_1)), 0),
        None,
    ]


@pytest.mark.parametrize(
    ("theirs", "verdict"),
    [
        (Claim(3, 999, 50, 9), "Your friend is ahead by 1 star."),
        (Claim(2, 200, 40, 5), "You beat your friend by 1:40."),
        (Claim(2, 0, 44, 5), "Your friend is ahead by 1 move."),
        (Claim(2, 100, 45, 8), "You and your friend are level."),
    ],
)
def test_stars_count_first_then_time_then_moves(theirs, verdict):
    assert str(comparison(PEAKS, Claim(2, 100, 45, 5), theirs)) == verdict


def test_the_picture_shows_only_where_cards_flowed():
    card = winning_line("tripeaks/1")[0]._replace(card=PEAKS.layout[0])
    assert squares([DRAW] * 6 + [card, DRAW] * 2 + [card] * 10) == "⬜⬜⬜🟨🟨🟩🟩🟩🟩🟩"
    assert squares([]) == ""


def test_the_goal_is_told_before_the_first_move_only():
    runner = tab(FakeStorage(), PEAKS)
    assert said(runner).startswith("Goal: win with a streak of 9.")
    assert what_is_at_stake(played(runner, [DRAW]).in_hand, runner.saved, "") is None


def test_the_next_daily_is_todays_and_then_the_rest_of_an_earlier_day():
    storage, earlier = FakeStorage(), dailies_of(date(2026, 12, 20))
    assert DailyRecord(won(storage, earlier[1]).saved).next_daily(earlier[1]) == DRAW_1
    assert DailyRecord(won(storage, DRAW_1).saved).next_daily(DRAW_1) == LATER[0]
    for one in LATER:
        won(storage, one)
    assert DailyRecord(saved_in(storage)).next_daily(LATER[-1]) == PEAKS
    record = DailyRecord(won(storage, PEAKS).saved)
    assert (record.next_daily(PEAKS), record.next_daily(earlier[1])) == (None, earlier[2])


def test_a_result_keeps_its_level_and_whether_the_score_showed():
    runner = tab(FakeStorage(), "tripeaks/2")
    runner.deal(deal("tripeaks/1"), Dealt.HARD)
    (result,) = played(runner, winning_line("tripeaks/1")).saved.log.results()
    assert (result.rules, result.level, result.score_unseen) == (DEFAULT.name, "h", True)


def test_a_loss_says_how_close_it_was():
    dealt, line = deal("tripeaks/1"), winning_line("tripeaks/1")
    assert str(how_close(Session(dealt, line[:-1]))) == "So close: 1 card to go"
    lost = Session(dealt, lost_line("tripeaks/1"))
    assert str(how_close(lost)) == f"Not this time: {lost.cursor - 23} of 28 cleared"


@pytest.mark.parametrize(
    ("days", "is_record"), [((26,), False), ((25, 26), True), ((3, 4, 25, 26), False)]
)
def test_a_run_is_a_record_on_the_day_that_it_passes_the_best(days, is_record):
    saved = saved_in(FakeStorage())
    for day in days:
        saved.log.add(result(day, deal=f"202612{day:02}00", daily=ON_TIME))
    assert DailyRecord(saved).run_is_a_record == is_record
