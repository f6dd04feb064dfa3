"""FreeCell positions, written out."""

from dataclasses import replace

from game.cards import DECK, KING
from game.catalog import find_game
from game.games.freecell.rules import FreeCellPosition
from game.session import Session
from tests.games import cards, deal

GAME = find_game("freecell")

FULL_CELLS = "KC KD KH KS"
NOTHING_FITS = ("AC 2C 3C", "AD 2D 3D", "AH 2H 3H", "AS 2S 3S", "4C 5C", "4D 5D", "4H 5H", "4S 5S")
"""Only some of a deck: enough for the rules, but not for a search."""


def table(*columns, cells="", free=0, foundations=None):
    """Columns that are not given are empty. Each suit is up as far as its lowest card."""
    piles = tuple(map(cards, (*columns, *[""] * (8 - len(columns)))))
    held = (*cards(cells), *[None] * free)
    left = [card for pile in (*piles, cards(cells)) for card in pile]
    lowest = [min((c.rank for c in left if c.suit == suit), default=KING + 1) for suit in range(4)]
    return FreeCellPosition(piles, held, foundations or tuple(rank - 1 for rank in lowest))


def small_game(chance, ranks, columns, cells):
    """The highest ranks on fewer columns, which is tight enough to be lost often."""
    left = [card for card in DECK if card.rank > KING - ranks]
    chance.shuffle(left)
    piles = tuple(tuple(left[at::columns]) for at in range(columns))
    return FreeCellPosition(piles, (None,) * cells, (KING - ranks,) * 4)


def view_of(position):
    return replace(Session(deal("freecell/1")).view(), position=position, anchor=position)
