"""Storage that may be full, blocked or damaged, made safe to rely on.

When it is full, what can be spared makes way. What still cannot be written is held in memory and
tried again. What cannot be read is never written over. Either way `trouble` says so.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import TypeVar

from game.errors import InputError
from game.phrase import NOTHING, Phrase, paragraph, say, with_commas
from web.signal import Signal
from web.storage_protocol import KeyValueStorage, StorageError

from .envelope import NewerVersionError

T = TypeVar("T")

PREFIX = "fairdeal."

_YOUR_GAME, _YOUR_RESULTS = say("your game"), say("your results")
_CONTENTS = {
    **dict.fromkeys(("game", "table", "aside", "shown", "companion"), _YOUR_GAME),
    **dict.fromkeys(("closing", "closings"), _YOUR_GAME),
    **dict.fromkeys(("result", "results", "recent", "rating", "ratings"), _YOUR_RESULTS),
    "to-beat": say("your friends’ results"),
    "awards": _YOUR_RESULTS,
    "puzzles": say("your puzzles"),
    "settings": say("your settings"),
}


class SafeStore:
    """Keys are given without `PREFIX`, as `kind` or `kind.id`."""

    def __init__(
        self, backend: KeyValueStorage, spare_keys: Callable[[], Iterable[str]] = tuple
    ) -> None:
        """`spare_keys` gives those that may go to make room, the least missed first."""
        self._backend, self._spare_keys = backend, spare_keys
        self.unsaved: dict[str, str] = {}
        self._is_full = False
        self.unreadable: dict[str, InputError] = {}
        self.trouble_changed: Signal[Phrase] = Signal()
        self._told = NOTHING

    def keys(self, kind: str) -> list[str]:
        stored: list[str] = []
        with suppress(StorageError):
            stored = self._backend.keys()
        start = f"{PREFIX}{kind}."
        found = {key.removeprefix(PREFIX) for key in stored if key.startswith(start)}
        return sorted(found.union(key for key in self.unsaved if key.startswith(f"{kind}.")))

    def stored_text(self, key: str) -> str | None:
        with suppress(StorageError):
            return self._backend.get(PREFIX + key)
        return None

    def text(self, key: str) -> str | None:
        return self.unsaved.get(key) or self.stored_text(key)

    def read(self, key: str, parse: Callable[[str], T]) -> T | None:
        text = self.text(key)
        try:
            return None if text is None else parse(text)
        except InputError as error:
            self.unreadable[key] = error
            self._tell()
            return None

    def read_all(self, kind: str, parse: Callable[[str], T]) -> dict[str, T]:
        keys = (key for key in self.keys(kind) if key not in self.unreadable)
        return {key: value for key in keys if (value := self.read(key, parse)) is not None}

    def write(self, key: str, text: str) -> bool:
        """Whether it reached the storage. A key that may hold something must be read first."""
        self.unsaved[key] = text
        if self._flush(key, shed={}):
            self.try_again()
        self._tell()
        return key not in self.unsaved

    def try_again(self) -> None:
        for waiting in list(self.unsaved):
            self._flush(waiting, shed={})
        self._tell()

    def write_all(self, texts: Mapping[str, str]) -> bool:
        """Whether all reached the storage. If not, none has, and nothing has made way."""
        unsaved, before = dict(self.unsaved), dict[str, str | None]()
        for key, text in texts.items():
            if key in self.unreadable:
                continue
            before.setdefault(key, self.stored_text(key))
            self.unsaved[key] = text
            if not self._flush(key, shed=before):
                self.unsaved = unsaved
                self._put_back(before)
                return False
        self._tell()
        return True

    def write_disposable(self, key: str, text: str) -> None:
        """For what can be worked out again, and so is not worth a warning."""
        try:
            self._backend.set(PREFIX + key, text)
        except StorageError:
            self.remove(key)  # none is better than an outdated one

    def remove(self, key: str) -> None:
        self.unsaved.pop(key, None)
        if key not in self.unreadable:
            with suppress(StorageError):
                self._backend.remove(PREFIX + key)
        self._tell()

    def changed_elsewhere(self, key: str) -> None:
        """Another tab wrote this key, so what is known of it here is out of date."""
        self.unsaved.pop(key, None)
        self.unreadable.pop(key, None)
        self._tell()

    def discard_unreadable(self) -> None:
        keys, self.unreadable = self.unreadable, {}
        for key in keys:
            waiting = self.unsaved.get(key)
            self.remove(key)
            if waiting:
                self.write(key, waiting)

    @property
    def trouble(self) -> Phrase:
        """What is not being saved and why, for the player; empty when all is well."""
        sentences = []
        if any(key not in self.unreadable for key in self.unsaved):
            sentences.append(
                say("This browser’s storage is full.")
                if self._is_full
                else say("This browser’s storage is blocked.")
            )
        if any(isinstance(error, NewerVersionError) for error in self.unreadable.values()):
            sentences.append(
                say("Some stored data is from a newer version, and is kept untouched.")
            )
        elif self.unreadable:
            sentences.append(say("Some stored data cannot be read, and is kept untouched."))
        if unsaved := sorted({_CONTENTS[key.partition(".")[0]] for key in self.unsaved}, key=str):
            sentences.append(say("Not being saved: {things}.", things=with_commas(unsaved)))
        return paragraph(sentences)

    def _flush(self, key: str, shed: dict[str, str | None]) -> bool:
        """Whatever makes way is noted in `shed`."""
        if key in self.unreadable:
            return False
        if self._set(key):
            return True
        for spare in self._spare_keys() if self._is_full else ():
            if spare != key and spare not in self.unreadable and (text := self.stored_text(spare)):
                shed.setdefault(spare, text)
                self._backend.remove(PREFIX + spare)
                if self._set(key):
                    return True
        return False

    def _set(self, key: str) -> bool:
        try:
            self._backend.set(PREFIX + key, self.unsaved[key])
        except StorageError as error:
            self._is_full = error.is_full
            return False
        del self.unsaved[key]
        return True

    def _put_back(self, before: Mapping[str, str | None]) -> None:
        """All are taken out first, so that there is room for what was there."""
        with suppress(StorageError):
            for key in before:
                self._backend.remove(PREFIX + key)
        for key, text in before.items():
            if text is not None:
                with suppress(StorageError):
                    self._backend.set(PREFIX + key, text)

    def _tell(self) -> None:
        if (trouble := self.trouble) != self._told:
            self._told = trouble
            self.trouble_changed.send(trouble)
