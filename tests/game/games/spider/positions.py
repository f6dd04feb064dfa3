"""Tables for the tests of Spider. They need not hold a whole deck."""

import random

from game.cards import ACE, HEARTS, KING, RANKS, SPADES, UNSEEN, Card, parse_card
from game.catalog import find_game
from game.games.spider.rules import Column, SpiderPosition
from game.view import View

GAME = find_game("spider-2suit")
BLOCKED = "KD"
"""A column that cannot move, and takes only a queen."""


def cards(text):
    """`9S-6S` is a run, and `??` a card that is unseen."""
    found = []
    for word in text.split():
        first, _, last = word.partition("-")
        if word == "??":
            found.append(UNSEEN)
            continue
        card = parse_card(first)
        low = RANKS.index((last or first)[0]) + 1
        found += (Card(rank, card.suit) for rank in range(card.rank, low - 1, -1))
    return tuple(found)


def table(*columns, rest=BLOCKED, stock="", finished=0):
    """Columns read `down cards | up cards`, and those not given read `rest`."""
    parts = (text.rpartition("|") for text in (*columns, *[rest] * (10 - len(columns))))
    built = tuple(Column(cards(down), cards(up)) for down, _, up in parts)
    return SpiderPosition(built, cards(stock), (cards("KS-AS")[::-1],) * finished)


def view_of(position):
    return View(GAME, position, (), position, ())


def tangle(seed):
    """Long sequences of mixed suits, with kings, aces and empty columns: much to carry."""
    chance = random.Random(seed)

    def column():
        up, suit = [], SPADES
        for _ in range(chance.choice((0, 1, 1, 1, 1, 2, 2, 2))):
            high = chance.choice((KING, chance.randint(ACE, KING)))
            low = chance.choice((ACE, chance.randint(ACE, high), chance.randint(ACE, high)))
            for rank in range(high, low - 1, -1):
                if chance.random() < 0.15:
                    suit = SPADES + HEARTS - suit
                up.append(Card(rank, suit))
        down = chance.choice(((), (UNSEEN,), cards("5H 4H"))) if up else ()
        made = Column(down, tuple(up))
        return column() if len(made.run) == KING else made

    return SpiderPosition(tuple(column() for _ in range(10)), ())


def endgame(seed):
    """Five columns of close ranks, beside five that can never be cleared."""
    chance = random.Random(seed)

    def some():
        return " ".join(chance.choice("456789") + chance.choice("SH") for _ in range(2))

    return table(*(f"AC AC {some()[:2]} | {some()}" for _ in range(5)), rest="AD AD")
