"""A stand-in for localStorage, and a tab that uses it without a browser."""

from game.jobs import complete
from tests.games import deal
from web.play.first_game import game_of_deal, opening
from web.play.game_runner import GameRunner
from web.saves.backup import merge, reading_backup, write_backup
from web.saves.saved_data import SavedData
from web.storage_protocol import StorageError


class FakeStorage:
    def __init__(self, items=()):
        self.items = dict(items)
        self.room = float("inf")

    @property
    def size(self):
        return sum(len(key) + len(text) for key, text in self.items.items())

    def get(self, key):
        return self.items.get(key)

    def set(self, key, text):
        before = len(key) + len(self.items[key]) if key in self.items else 0
        if self.room != float("inf") and self.size - before + len(key) + len(text) > self.room:
            raise StorageError(is_full=True)
        self.items[key] = text

    def remove(self, key):
        self.items.pop(key, None)

    def keys(self):
        return list(self.items)


def saved_in(storage, this_tab=None):
    return SavedData(storage, this_tab or FakeStorage())


def tab(storage, name, moves=(), this_tab=None):
    """A runner with this deal on the table, after these moves."""
    saved = saved_in(storage, this_tab)
    return _begun(saved, game_of_deal(saved, deal(name) if isinstance(name, str) else name), moves)


def visit(storage, address="", moves=(), this_tab=None, *, reloaded=False):
    """The same, for the game that the page opens on at this address."""
    saved = saved_in(storage, this_tab)
    return _begun(saved, opening(saved, address, reloaded=reloaded).in_hand, moves)


def _begun(saved, in_hand, moves):
    runner = GameRunner(saved, in_hand)
    runner.begin(in_hand)
    return played(runner, moves)


def played(runner, moves):
    for move in moves:
        runner.make([move])
    return runner


def endings(storage):
    return [result.ending for result in saved_in(storage).log.results()]


def lines(games):
    """The shortest first."""
    return sorted((record.to_line() for record in games.records()), key=len)


def read_backup(text):
    return complete(reading_backup(text))


def export(storage):
    return write_backup(saved_in(storage))


def take_in(storage, text):
    return merge(saved_in(storage), read_backup(text))


def stored(name, moves, **settings):
    """The items that playing these moves leaves in localStorage."""
    storage = FakeStorage()
    runner = tab(storage, name, moves)
    runner.saved.settings.update({key.replace("_", "-"): on for key, on in settings.items()})
    return storage.items
