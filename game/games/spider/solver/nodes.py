"""What both searches queue: tables with a cost, which says how far each looks from a win."""

from math import inf
from operator import attrgetter
from typing import Any

from ....cards import KING
from ....jobs import Job
from ....moves import DRAW, Move, Moves
from ..rules import Spider, SpiderPosition
from ..steps import RANK, Pile, Step, Table, moves_of

_CARD = 180
_HIDDEN, _ANY_HIDDEN = 420, 120
_JOINT = 300
"""A card on a parent of another suit."""
_BREAK, _BREAK_OVER_HIDDEN = 260, 340
"""A card that is not on a parent."""
_KING_IN_THE_WAY = 100
_GAP = -600
_RUN_SQUARED, _LAST_RUN = -12, -20

STEP, MOVE = 30, 20
"""What a line pays for each, so that the shorter of two is preferred."""

_SLICE = 32


class ScoredPile(Pile):
    __slots__ = ("cost", "record")

    def __init__(self, cards: bytes) -> None:
        Pile.__init__(self, cards)
        self.record = inf
        """The lowest cost of a table in which a search has made this pile."""
        if not cards:
            self.cost = _GAP
            return
        hidden = self.hidden
        cost = _CARD * len(cards)
        run, under = 1, cards[hidden]
        if hidden:
            cost += _ANY_HIDDEN + _HIDDEN * hidden + _KING_IN_THE_WAY * (under & RANK == KING)
        for card in cards[hidden + 1 :]:
            if card + 1 == under:
                run += 1
            else:
                cost += _RUN_SQUARED * run * run
                run = 1
                if (card & RANK) + 1 == under & RANK:
                    cost += _JOINT
                else:
                    cost += _BREAK_OVER_HIDDEN if hidden else _BREAK
                    cost += _KING_IN_THE_WAY * (card & RANK == KING)
            under = card
        self.cost = cost + _RUN_SQUARED * run * run + _LAST_RUN * run


ScoredTable = Table[ScoredPile]

Node = tuple[int, int, Any, Step[ScoredPile] | None, ScoredTable]
"""Its cost, a serial number, its parent node or None, and its step with the table before that.
Without a step, it is the start or a draw, and has its own table."""

_cost, _top = attrgetter("cost"), attrgetter("top")


def cost_of(table: ScoredTable) -> int:
    return sum(map(_cost, table))


def is_clear(table: ScoredTable) -> bool:
    return not any(map(_top, table))


def steps_to(node: Node) -> list[Step[ScoredPile] | None]:
    """None is a draw."""
    steps = []
    while parent := node[2]:
        steps.append(node[3])
        node = parent
    return steps[::-1]


def line_to(node: Node, game: Spider, start: SpiderPosition) -> Job[Moves]:
    position, line = start, list[Move]()
    for count, step in enumerate(steps_to(node), 1):
        moves = moves_of(position, step) if step else (DRAW,)
        position = game.replay(position, moves)
        line += moves
        if count % _SLICE == 0:
            yield None
    yield None
    return tuple(line)
