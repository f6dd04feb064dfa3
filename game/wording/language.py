"""`game.phrase`, rendered at once, for the callers that still take a string."""

from collections.abc import Iterable

from ..phrase import Phrase


def say(sentence: str, /, **blanks: object) -> str:
    return str(Phrase(sentence, blanks))


def say_count(singular: str, plural: str, count: int, /, **blanks: object) -> str:
    """The count also fills the blank `{count}`."""
    return str(Phrase(singular, {"count": count, **blanks}, plural))


def with_commas(labels: Iterable[str]) -> str:
    return say(", ").join(labels)
