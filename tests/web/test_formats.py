"""What a player stored with any release must open, whole, in this one. Never edit the samples."""

import json
from pathlib import Path

import pytest

from game.deal import Dealt
from game.moves import DRAW
from game.results.dailies import days_won, stars_of
from game.results.rating import result_key
from game.session import Session
from game.text.claims import Claim
from game.text.links import Link
from tests.games import deal, moves, spider_win
from tests.storage import FakeStorage, read_backup, saved_in
from web.play.game_in_hand import GameInHand
from web.play.game_runner import GameRunner
from web.saves.awards import read_awards
from web.saves.backup import merge, migrate
from web.saves.deal_history import DealHistory
from web.saves.envelope import VERSION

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
        GameInHand.resumed(saved.games.unfinished.open(one.id))
        for one in saved.games.unfinished.records()
    )

    assert str(Link(daily.session.deal)) == "tripeaks/daily/2026-12-25"
    assert (daily.session.cursor, len(daily.session.line)) == (4, 5)
    assert (daily.clock.seconds, daily.undos, daily.hints, daily.peeked) == (83, 1, 1, True)

    assert typed_in.session.deal.number is None
    assert typed_in.session.line == moves("draw AC-F")
    assert typed_in.session.stages[2].automatic

    results = saved.log.results()
    assert len(results) == {1: 3, 2: 4, 3: 6}[version]
    assert [(result.rules, result.won, result.moves) for result in results[:3]] == [
        ("tripeaks", True, 45),
        ("tripeaks", True, 47),
        ("klondike-draw3-3pass", False, 1),
    ]
    assert [str(day) for day in days_won(results)] == ["2026-12-24"]
    (daily_win,) = (result for result in results if result.daily and result.won)
    assert stars_of(daily_win) == (True, True, False)  # a streak of 6, and the goal is 9
    assert [
        GameInHand.resumed(saved.games.recent.open(one.id)).is_won
        for one in saved.games.recent.records()
    ] == [
        False,
        True,
    ]
    assert saved.histories.of(daily.session.deal).line_shown
    assert (saved.settings["felt"], saved.settings["send-safe"]) == ("wine", "on")
    assert str(saved.store.trouble) == ""


def test_the_sample_opens_on_the_game_that_was_on_the_table():
    assert from_storage(1).games.reopen_table().session.deal.number is None


@pytest.mark.parametrize("load", [from_storage, from_backup])
@pytest.mark.parametrize("version", range(2, VERSION + 1))
def test_what_version_2_added_opens_too(load, version):
    saved = load(version)
    other_copies = [one for one in saved.games.set_aside.records() if not one.is_companion]
    left_as_lost = saved.games.unfinished.records()[-1]
    assert (left_as_lost.deal, saved.log.ends_with(left_as_lost)) == ("tripeaks/3", True)
    assert [(one.deal, one.moves) for one in other_copies] == [("tripeaks/3", "zN9R")]
    assert saved.histories.of(deal("klondike-draw3/5")).line_shown
    assert saved.histories.of(deal("tripeaks/6")) == DealHistory(helped=True)
    rating = saved.ratings.games()[result_key(saved.log.results()[0])]
    assert rating[1:6] == (71, 38, 12, {"turn-up": 30, "look-ahead": 2}, None)
    assert saved.rating_histories()["tripeaks"][0].game_id == rating.game_id
    assert saved.puzzles.read_sound()[:2] == ((("tripeaks/3", "99", "turn-up"),), ("0123abcd",))


@pytest.mark.parametrize("load", [from_storage, from_backup])
def test_what_version_3_added_opens_too(load):
    saved = load(3)
    assert saved.puzzles.read().rungs == {"golf": 4}
    games = saved.games
    typed_in = games.unfinished.records()[0]
    assert (typed_in.scheme, typed_in.sittings) == (
        "standard",
        {"0a1b2c3d4e5f": 2, "5f4e3d2c1b0a": 1},
    )
    assert games.closed.sittings()["c0ffee012345"] == 7
    assert [one[1:] for one in saved.friends_games(deal("tripeaks/24"))] == [
        ("Zoë", Claim(1, 99, 44, 7, "5e0f21")),
        ("", Claim(2, 134, 47, 9)),
    ]
    assert read_awards(saved.store) == ({"2026-12-24"}, {"tripeaks/2026122400"})
    won, given_up = (saved.ratings.games()[result_key(one)] for one in saved.log.results()[1:3])
    assert (won.accuracy, won.luck, won.dealt) == (88, -12, Dealt.WINNABLE)
    assert (given_up.accuracy, given_up.dealt) == (None, Dealt.RANDOM)
    assert (won.standing, given_up.abandoned) == ((64, 310), (12, 0))
    assert [one.unaided for one in games.unfinished.records()[:2]] == ["9A0", "qe9"]
    companion, from_a_position, *_ = games.companions.records()
    start = from_a_position.to_deal().diagram
    assert (len(start.waste), len(start.stock), len(start.gone)) == (5, 9, 32)
    other_copies = {one.id: one.moves for one in games.set_aside.records() if one.is_companion}
    assert (companion.moves, other_copies) == ("99", {companion.id: "C"})


@pytest.mark.parametrize("load", [from_storage, from_backup])
def test_version_3_holds_freecell_and_spider(load):
    saved = load(3)
    freecell, spider = (one.to_session() for one in saved.games.unfinished.records()[2:4])
    assert list(freecell.moves) == moves("3D-C 2C-C AC-F AS-F 2C-F 8C-C JH-6")
    assert spider.moves == spider_win().moves[: spider.cursor]
    assert spider.moves[-1].size
    spider, freecell = (one.to_session() for one in saved.games.companions.records()[2:])
    assert (len(spider.deal.companion.foreknown), spider.position.draws_left) == (18, 4)
    assert (freecell.position.free_cells, freecell.position.foundations) == (2, (8, 8, 10, 11))
    assert [(one.rules, one.won, one.moves, one.score) for one in saved.log.results()[4:]] == [
        ("freecell-2cell", True, 79, 0),
        ("spider-4suit", False, 640, -140),
    ]


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_file_changes_nothing_in_the_storage_that_it_came_from(version):
    saved = from_storage(version)
    file = read_backup((SAMPLES / f"backup-{version}.json").read_text())
    assert not merge(saved, file).changed_anything

    runner = GameRunner(saved, GameInHand(Session(deal("tripeaks/2"))))
    runner.resume("b20cd8458402")
    runner.go_back(0)
    runner.make([DRAW])
    assert not merge(saved, file).changed_anything
    assert runner.session.line == [DRAW]


def test_migration_ends_the_other_copy_that_version_2_kept_of_a_won_deal():
    storage = FakeStorage(json.loads((SAMPLES / "storage-2.json").read_text()))
    key = "fairdeal.aside.2d19e3eb218f"
    storage.items[key] = (
        storage.items[key].replace("tripeaks/3", "tripeaks/1").replace("zN9R", "9999")
    )
    migrate(saved := saved_in(storage))
    assert saved.games.set_aside.records() == []
    assert "9999" in [one.moves for one in saved.games.recent.records()]
    assert saved.is_migrated


def test_a_later_releases_storage_is_not_migrated():
    storage = FakeStorage({"fairdeal.format": f'{{"v":{VERSION + 1}}}'})
    before = dict(storage.items)
    migrate(saved_in(storage))
    assert storage.items == before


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
    assert [one.moves for one in saved.games.unfinished.records() if one.daily] == ["qeFR9"]
    assert [one.moves for one in saved.games.set_aside.records()] == ["9999"]


def test_migration_remembers_a_line_shown_for_an_untouched_deal():
    table = json.loads((SAMPLES / "storage-1.json").read_text())["fairdeal.table"]
    saved = saved_in(
        FakeStorage({"fairdeal.table": table.replace('"peeked":false', '"peeked":true')})
    )
    migrate(saved)
    assert saved.histories.of(saved.games.last_on_table().to_deal()).line_shown
