import json

import pytest

from game.errors import InputError
from game.moves import DRAW
from game.results.rating import result_key
from game.results.result import LOST
from tests.games import winning_line
from tests.results import result
from tests.storage import FakeStorage, export, played, read_backup, saved_in, stored, tab, take_in
from web.play.first_game import opening
from web.saves.backup import write_backup
from web.saves.logs import CHUNK_SIZE, ResultsLog
from web.saves.ratings_log import RatingsLog

WIN = winning_line("tripeaks/1")


def test_a_full_storage_is_said_and_made_good_once_there_is_room():
    storage = FakeStorage()
    storage.room = 0
    runner = tab(storage, "tripeaks/1", WIN)
    store = runner.saved.store
    assert str(store.trouble) == (
        "This browser’s storage is full. Not being saved: your game, your results."
    )
    assert len(read_backup(write_backup(runner.saved)).results) == 1
    storage.room = float("inf")
    runner.undo()
    assert (str(store.trouble), len(saved_in(storage).log.results())) == ("", 1)


def rated_history(games):
    results = [result(index) for index in range(100, 100 + games)]
    ratings = [f"{result_key(one)},71,38,12,turn-up:30,look-ahead:2" for one in results]
    chunks = ResultsLog.in_chunks(results) | RatingsLog.in_chunks(ratings)
    return FakeStorage({f"fairdeal.{key}": text for key, text in chunks.items()}), results


def test_a_full_storage_sheds_its_caches_and_then_its_oldest_ratings():
    storage, results = rated_history(3 * CHUNK_SIZE)
    storage.items["fairdeal.scene"] = "x" * 1_000
    storage.room = storage.size
    runner = tab(storage, "tripeaks/1", WIN[:1])
    assert "fairdeal.scene" not in storage.items
    assert len(runner.saved.ratings.games()) == len(results)

    storage.room = storage.size
    assert str(played(runner, WIN[1:]).saved.store.trouble) == ""
    saved = saved_in(storage)
    assert set(saved.ratings.games()) == set(map(result_key, results[CHUNK_SIZE:]))
    assert saved.log.results()[:-1] == results
    assert saved.log.results()[-1].id == runner.in_hand.id


def test_a_full_storage_never_sheds_a_result_or_a_game():
    storage, results = rated_history(CHUNK_SIZE)
    tab(storage, "tripeaks/2", [DRAW])
    storage.room = 0
    assert "storage is full" in str(tab(storage, "tripeaks/1", WIN).saved.store.trouble)
    saved = saved_in(storage)
    assert (saved.log.results(), saved.games.unfinished.count()) == (results, 1)


def test_an_import_with_no_room_for_all_its_ratings_brings_all_its_results():
    there, results = rated_history(3 * CHUNK_SIZE)
    here = FakeStorage()
    here.room = there.size - 100
    assert take_in(here, export(there)).results == len(results)
    assert set(saved_in(here).ratings.games()) == set(map(result_key, results[CHUNK_SIZE:]))


def test_an_import_that_cannot_fit_sheds_nothing():
    here, _ = rated_history(CHUNK_SIZE)
    before, here.room = dict(here.items), here.size
    with pytest.raises(InputError, match="full"):
        take_in(here, export(rated_history(5 * CHUNK_SIZE)[0]))
    assert here.items == before


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-3], "cannot be read"),
        (lambda _: "[]", "cannot be read"),
        (lambda _: "", "cannot be read"),
        (lambda text: json.dumps(dict.fromkeys(json.loads(text), 1) | {"x": 1}), "cannot be read"),
        (lambda text: text.replace('"v":3', '"v":99'), "newer version"),
    ],
)
def test_what_cannot_be_read_is_kept_and_the_game_plays_on(spoil, cause):
    storage = FakeStorage(stored("tripeaks/1", WIN, theme="dark"))
    tab(storage, "tripeaks/2", [DRAW])
    spoilt = {key: spoil(text) for key, text in storage.items.items()}
    storage.items.update(spoilt)

    assert opening(saved_in(storage), "", reloaded=True).in_hand.session.cursor == 0
    tab(storage, "tripeaks/2", [DRAW])
    runner = tab(storage, "tripeaks/1", WIN)
    runner.saved.settings.update({"felt": "blue"})
    runner.saved.settings.update({"back": "red"})
    runner.saved.tidy()
    assert len(runner.saved.log.results()) == 1
    runner.saved.reset_statistics()

    assert spoilt.items() <= storage.items.items()
    assert cause in str(runner.saved.store.trouble)
    assert "your settings" in str(runner.saved.store.trouble)
    assert runner.saved.settings["felt"] == "blue"
    assert tab(storage, "tripeaks/2").session.cursor == 1


def test_discarding_the_unreadable_lets_saving_go_on():
    storage = FakeStorage({"fairdeal.settings": "{", "someone.else": "{"})
    saved = saved_in(storage)
    saved.settings.update({"felt": "blue"})
    saved.store.discard_unreadable()
    assert (str(saved.store.trouble), saved_in(storage).settings["felt"]) == ("", "blue")
    assert storage.items["someone.else"] == "{"


def test_what_another_tab_has_mended_is_no_longer_unreadable_here():
    storage = FakeStorage({"fairdeal.settings": "{"})
    here, there = saved_in(storage), saved_in(storage)
    there.store.discard_unreadable()
    there.settings.update({"felt": "blue"})
    here.store.changed_elsewhere("settings")
    assert str(here.store.trouble) == ""
    here.store.discard_unreadable()
    assert saved_in(storage).settings["felt"] == "blue"


def test_a_save_whose_moves_are_not_legal_is_kept_too():
    items = stored("tripeaks/1", WIN[:2])
    spoilt = {key: text.replace('"moves":"CD"', '"moves":"DC"') for key, text in items.items()}
    (key,) = (key for key in items if spoilt[key] != items[key])
    storage = FakeStorage(spoilt)
    assert tab(storage, "tripeaks/1", [DRAW]).session.line == [DRAW]
    assert storage.items[key] == spoilt[key]


def test_settings_keep_what_another_tab_or_a_later_release_chose():
    storage = FakeStorage({"fairdeal.settings": '{"v":1,"felt":"tartan","hats":"on"}'})
    first, second = saved_in(storage), saved_in(storage)
    first.settings.update({"sound": "on"})
    second.settings.update({"theme": "dark"})
    assert second.settings["felt"] == "green"
    kept = {"v": 3, "felt": "tartan", "hats": "on", "sound": "on", "theme": "dark"}
    assert json.loads(storage.items["fairdeal.settings"]) == kept


def test_loose_results_are_gathered_into_a_chunk_and_none_is_lost_if_there_is_no_room():
    storage = FakeStorage()
    log, results = saved_in(storage).log, [result(index) for index in range(CHUNK_SIZE)]
    for one in results:
        log.add(one)
    storage.room = storage.size
    log.compact()
    assert (len(storage.items), saved_in(storage).log.results()) == (CHUNK_SIZE, results)
    storage.room = float("inf")
    log.compact()
    assert (len(storage.items), saved_in(storage).log.results()) == (1, results)


def test_20_000_games_fit_in_2_million_characters():
    wordy = {"rules": "klondike-draw3-3pass-open", "deal": "999999999999", "scheme": "standard"}
    large = {"seconds": 9999, "moves": 9999, "score": 23000}
    results = [result(index, LOST, **wordy, **large) for index in range(20_000)]
    storage = FakeStorage(
        {f"fairdeal.{key}": text for key, text in ResultsLog.in_chunks(results).items()}
    )
    assert storage.size < 2_000_000
    assert saved_in(storage).log.results() == results


def test_a_20_digit_deal_keeps_its_result():
    storage, won = FakeStorage(), result(1, deal="9" * 20)
    saved_in(storage).log.add(won)
    assert saved_in(storage).log.results() == [won]
