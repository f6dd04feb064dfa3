"""What a player stored with any release must open, whole, in this one. Never edit the samples."""

import json
from pathlib import Path

import pytest

from game.daily.runs import days_won
from game.text.links import Link
from tests.games import moves
from tests.storage import FakeStorage
from web.saves import backup
from web.saves.formats import VERSION
from web.saves.shelf import Shelf

SAMPLES = Path(__file__).parent / "formats"


def from_storage(version):
    return Shelf(FakeStorage(json.loads((SAMPLES / f"storage-{version}.json").read_text())))


def from_backup(version):
    shelf = Shelf(FakeStorage())
    backup.merge(shelf, backup.parse_backup((SAMPLES / f"backup-{version}.json").read_text()))
    return shelf


@pytest.mark.parametrize("version", range(1, VERSION + 1))
@pytest.mark.parametrize("load", [from_storage, from_backup])
def test_a_sample_of_each_version_opens_whole(load, version):
    shelf = load(version)
    typed_in, daily = (shelf.games.open(record.id) for record in shelf.games.unfinished())

    assert str(Link(daily.session.deal)) == "tripeaks/daily/2026-12-25"
    assert (daily.session.cursor, len(daily.session.line)) == (4, 5)
    assert (daily.clock.seconds, daily.undos, daily.hints, daily.peeked) == (83, 1, 1, True)

    assert typed_in.session.deal.number is None
    assert typed_in.session.line == moves("draw AC-F")
    assert typed_in.session.steps[2].automatic

    results = shelf.log.results()
    assert [(result.rules, result.won, result.moves) for result in results] == [
        ("tripeaks", True, 45),
        ("tripeaks", True, 47),
        ("klondike-draw3-3pass", False, 1),
    ]
    assert [str(day) for day in days_won(results)] == ["2026-12-24"]
    assert [shelf.open_ended(record.id).is_won for record in shelf.recent()] == [False, True]
    assert (shelf.settings["felt"], shelf.settings["send-safe"]) == ("wine", "on")
    assert shelf.store.trouble == ""


def test_the_sample_opens_on_the_game_that_was_on_the_table():
    assert from_storage(1).games.open_last().session.deal.number is None
