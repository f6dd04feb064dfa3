"""A tiny third game, of which no shared code knows: no stock, and its moves are pairs.

The cards lie in thirteen piles of four, each with its top card face up. Two top cards of one rank
leave together. Three pairs win.
"""

import sys
from itertools import combinations, permutations

from game.cards import DECK
from game.catalog import register
from game.errors import IllegalMoveError
from game.family import Family, Scheme
from game.moves import LETTERS, Move, Notation, removal
from game.rules import Game
from web.games import LAYOUTS
from web.scene import Arrangement, Box, Sprite, TableLayout

CODES = {
    LETTERS[one] + LETTERS[other]: removal(one, other)
    for one, other in permutations(DECK, 2)
    if one.rank == other.rank
}


class Pairs(Game):
    family = name = "pairs"
    title, variant, options, is_open, schemes = "Pairs", "", (), False, ("tens",)
    shape = {"piles": (4,) * 13}  # noqa: RUF012
    notation = Notation(CODES, examples=("7H+7S",))

    @classmethod
    def load(cls, _module):
        """This one file stands for a game's folder."""
        return sys.modules[__name__]

    def start(self, layout):
        return tuple(layout[at : at + 4] for at in range(0, len(DECK), 4))

    def legal_moves(self, position):
        pairs = () if self.is_won(position) else combinations(sorted(self.showing(position)), 2)
        return [Move(one, other) for one, other in pairs if one.rank == other.rank]

    def play(self, position, move):
        if move not in self.legal_moves(position):
            raise IllegalMoveError("Those are not a pair.")
        return tuple(tuple(card for card in pile if card not in move) for pile in position)

    def is_won(self, position):
        return not self.cards_left(position)

    def cards_left(self, position):
        return sum(map(len, position)) - (len(DECK) - 6)

    def showing(self, position):
        return [pile[-1] for pile in position if pile]

    def relabel(self, position, replace):
        return tuple(tuple(map(replace, pile)) for pile in position)

    def tally(self, so_far, before, move, after):
        return so_far._replace(points=so_far.points + 10)

    def score(self, scheme, tally, position, seconds):
        return tally.points


def arrange(_game, position, _tally, room):
    sprites = []
    for index, pile in enumerate(position):
        box = Box(0.1 + index % 5 * 1.1, 0.1 + index // 5 * 1.5)
        for depth, card in enumerate(pile, 1):
            face = ("large", card.name, True) if depth == len(pile) else ()
            sprites.append(Sprite(card, f"pile {index}", box, depth, *face))
    return Arrangement(min(room.width / 5.6, room.height / 4.6), sprites)


def dead_end(_view):
    """The part of a solver that the page asks unbidden. With no move left, the rules say lost."""
    yield
    return False


RULE_SETS = (Pairs(),)
FAMILY = Family(rule_sets=RULE_SETS, schemes=(Scheme("tens", "Ten a pair"),), shows_score=True)
LAYOUT = TableLayout(
    family="pairs",
    tip="Tap two cards of one rank.",
    reading_order="Pile by pile.",
    arrange=arrange,
    best_move=lambda *_: None,
    name_move=lambda move: f"{move.card.label} and {move.to.label}",
    tell_move=lambda move: f"Paired the {move.card.name} and the {move.to.name}.",
    why_lost=lambda _: "No two cards match.",
)


def install():
    register(FAMILY)
    LAYOUTS["pairs"] = LAYOUT
