"""A stand-in for localStorage, and a tab that uses it without a browser."""

from game.session import Session
from tests.games import deal
from web.play import Play
from web.referee import Referee, play_of
from web.saves.shelf import Shelf
from web.saves.store import StorageError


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
            raise StorageError("full")
        self.items[key] = text

    def remove(self, key):
        self.items.pop(key, None)

    def keys(self):
        return list(self.items)


def tab(storage, name, moves=()):
    """A referee with this deal on the table, after these moves."""
    shelf = Shelf(storage)
    referee = Referee(shelf, Play(Session(deal(name))))
    referee.begin(play_of(shelf, deal(name)))
    for move in moves:
        referee.make([move])
    return referee


def stored(name, moves, **settings):
    """The items that playing these moves leaves in localStorage."""
    storage = FakeStorage()
    referee = tab(storage, name, moves)
    referee.shelf.settings.update({key.replace("_", "-"): on for key, on in settings.items()})
    return storage.items
