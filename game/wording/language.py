"""The one door through which words reach a player.

Each call names a whole sentence or label, written out, with named blanks. So the texts can be
collected by `xgettext -ksay -ksay_count:1,2`, and a translation is free to reorder them.
"""

from collections.abc import Iterable
from typing import Protocol


class Translation(Protocol):
    """The part of `gettext.NullTranslations` that is used. Importing that would slow the start."""

    def gettext(self, message: str, /) -> str: ...
    def ngettext(self, singular: str, plural: str, count: int, /) -> str: ...


class English:
    def gettext(self, message: str, /) -> str:
        return message

    def ngettext(self, singular: str, plural: str, count: int, /) -> str:
        return singular if count == 1 else plural


translation: Translation = English()
"""To be replaced before any other module is imported, as some words are looked up only once."""


def say(sentence: str, /, **blanks: object) -> str:
    return translation.gettext(sentence).format(**blanks)


def say_count(singular: str, plural: str, count: int, /, **blanks: object) -> str:
    """The count also fills the blank `{count}`."""
    return translation.ngettext(singular, plural, count).format(count=count, **blanks)


def with_commas(labels: Iterable[str]) -> str:
    return say(", ").join(labels)
