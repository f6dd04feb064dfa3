"""A count with its noun, for the page."""


def count_of(number: int, noun: str) -> str:
    """`1 card`, `3 cards`, `1,200 moves`."""
    return f"{number:,} {noun if number == 1 else f'{noun}s'}"
