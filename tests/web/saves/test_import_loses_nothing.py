import json

import pytest

from game.deal import Dealt
from game.errors import InputError
from game.moves import DRAW
from game.results.result import LOST, WON
from game.session import Session
from tests.games import deal, proof_of, winning_line
from tests.results import result
from tests.storage import (
    FakeStorage,
    endings,
    export,
    lines,
    played,
    read_backup,
    saved_in,
    stored,
    tab,
    take_in,
)
from web.play.clock import today
from web.play.game_in_hand import GameInHand, Stake
from web.saves.backup import Imported
from web.saves.game_record import MOST_MOVES
from web.saves.game_store import RECENT_KEPT
from web.saves.logs import ResultsLog

WIN = winning_line("tripeaks/1")


def test_13_games_and_13_others_are_26(storage):
    other = FakeStorage()
    for number in range(1, 27):
        tab(storage if number % 2 else other, f"tripeaks/{number}", [DRAW])
    take_in(storage, export(other))
    tab(storage, "tripeaks/27", [DRAW]).saved.tidy()
    assert (saved_in(storage).games.unfinished.count(), endings(storage)) == (27, [])


@pytest.mark.parametrize("is_same_game", [True, False])
@pytest.mark.parametrize("long_is_here", [True, False])
def test_a_later_shorter_copy_replaces_nothing(storage, is_same_game, long_is_here):
    tab(storage, "tripeaks/1", WIN[:1])
    other = FakeStorage(storage.items if is_same_game else {})
    tab(storage, "tripeaks/1", WIN[1:25])
    short = tab(other, "tripeaks/1", [DRAW] * 3).session.line
    here, there = (storage, other) if long_is_here else (other, storage)
    take_in(here, export(there))
    before = dict(here.items)
    assert (take_in(here, export(there)), here.items) == (Imported(), before)
    saved = saved_in(here)
    assert (lines(saved.games.unfinished), lines(saved.games.set_aside)) == ([WIN[:25]], [short])

    runner = tab(here, "tripeaks/1")
    runner.take_up(saved.games.set_aside.records()[0])
    assert runner.session.line == short
    assert (lines(saved.games.unfinished), lines(saved.games.set_aside)) == ([short], [WIN[:25]])


def test_a_deal_begun_on_two_devices_is_one_game_with_one_result(storage):
    other = FakeStorage()
    tab(storage, "tripeaks/1", WIN[:2])
    tab(other, "tripeaks/1", WIN[:5])
    take_in(storage, export(other))
    runner = tab(storage, "tripeaks/1", WIN[5:])
    take_in(storage, export(other))
    saved = runner.saved
    assert (endings(storage), lines(saved.games.unfinished), lines(saved.games.set_aside)) == (
        [WON],
        [],
        [],
    )


def test_the_other_copy_of_a_deal_that_is_won_goes_to_the_recent_games(storage):
    win, other = proof_of(deal("golf/1")), FakeStorage()
    tab(other, "golf/1", [DRAW] * 9)
    saved = tab(storage, "golf/1", win).saved
    games = saved.games
    assert take_in(storage, export(other)) == Imported(cut_short=1, changed_anything=True)
    assert lines(games.unfinished) == lines(games.set_aside) == []
    assert (lines(games.recent), endings(storage)) == ([[DRAW] * 9, list(win)], [WON])
    saved.reset_statistics()
    assert lines(games.unfinished) == lines(games.set_aside) == lines(games.recent) == []


def test_it_does_so_however_long_ago_both_were_played(storage):
    other = FakeStorage(stored("tripeaks/1", [DRAW] * 9))
    runner = tab(storage, "tripeaks/1", WIN)
    for number in range(2, RECENT_KEPT + 3):
        runner.deal(deal(f"tripeaks/{number}"))
        played(runner, [DRAW]).give_up()
    assert take_in(storage, export(other)).cut_short == 1
    assert [DRAW] * 9 in lines(runner.saved.games.recent)


def went_two_ways(storage):
    other = FakeStorage()
    tab(other, "tripeaks/1", [DRAW] * 3)
    tab(storage, "tripeaks/1", WIN[:9])
    take_in(storage, export(other))
    return tab(storage, "tripeaks/1")


def test_a_win_ends_the_other_copy_too(storage):
    games = played(went_two_ways(storage), WIN[9:]).saved.games
    assert (lines(games.set_aside), lines(games.recent)) == ([], [[DRAW] * 3, WIN])


def test_the_other_copy_takes_the_place_of_a_game_that_is_given_up(storage):
    runner = went_two_ways(storage)
    runner.give_up()
    games = runner.saved.games
    assert (lines(games.unfinished), lines(games.set_aside)) == ([[DRAW] * 3], [])


def test_deleting_the_other_copy_leaves_no_result_and_costs_no_star(storage):
    runner = went_two_ways(storage)
    file = export(storage)
    runner.saved.delete_game(runner.saved.games.set_aside.records()[0])
    assert take_in(storage, file) == Imported()
    (result,) = played(runner, WIN[9:]).saved.log.results()
    assert (result.won, result.helped) == (True, False)


@pytest.mark.parametrize("after", [[], [DRAW], WIN[:2]], ids=len)
def test_the_same_file_after_a_restart_puts_nothing_back(storage, after):
    file = export(FakeStorage(stored("tripeaks/1", WIN[:10])))
    take_in(storage, file)
    runner = tab(storage, "tripeaks/1")
    runner.go_back(0)
    played(runner, after)
    before = dict(storage.items)
    assert (take_in(storage, file), storage.items) == (Imported(), before)
    assert list(tab(storage, "tripeaks/1").session.moves) == after


def test_the_same_file_does_not_swap_back_the_copy_that_the_player_chose(storage):
    runner = went_two_ways(storage)
    file = export(storage)
    runner.take_up(runner.saved.games.set_aside.records()[0])
    assert (take_in(storage, file), lines(runner.saved.games.unfinished)) == (
        Imported(),
        [[DRAW] * 3],
    )


def test_a_copy_that_held_nothing_new_does_not_come_back_after_a_restart(storage):
    file = export(FakeStorage(stored("tripeaks/1", WIN[:3])))
    runner = tab(storage, "tripeaks/1", WIN[:9])
    take_in(storage, file)
    runner.refresh()
    runner.go_back(0)
    played(runner, [DRAW])
    assert take_in(storage, file) == Imported()


def test_an_old_file_brings_back_no_game_that_has_left_the_recent_ones(storage):
    runner = tab(storage, "tripeaks/1", WIN[:3])
    file = export(storage)
    for number in range(2, RECENT_KEPT + 3):
        played(runner, [DRAW]).deal(deal(f"tripeaks/{number}"), give_up=True)
    runner.saved.tidy()
    assert "tripeaks/1" not in [one.deal for one in runner.saved.games.recent.records()]
    assert take_in(storage, file) == Imported()


def test_after_a_reset_a_backup_restores_all_that_it_holds(storage):
    runner = tab(storage, "tripeaks/1", WIN[:3])
    file = export(storage)
    played(runner, WIN[3:]).saved.reset_statistics()
    take_in(storage, file)
    assert lines(runner.saved.games.unfinished) == [WIN[:3]]


def test_every_copy_keeps_how_its_deal_was_chosen(storage):
    other = FakeStorage()
    dealt = tab(other, "tripeaks/2")
    dealt.deal(deal("tripeaks/1"), Dealt.HARD)
    played(dealt, [DRAW])
    runner = tab(storage, "tripeaks/1", WIN[:5])
    take_in(storage, export(other))
    assert played(runner, WIN[5:]).saved.log.results()[0].level == "h"
    runner.practise(Session(deal("tripeaks/1")))
    assert runner.in_hand.dealt == tab(storage, "tripeaks/1").in_hand.dealt == Dealt.HARD


def test_play_after_a_giving_up_elsewhere_goes_on(storage):
    runner = tab(storage, "tripeaks/1", WIN[:1])
    other = FakeStorage(storage.items)
    tab(other, "tripeaks/1").give_up()
    runner.in_hand.touched += 10_000
    runner.save_clock()
    tab(storage, "tripeaks/1", WIN[1:9])
    take_in(storage, export(other))
    saved = saved_in(storage)
    assert (endings(storage), lines(saved.games.unfinished) + lines(saved.games.set_aside)) == (
        [LOST],
        [WIN[:9]],
    )


@pytest.mark.slow
def test_very_long_games_are_exported_and_imported(storage):
    saved = saved_in(storage)
    for number in range(1, 21):
        in_hand = GameInHand(Session(deal(f"klondike-draw1/{number}"), [DRAW]))
        in_hand.begun, length = today(), MOST_MOVES if number == 1 else 12_000
        saved.games.keep(in_hand.record()._replace(moves="9" * length, cursor=length))
    assert take_in(FakeStorage(), export(storage)).games == 20


@pytest.mark.parametrize("odd", [str(result(500, rules="spider")), "nonsense"])
def test_one_odd_line_hides_no_other_and_is_kept(odd):
    results = [result(index) for index in range(99)]
    chunks = ResultsLog.in_chunks([*results[:50], odd, *results[50:]])
    storage = FakeStorage({f"fairdeal.{key}": text for key, text in chunks.items()})
    assert saved_in(storage).log.results() == results
    assert odd in export(storage)
    other = FakeStorage()
    assert take_in(other, export(storage)).results == 99
    assert (odd in export(other)) == ("spider" in odd)


def spoilt(**parts):
    storage = FakeStorage()
    tab(storage, "tripeaks/1", [DRAW])
    contents = json.loads(export(storage))
    contents["games"][0] |= parts.pop("game", {})
    return json.dumps(contents | parts)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "It is empty"),
        (" \r\n", "It is empty"),
        ("[" * 60_000, "nested more deeply"),
        ('{"v":2,"x":' + '{"a":' * 60_000, "nested more deeply"),
        (spoilt(settings={"v": "x"}), "settings are damaged"),
        (spoilt(game={"milliseconds": 10**12}), "game time is over 100 days"),
        (spoilt(results=[str(result(1, seconds=999_999_999))]), "game time is over 100 days"),
        (spoilt(shown=["../settings"]), "“shown”"),
    ],
    ids=range(8),
)
def test_an_absurd_file_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_backup(text)


def test_brackets_within_a_text_are_not_depth():
    assert read_backup(spoilt(settings={"note": '\\"' + "[" * 99})).settings


def test_a_tab_that_hears_of_a_win_before_its_moves_still_ends_on_the_won_table(storage):
    watching = tab(storage, "tripeaks/1", WIN[:-1])
    elsewhere = FakeStorage(storage.items)
    tab(elsewhere, "tripeaks/1", WIN[-1:])
    for kind in ("fairdeal.result", "fairdeal."):
        storage.items |= {key: text for key, text in elsewhere.items.items() if kind in key}
        watching.refresh()
        assert endings(storage) == [WON]
    assert (watching.in_hand.is_won, watching.in_hand.stake) == (True, Stake.SETTLED)


def test_an_import_says_when_it_leaves_out_a_game_that_was_deleted(storage):
    saved = tab(storage, "tripeaks/1", WIN[:3]).saved
    backup = export(storage)
    assert take_in(storage, backup) == Imported()
    saved.delete_game(saved.games.unfinished.records()[0])
    assert take_in(storage, backup) == Imported(left_out=1)
