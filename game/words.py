"""Numbers as they stand in a sentence."""

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def counted(number: int, noun: str) -> str:
    """`one card`, `three cards`, `17 cards`."""
    return f"{in_words(number)} {_plural(number, noun)}"


def count_of(number: int, noun: str) -> str:
    """`1 card`, `3 cards`, `1,200 moves`."""
    return f"{number:,} {_plural(number, noun)}"


def _plural(number: int, noun: str) -> str:
    return noun if number == 1 else f"{noun}s"
