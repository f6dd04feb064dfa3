"""Small numbers as they stand in a sentence."""

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


def in_words(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else str(number)


def counted(number: int, noun: str) -> str:
    """`one card`, `three cards`, `17 cards`."""
    return f"{in_words(number)} {noun}{'s' * (number != 1)}"
