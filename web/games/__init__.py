"""Each game's `TableLayout`."""

from game.moves import Move
from game.phrase import Words, say
from game.rules import AnyGame
from web.scene import TableLayout

from .golf.layout import GOLF
from .klondike.layout import KLONDIKE
from .pyramid.layout import PYRAMID
from .tripeaks.layout import TRIPEAKS

LAYOUTS = {layout.family: layout for layout in (TRIPEAKS, KLONDIKE, GOLF, PYRAMID)}


def layout_for(game: AnyGame) -> TableLayout:
    return LAYOUTS[game.family]


def move_name(game: AnyGame, move: Move) -> Words:
    return layout_for(game).name_move(move) if move.card else say("turn the stock")
