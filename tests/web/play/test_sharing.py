"""From one player's win, through a link, to a friend's table."""

from datetime import date

import pytest

from game.catalog import DEFAULT
from game.deal import Dealt
from game.moves import DRAW
from game.session import Session
from game.text.claims import LOSS, Claim, Sender, decode_line, encode_claims
from game.text.links import Link, encode_deal
from tests.games import deal, lost_line, proof_of, winning_line
from tests.results import result
from tests.storage import FakeStorage, export, played, saved_in, tab, take_in, visit
from web.features.share.results import day_to_share, deal_to_share
from web.features.share.wins import game_to_compare, lead_of, scores, who_won
from web.features.standing.words import after_a_loss, how_close, what_is_at_stake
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
    return str(what_is_at_stake(runner, tip).in_one_line)


def player(name):
    storage = FakeStorage()
    saved_in(storage).settings.update({"nickname": name})
    return storage


def shared(runner):
    link, text = deal_to_share(runner, runner.session.deal)
    return f"#{link}", str(text)


def link_from(name, dealt, claim):
    to_beat = encode_claims({dealt.game.name: claim}, Sender(name, "0" * 12))
    return f"#{Link(dealt, to_beat=to_beat)}"


def brought(storage, dealt):
    """Each friend's name and figures."""
    return [(one.name, one.claim[:4]) for one in saved_in(storage).friends_games(dealt)]


def score_of(storage):
    return list(scores(saved_in(storage)).values())


def test_a_friend_sees_who_to_beat_sends_it_back_and_both_keep_the_score():
    ann, bob = player("Ann"), player("Bob")
    link, text = shared(won(ann, PEAKS))
    assert text.splitlines() == [
        "Fair Deal solitaire · 26 December 2026",
        "TriPeaks ★★★ 3 of 3 stars",
        "I won in 2:14, with no undo or hint. Goal: win with a streak of 9. I did that too.",
        "Can you beat that?",
    ]
    assert said(visit(bob, link)) == (
        "Can you beat Ann? Ann won in 2:14, with 3 stars. Goal: win with a streak of 9. "
        "A star for that, one for winning, and one for no undo or hint."
    )
    assert score_of(bob) == []

    back, text = shared(won(bob, PEAKS, seconds=120))
    assert text.endswith("I beat you by 14 seconds. I lead 1–0.")
    assert said(visit(ann, back)) == ("Bob beat you by 14 seconds. Bob leads 1–0.")
    visit(ann, back)
    assert (score_of(ann), score_of(bob)) == ([("Bob", 0, 1)], [("Ann", 1, 0)])


def test_a_loss_goes_back_too_and_a_later_win_beats_it():
    ann, bob, dealt = player("Ann"), player("Bob"), deal("tripeaks/1")
    runner = visit(bob, shared(won(ann, dealt))[0], lost_line("tripeaks/1"))
    assert after_a_loss(runner, "").actions[1].command == "compare"
    lost, text = shared(runner)
    assert text.endswith("I did not win this one.")
    assert said(visit(ann, lost)) == "You beat Bob. Bob did not win it. You lead 1–0."
    runner.deal(deal("tripeaks/2"))
    assert score_of(bob) == [("Ann", 0, 1)]

    runner.deal(dealt)
    runner.go_back(0)
    for link in (shared(played(runner, proof_of(dealt)))[0], lost):
        visit(ann, link)
    assert (score_of(ann), score_of(bob)) == ([("Bob", 0, 1)], [("Ann", 1, 0)])


def test_the_friends_moves_are_kept_back_until_the_game_is_over():
    link, _ = shared(won(player("Ann"), PEAKS))
    assert DEFAULT.notation.encode(proof_of(PEAKS))[:4] not in link
    runner = visit(FakeStorage(), link, proof_of(PEAKS)[:-1])
    assert game_to_compare(runner) is None
    mine, friend = game_to_compare(played(runner, proof_of(PEAKS)[-1:]))
    assert mine.moves == decode_line(PEAKS, friend.claim) == tuple(proof_of(PEAKS))


def test_each_name_has_a_result_and_a_score_of_its_own():
    storage, look_alike = FakeStorage(), "\N{CYRILLIC CAPITAL LETTER A}nn"
    for name, number, seconds in [("Ann", 1, 500), (look_alike, 1, 9), ("", 1, 9), ("ANN ", 2, 9)]:
        visit(storage, link_from(name, deal(f"tripeaks/{number}"), Claim(1, seconds, 50, 5)))
    for index in (0, 1):
        saved_in(storage).log.add(result(index))
    assert [name for name, _ in brought(storage, deal("tripeaks/1"))] == ["", look_alike, "Ann"]
    assert score_of(storage) == [("ANN", 1, 1), (look_alike, 0, 1)]


def test_typed_in_cards_count_for_the_score():
    storage, typed = FakeStorage(), deal("tripeaks/1")._replace(number=None)
    assert "/cards/" in encode_deal(typed)
    visit(storage, link_from("Ann", typed, LOSS), winning_line("tripeaks/1"))
    assert score_of(storage) == [("Ann", 1, 0)]


@pytest.mark.parametrize("clock_shown", ["on", "off"])
def test_ones_own_link_is_no_friends(clock_shown):
    storage, other_device = FakeStorage(), player("Somebody")
    visit(storage, "#tripeaks/daily/2026-12-26/beat/2-300-50-9")
    won(storage, DRAW_1).saved.settings.update({"clock": clock_shown})
    runner = won(storage, PEAKS)
    own = [shared(runner)[0], f"#{day_to_share(runner.saved, DAY).link}"]
    for link in (*own, "#tripeaks/daily/2026-12-26/beat/3-134-40-9"):
        visit(storage, link)
    assert (brought(storage, PEAKS), brought(storage, DRAW_1)) == ([("", (2, 300, 50, 9))], [])

    saved_in(other_device).wins_to_beat.sender()
    runner.saved.reset_statistics()
    take_in(other_device, export(storage))
    for device in (storage, other_device):
        visit(device, own[1])
        assert brought(device, DRAW_1) == []


def test_a_friend_with_the_same_figures_or_the_same_name_is_a_friend():
    mine = player("Sam")
    won(mine, PEAKS)
    visit(mine, shared(won(player("Ann"), PEAKS))[0])
    visit(mine, shared(won(player("Sam"), PEAKS, seconds=99))[0])
    assert score_of(mine) == [("Sam", 0, 1), ("Ann", 0, 0)]


def test_friends_wins_travel_in_a_backup_and_replace_none():
    there, here = FakeStorage(), FakeStorage()
    visit(there, link_from("Ann", deal("tripeaks/1"), Claim(1, 100, 50, 5)))
    visit(there, "#tripeaks/2/beat/1-200-50-5")
    visit(here, "#tripeaks/2/beat/1-300-50-5")
    take_in(here, export(there))
    assert [brought(here, deal(f"tripeaks/{n}")) for n in (1, 2)] == [
        [("Ann", (1, 100, 50, 5))],
        [("", (1, 300, 50, 5))],
    ]


def test_only_the_latest_friends_games_keep_their_moves():
    saved = saved_in(FakeStorage())
    for number in range(1, 103):
        saved.keep_wins_to_beat(Link(deal(f"golf/{number}"), to_beat="1-100-50-5/line/abc"))
    assert [one.claim.line for one in saved.wins_to_beat.games()] == ["abc"] * 100 + [""] * 2


@pytest.mark.parametrize("state", ["untouched", "begun", "won", "to beat"])
def test_a_bookmark_of_an_old_daily_points_to_todays_while_one_is_left(state):
    storage, old = FakeStorage(), dailies_of(date(2026, 12, 20))[0]
    tab(storage, old, {"begun": [DRAW], "won": proof_of(old)}.get(state, []))
    address = "#tripeaks/daily/2026-12-20" + ("/beat/1-300-50-1" if state == "to beat" else "")

    def offers():
        runner = visit(storage, address)
        message = what_is_at_stake(runner, "")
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
    assert said(invited, tip).endswith("and one for no undo or hint. Tap a card.")


def test_a_whole_day_brings_a_win_to_beat_for_each_game_and_no_hidden_time():
    storage, friends = FakeStorage(), FakeStorage()
    assert day_to_share(saved_in(storage), DAY) is None
    won(storage, DRAW_1)
    saved = won(storage, PEAKS).saved
    saved.settings.update({"clock": "off"})
    link, text = day_to_share(saved, DAY)
    assert str(text).splitlines()[1:] == [
        "★★★ TriPeaks · 40 moves",
        f"★★☆ {DRAW_1.game.full_title} · {len(proof_of(DRAW_1))} moves",
        "I got 5 of 15 stars.",
        "Can you beat that?",
    ]
    visit(friends, f"#{link}")
    assert [brought(friends, one) for one in (PEAKS, DRAW_1, LATER[0])] == [
        [("", (3, 0, 40, 9))],
        [("", (2, 0, len(proof_of(DRAW_1)), 0))],
        [],
    ]
    (second,) = saved_in(friends).friends_games(DRAW_1)
    assert decode_line(DRAW_1, second.claim) == tuple(proof_of(DRAW_1))


@pytest.mark.parametrize(
    ("theirs", "verdict"),
    [
        (Claim(3, 999, 50, 9), "Your friend beat you by 1 star"),
        (Claim(2, 200, 40, 5), "You beat your friend by 1:40"),
        (Claim(2, 0, 44, 5), "Your friend beat you by 1 move"),
        (Claim(2, 100, 45, 8), "You and your friend are even"),
        (LOSS, "You beat your friend"),
    ],
)
def test_a_win_counts_first_then_stars_then_time_then_moves(theirs, verdict):
    assert str(who_won(lead_of(Claim(2, 100, 45, 5), theirs, has_stars=True), "")) == verdict


def test_the_goal_is_told_before_the_first_move_only():
    runner = tab(FakeStorage(), PEAKS)
    assert said(runner).startswith("Goal: win with a streak of 9.")
    assert what_is_at_stake(played(runner, [DRAW]), "") is None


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
