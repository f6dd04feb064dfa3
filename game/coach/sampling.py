"""For a judge that compares two plans over the same guesses at the unseen cards."""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random

from ..cards import Card, Cards
from .judge import Look


def guessed_orders(unseen: Cards) -> Iterator[list[Card]]:
    """Without end. Each place gets every card in turn, which evens out the luck of the next."""
    cards, chance = list(unseen), Random(len(unseen))
    while True:
        chance.shuffle(cards)
        offsets = chance.sample(range(len(cards)), len(cards))
        for turn in range(len(cards)):
            yield [cards[(offset + turn) % len(cards)] for offset in offsets]


def look_of(better: Sequence[float], gaps: Sequence[float]) -> Look:
    """From the first plan's chance on each guess, and its lead over the second."""
    count = len(gaps)
    chance, gap = sum(better) / count, sum(gaps) / count
    error = sqrt(sum((each - gap) ** 2 for each in gaps) / (count - 1) / count)
    return Look(chance, chance - gap, error)
