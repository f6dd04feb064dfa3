"""Counts as they stand in a sentence: in words up to twelve, and in digits from there."""

from .language import say


def spelled(number: int) -> str:
    words = (
        *(say("one"), say("two"), say("three"), say("four"), say("five"), say("six")),
        *(say("seven"), say("eight"), say("nine"), say("ten"), say("eleven"), say("twelve")),
    )
    return _word_or_digits(number, words)


def spelled_first(number: int) -> str:
    """As a sentence's first word."""
    words = (
        *(say("One"), say("Two"), say("Three"), say("Four"), say("Five"), say("Six")),
        *(say("Seven"), say("Eight"), say("Nine"), say("Ten"), say("Eleven"), say("Twelve")),
    )
    return _word_or_digits(number, words)


def _word_or_digits(number: int, words: tuple[str, ...]) -> str:
    return words[number - 1] if 1 <= number <= len(words) else str(number)
