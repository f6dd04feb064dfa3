"""The cards of a board that could leave next with one of the talon.

An inside pair can be made at any later time just as well, so the search puts it off until it wants
a card that the pair covers. That loses no win, and saves trying the pair at every moment.
"""

from collections import defaultdict
from typing import NamedTuple

from ....cards import KING
from ..boards import CLEARED, NUMBER, UNIT, Board, Boards

InsidePairs = tuple[tuple[int, int], ...]
"""The places of each, in the order in which they leave."""


class Target(NamedTuple):
    rest: Board
    number: int
    """That of `rest`."""
    relief: int
    """By how much its inside pairs lower the need."""
    first: InsidePairs
    place: int


class Targets(NamedTuple):
    by_rank: list[tuple[int, list[Target]]]
    """By the rank that the talon must give."""
    finish: InsidePairs | None
    """Those that clear the board with no help from the talon, if any do."""


def targets(boards: Boards, start: Board) -> Targets:
    by_rank = defaultdict[int, list[Target]](list)
    paths: dict[Board, InsidePairs] = {start: ()}
    # For each board, the places that were uncovered a pair earlier.
    earlier, waiting = {start: 0}, [(start, 0)]
    for board, relief in waiting:
        singles, pairs = boards.exits(board)
        in_play = 0
        for place, rest in singles:
            in_play |= 1 << place
            if not earlier[board] >> place & 1:
                target = Target(rest, NUMBER[rest], relief, paths[board], place)
                by_rank[KING - boards.ranks[place]].append(target)
        for place, other, rest in pairs:
            if rest not in paths:
                paths[rest] = (*paths[board], (place, other))
                waiting.append((rest, relief + UNIT[boards.ranks[place]]))
            earlier[rest] = earlier.get(rest, 0) | in_play
    return Targets(list(by_rank.items()), paths.get(CLEARED))
