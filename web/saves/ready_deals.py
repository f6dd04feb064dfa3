"""The numbers of winnable deals that were found ahead of need."""

from game.dealer import LAST_RANDOM_NUMBER
from game.errors import InputError

from .envelope import pack, unpack
from .safe_store import SafeStore

KEY = "ready"


class ReadyDeals:
    """One for each name. They are disposable, and are held in memory where they cannot be kept."""

    def __init__(self, store: SafeStore) -> None:
        self._store = store
        self._numbers: dict[str, int] = {}

    def has(self, name: str) -> bool:
        return name in self._load()

    def take(self, name: str) -> int | None:
        number = self._load().pop(name, None)
        self._save()
        return number

    def keep(self, name: str, number: int) -> None:
        self._load()[name] = number
        self._save()

    def _load(self) -> dict[str, int]:
        """Anew each time, since another tab may have used a deal up."""
        try:
            stored = unpack(self._store.text(KEY) or "").fields.items()
        except InputError:
            return self._numbers
        is_valid = range(1, LAST_RANDOM_NUMBER + 1).__contains__
        self._numbers = {name: n for name, n in stored if type(n) is int and is_valid(n)}
        return self._numbers

    def _save(self) -> None:
        self._store.write_disposable(KEY, pack(self._numbers))
