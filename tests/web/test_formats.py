"""What a player stored with any release must open, whole, in this one. Never edit the samples."""

import json
from pathlib import Path

import pytest

from game.daily.runs import days_won
from game.daily.stars import stars_of
from game.results.rating import result_key
from game.text.links import Link
from tests.games import deal, moves
from tests.storage import FakeStorage, read_backup, saved_in
from web.play.game_in_hand import GameInHand
from web.saves.backup_merge import merge
from web.saves.envelope import VERSION
from web.saves.migration import migrate

SAMPLES = Path(__file__).parent / "formats"


def from_storage(version):
    saved = saved_in(FakeStorage(json.loads((SAMPLES / f"storage-{version}.json").read_text())))
    if not saved.is_migrated:
        migrate(saved)
    return saved


def from_backup(version):
    saved = saved_in(FakeStorage())
    merge(saved, read_backup((SAMPLES / f"backup-{version}.json").read_text()))
    return saved


@pytest.mark.parametrize("version", range(1, VERSION + 1))
@pytest.mark.parametrize("load", [from_storage, from_backup])
def test_a_sample_of_each_version_opens_whole(load, version):
    saved = load(version)
    typed_in, daily, *_ = (
        GameInHand.resumed(saved.unfinished.open(one.id)) for one in saved.unfinished.records()
    )

    assert str(Link(daily.session.deal)) == "tripeaks/daily/2026-12-25"
    assert (daily.session.cursor, len(daily.session.line)) == (4, 5)
    assert (daily.clock.seconds, daily.undos, daily.hints, daily.peeked) == (83, 1, 1, True)

    assert typed_in.session.deal.number is None
    assert typed_in.session.line == moves("draw AC-F")
    assert typed_in.session.steps[2].automatic

    results = saved.log.results()
    assert len(results) == {1: 3, 2: 4}[version]
    assert [(result.rules, result.won, result.moves) for result in results[:3]] == [
        ("tripeaks", True, 45),
        ("tripeaks", True, 47),
        ("klondike-draw3-3pass", False, 1),
    ]
    assert [str(day) for day in days_won(results)] == ["2026-12-24"]
    (daily_win,) = (result for result in results if result.daily and result.won)
    assert stars_of(daily_win) == (True, True, False)  # a streak of 6, and the goal is 9
    assert [
        GameInHand.resumed(saved.recent.open(one.id)).is_won for one in saved.recent.records()
    ] == [
        False,
        True,
    ]
    assert saved.histories.of(daily.session.deal).line_shown
    assert (saved.settings["felt"], saved.settings["send-safe"]) == ("wine", "on")
    assert saved.store.trouble == ""


def test_the_sample_opens_on_the_game_that_was_on_the_table():
    assert from_storage(1).last_table.open().session.deal.number is None


@pytest.mark.parametrize("load", [from_storage, from_backup])
def test_what_version_2_added_opens_too(load):
    saved = load(2)
    left_as_lost = saved.unfinished.records()[-1]
    assert (left_as_lost.deal, left_as_lost.logged) == ("tripeaks/3", left_as_lost.revision)
    assert [(one.deal, one.moves) for one in saved.set_aside.records()] == [("tripeaks/3", "zN9R")]
    assert saved.histories.of(deal("klondike-draw3/5")).line_shown
    assert saved.histories.of(deal("tripeaks/6")) == (None, False, True)
    rating = saved.ratings.ratings()[result_key(saved.log.results()[0])]
    assert rating[1:] == (71, 38, 12, {"turn-up": 30, "look-ahead": 2})
    assert saved.puzzles.read_sound() == ((("tripeaks/3", "99", "turn-up"),), ("0123abcd",))


def test_migration_leaves_version_1s_values_as_they_are_and_is_done_once():
    before = json.loads((SAMPLES / "storage-1.json").read_text())
    storage = FakeStorage(before)
    migrate(saved_in(storage))
    assert before.items() < storage.items.items()
    assert saved_in(storage).is_migrated


def test_migration_keeps_both_when_version_1_listed_a_deal_twice():
    storage = FakeStorage(json.loads((SAMPLES / "storage-1.json").read_text()))
    twin = storage.items["fairdeal.game.b20cd8458402"].replace("b20cd8458402", "aaaaaaaaaaaa")
    storage.items["fairdeal.game.aaaaaaaaaaaa"] = twin.replace("qeFR9", "9999")
    migrate(saved := saved_in(storage))
    assert [one.moves for one in saved.unfinished.records() if one.daily] == ["qeFR9"]
    assert [one.moves for one in saved.set_aside.records()] == ["9999"]


def test_migration_remembers_a_line_shown_for_an_untouched_deal():
    table = json.loads((SAMPLES / "storage-1.json").read_text())["fairdeal.table"]
    saved = saved_in(
        FakeStorage({"fairdeal.table": table.replace('"peeked":false', '"peeked":true')})
    )
    migrate(saved)
    assert saved.histories.of(saved.last_table.record().to_deal()).line_shown
