"""The two awards that the log of results cannot tell."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .envelope import checked, pack, unpack, wrong_field
from .safe_store import SafeStore

KEY = "awards"


class Awards(NamedTuple):
    days: frozenset[str] = frozenset()
    """The dates whose day was finished, of whichever dailies it was made up then."""
    goals: frozenset[str] = frozenset()
    """The dailies whose goal was reached by playing them again, such as `golf/12026122500`."""

    def joined(self, other: "Awards") -> "Awards":
        return Awards(self.days | other.days, self.goals | other.goals)

    def to_json(self) -> dict[str, list[str]]:
        return {"days": sorted(self.days), "goals": sorted(self.goals)}


def awards_from(fields: Mapping[str, Any]) -> Awards:
    lists = checked(fields, dict.fromkeys(Awards._fields, list))
    for name, items in lists.items():
        if not all(isinstance(item, str) for item in items):
            raise wrong_field(name)
    return Awards(*map(frozenset, lists.values()))


def read_awards(store: SafeStore) -> Awards:
    return store.read(KEY, lambda text: awards_from(unpack(text).fields)) or Awards()


def add_awards(store: SafeStore, new: Awards) -> None:
    kept = read_awards(store)
    if kept.joined(new) != kept:
        store.write(KEY, pack(kept.joined(new).to_json()))
