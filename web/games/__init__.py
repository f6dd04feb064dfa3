"""Each game's `Tabletop`."""

from game.moves import Move
from game.phrase import Words, say
from game.rules import AnyGame
from web.scene import Tabletop

from .freecell.tabletop import FREECELL
from .golf.tabletop import GOLF
from .klondike.tabletop import KLONDIKE
from .pyramid.tabletop import PYRAMID
from .spider.tabletop import SPIDER
from .tripeaks.tabletop import TRIPEAKS

TABLETOPS = {one.family: one for one in (TRIPEAKS, KLONDIKE, GOLF, PYRAMID, FREECELL, SPIDER)}


def tabletop_of(game: AnyGame) -> Tabletop:
    return TABLETOPS[game.family]


def move_name(game: AnyGame, move: Move) -> Words:
    return tabletop_of(game).name_move(move) if move.card else say("draw")
