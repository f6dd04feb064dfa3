"""A folder for each game. Its `tabletop` loads when the game first comes on the table."""

from importlib import import_module

from game.moves import Move
from game.phrase import Words, say
from game.rules import AnyGame
from web.scene import Tabletop


def tabletop_of(game: AnyGame) -> Tabletop:
    tabletop: Tabletop = import_module(f"{__name__}.{game.family}.tabletop").TABLETOP
    return tabletop


def move_name(game: AnyGame, move: Move) -> Words:
    return tabletop_of(game).name_move(move) if move.card else say("draw")
