import json

import pytest

from game.errors import InputError
from game.moves import DRAW
from tests.games import winning_line
from tests.storage import FakeStorage, read_backup, saved_in, stored, tab, take_in
from web.saves.backup import SIZE_LIMIT, Imported, write_backup

WIN = winning_line("tripeaks/1")


@pytest.fixture
def exported():
    storage = FakeStorage(stored("tripeaks/1", WIN, theme="dark", felt="wine"))
    tab(storage, "klondike-draw3/9", [DRAW] * 3).undo()
    return write_backup(saved_in(storage))


def test_everything_moves_to_a_new_device(exported):
    storage = FakeStorage()
    assert take_in(storage, exported) == Imported(results=1, games=1, changed_anything=True)
    assert write_backup(saved_in(storage)) == exported


def test_import_merges_and_a_second_time_changes_nothing(exported):
    storage = FakeStorage(
        stored("tripeaks-nowrap/24", winning_line("tripeaks-nowrap/24"), felt="blue")
    )
    take_in(storage, exported)
    saved = saved_in(storage)
    assert (len(saved.log.results()), len(saved.games.recent.records())) == (2, 2)
    assert (saved.settings["theme"], saved.settings["felt"]) == ("dark", "blue")
    before = dict(storage.items)
    assert take_in(storage, exported) == Imported()
    assert storage.items == before


def test_an_old_backup_neither_winds_a_game_back_nor_revives_one(exported):
    storage = FakeStorage()
    take_in(storage, exported)
    runner = tab(storage, "klondike-draw3/9", [DRAW] * 2)
    take_in(storage, exported)
    assert tab(storage, "klondike-draw3/9").session.cursor == 4
    runner.give_up()
    take_in(storage, exported)
    assert saved_in(storage).games.unfinished.records() == []


def test_a_game_that_ended_on_the_other_device_leaves_continue():
    here = FakeStorage(stored("tripeaks/1", WIN[:3]))
    there = FakeStorage(here.items)
    take_in(here, write_backup(tab(there, "tripeaks/1", WIN[3:]).saved))
    assert (saved_in(here).games.unfinished.records(), len(saved_in(here).log.results())) == ([], 1)


def test_an_import_that_does_not_fit_changes_nothing(exported):
    storage = FakeStorage(stored("tripeaks/2", [DRAW], felt="blue"))
    before, storage.room = dict(storage.items), storage.size + 450
    with pytest.raises(InputError, match="full"):
        take_in(storage, exported)
    assert storage.items == before


def test_a_backup_saved_again_by_an_editor_is_the_same(exported):
    resaved = json.dumps(json.loads(exported), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert read_backup(resaved) == read_backup(exported)


def test_an_export_holds_a_copy_of_what_cannot_be_read_and_still_imports():
    text = write_backup(saved_in(FakeStorage({"fairdeal.game.1": "{oops"})))
    assert json.loads(text)["unreadable"] == {"game.1": "{oops"}
    assert take_in(FakeStorage(), text) == Imported()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:200], "not JSON, or it is cut short"),
        (lambda _: '{"name": "something else"}', "no Fair Deal format version"),
        (lambda _: '{"v": 1}', "not a Fair Deal backup"),
        (lambda text: text.replace('"v": 3', '"v": 4'), "newer version"),
        (lambda text: text.replace(",tripeaks,", ",<img>,"), "Result 1 is damaged"),
        (lambda text: text.replace('"999"', '"99A1"'), "Unfinished game 1 is damaged"),
        (lambda text: text.replace('"cursor": 2', '"cursor": -2'), "“cursor”"),
        (lambda text: text.replace('"cursor": 2', '"cursor": 9'), "a move that it does not have"),
        (lambda text: text.replace('"999"', f'"{"9" * 10**6}"'), "too many moves"),
        (lambda text: text.replace('"sittings": "', '"sittings": "?'), "“sittings”"),
        (lambda text: text.replace('"closed": "', '"closed": "?'), "“closed”"),
        (lambda text: text.replace('"to_beat": {', '"to_beat": {"v": "1"'), "“to_beat”"),
        (lambda text: text.replace('"dark"', "7"), "“theme”"),
        (lambda text: text + " " * SIZE_LIMIT, "over 10 MB"),
    ],
)
def test_a_wrong_or_broken_file_is_refused_with_the_cause(exported, spoil, cause):
    with pytest.raises(InputError, match=cause):
        read_backup(spoil(exported))
