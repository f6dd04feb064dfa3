"""The numbers of winnable deals that were found ahead of need, and of the spare ones dealt."""

import random
from collections.abc import Callable, Sequence

from game.dealer import LAST_RANDOM_NUMBER
from game.errors import InputError
from web.saves.envelope import pack, unpack
from web.saves.safe_store import SafeStore

KEY = "ready"
_SPARES_DEALT = "spares"


class ReadyDeals:
    """A few for each name. They are disposable, and held in memory where they cannot be kept."""

    def __init__(self, store: SafeStore) -> None:
        self._store = store
        self._lists: dict[str, list[int]] = {}

    def count(self, name: str) -> int:
        return len(self._list(name))

    def take(self, name: str) -> int | None:
        numbers = self._list(name)
        number = numbers.pop(0) if numbers else None
        self._save()
        return number

    def keep(self, name: str, number: int) -> None:
        self._list(name).append(number)
        self._save()

    def take_spare(self, spares: Sequence[int], was_played: Callable[[int], bool]) -> int | None:
        """One that this player has not met. Games that came with an import are only in the log."""
        fresh = list(set(spares).difference(self._list(_SPARES_DEALT)))
        random.shuffle(fresh)
        number = next((number for number in fresh if not was_played(number)), None)
        if number:
            self.keep(_SPARES_DEALT, number)
        return number

    def _list(self, name: str) -> list[int]:
        """Read anew each time, since another tab may have used a deal up."""
        try:
            stored = unpack(self._store.text(KEY) or "").fields
        except InputError:
            return self._lists.setdefault(name, [])
        self._lists = {key: _numbers(value) for key, value in stored.items()}
        return self._lists.setdefault(name, [])

    def _save(self) -> None:
        self._store.write_disposable(KEY, pack({k: v for k, v in self._lists.items() if v}))


def _numbers(value: object) -> list[int]:
    values = value if isinstance(value, list) else [value]
    return [one for one in values if type(one) is int and 1 <= one <= LAST_RANDOM_NUMBER]
