"""A tiny game of which no shared code knows: two decks, no stock, and four cells that are alike.

The cards lie in thirteen piles of eight, each with its top card face up. A top card may go to an
empty cell. Two free cards of one rank leave together. Three pairs win.
"""

import re
import sys
from itertools import combinations
from typing import NamedTuple

from game.advice import Advice
from game.cards import DECK, DealtCard
from game.catalog import register
from game.diagram import Diagram
from game.errors import IllegalMoveError
from game.family import Family, Scheme
from game.moves import LETTERS, Move, removal
from game.rules import Columns, Game, Shape
from game.shuffle import shuffled
from web.scene import Arrangement, Box, Slot, Sprite, Tabletop

CELL = "C"
CARDS = {letter: card for card, letter in LETTERS.items()}


class Position(NamedTuple):
    piles: tuple
    cells: tuple = (None,) * 4

    @property
    def tops(self):
        return [pile[-1] for pile in self.piles if pile]


class ByDealtPlace:
    """A face does not say which card is meant, so each letter has its dealt place behind it."""

    def encode(self, moves):
        return "".join(
            "".join(f"{LETTERS[card.face]}{card.place:03}" for card in move.cards).ljust(8, "0")
            for move in moves
        )

    def decode(self, codes):
        moves = []
        for code in re.findall(".{8}", codes):
            found = re.findall(r"(\D)(\d{3})", code)
            cards = [DealtCard(*CARDS[letter], int(place)) for letter, place in found]
            moves.append(removal(*cards) if len(cards) == 2 else Move(cards[0], CELL))
        return moves


class Pairs(Game):
    family = name = "pairs"
    title, variant, options, is_open, schemes = "Pairs", "", (), False, ("tens",)
    suits_matter = True
    deck = DECK * 2
    shape = Shape(Columns("piles", (8,) * 13), cells=4)
    notation = ByDealtPlace()

    @classmethod
    def load(cls, _module):
        """This one file stands for a game's folder."""
        return sys.modules[__name__]

    def shuffle(self, number):
        return shuffled(self.deck, number)

    def start(self, layout):
        return Position(tuple(layout[pile.start : pile.stop] for pile in self.shape.piles))

    def position_in(self, diagram):
        return Position(diagram.table, diagram.cells)

    def diagram_of(self, position):
        face_down = tuple(max(len(pile) - 1, 0) for pile in position.piles)
        return Diagram(position.piles, face_down, cells=position.cells)

    def legal_moves(self, position):
        if self.is_won(position):
            return []
        pairs = combinations(sorted(self.showing(position)), 2)
        moves = [Move(one, other) for one, other in pairs if one.rank == other.rank]
        if None in position.cells:
            moves += (Move(card, CELL) for card in position.tops)
        return moves

    def play(self, position, move):
        if move not in self.legal_moves(position):
            raise IllegalMoveError("Those are not a pair.")
        piles = tuple(tuple(card for card in pile if card not in move) for pile in position.piles)
        cells = [None if card in move else card for card in position.cells]
        if move.to == CELL:
            cells[cells.index(None)] = move.card
        return Position(piles, tuple(cells))

    def is_won(self, position):
        return not self.cards_left(position)

    def cards_left(self, position):
        on_table = sum(map(len, position.piles)) + sum(map(bool, position.cells))
        return on_table - (len(self.deck) - 6)

    def showing(self, position):
        return [*position.tops, *filter(None, position.cells)]

    def relabel(self, position, replace):
        return position._replace(piles=tuple(tuple(map(replace, pile)) for pile in position.piles))

    def tally(self, so_far, before, move, after):
        return so_far if move.to == CELL else so_far._replace(points=so_far.points + 10)

    def score(self, scheme, tally, position, seconds):
        return tally.points


def arrange(_game, position, _tally, room):
    boxes = [Box(0.1 + index % 5 * 1.1, 0.1 + index // 5 * 1.5) for index in range(20)]
    sprites, slots = [], []
    for index, pile in enumerate(position.piles):
        for depth, card in enumerate(pile, 1):
            face = ("large", card.name, True) if depth == len(pile) else ()
            sprites.append(Sprite(card, f"pile {index}", boxes[index], depth, *face))
    for box, card in zip(boxes[16:], position.cells, strict=True):
        slots.append(Slot(CELL, box, box, "Cell", is_exposed=not card))
        if card:
            sprites.append(Sprite(card, CELL, box, 1, "large", card.name, True))
    return Arrangement(min(room.width / 5.6, room.height / 6.1), sprites, slots)


def tell_move(move):
    if move.to == CELL:
        return f"Put the {move.card.name} in a cell."
    return f"Paired the {move.card.name} and the {move.to.name}."


def dead_end(_view):
    """The part of a solver that the page asks unbidden. With no move left, the rules say lost."""
    yield
    return False


def choose(view):
    return next(iter(view.game.legal_moves(view.position)), None)


def advise(view):
    """A finished game is rated unbidden too. That takes a hint, a simple player and a judge."""
    yield
    return Advice(
        tuple(view.game.legal_moves(view.position)[:1]), "Take a pair", "Any pair will do."
    )


class EvenChances:
    def chance(self, *_):
        yield
        return 0.5

    chance_after = chance


JUDGE = EvenChances()
RULE_SETS = (Pairs(),)
FAMILY = Family(rule_sets=RULE_SETS, schemes=(Scheme("tens", "Ten a pair"),), shows_score=True)
TABLETOP = Tabletop(
    tip="Tap two cards of one rank.",
    reading_order="Pile by pile.",
    arrange=arrange,
    best_move=lambda *_: None,
    name_move=lambda move: " and ".join(card.label for card in move.cards),
    tell_move=tell_move,
    why_lost=lambda _: "No two cards match.",
)


def install():
    register(FAMILY)
    sys.modules["web.games.pairs.tabletop"] = sys.modules[__name__]
