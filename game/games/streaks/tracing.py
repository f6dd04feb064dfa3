"""From a sweep that has reached the cleared board, back to the moves that lead there."""

from collections.abc import Sequence
from typing import NamedTuple

from ...cards import Card
from ...moves import DRAW, Move, Moves
from .boards import Boards, holds, numbering_of
from .rules import RANKS, StreakGame, StreakPosition


class Turn(NamedTuple):
    top: Card
    before: Boards
    after: Boards
    offers: list[tuple[int, Boards]]
    """Each rank and the boards offered to it, in order, if they were kept."""


def by_offers(game: StreakGame, position: StreakPosition, turns: Sequence[Turn]) -> Moves:
    """Follows the offers that led to each board."""
    numbering = numbering_of(game.tableau)
    cards = [(place, card) for place, card in enumerate(position.table) if card][::-1]
    of_rank = {rank: [each for each in cards if each[1].rank == rank] for rank in RANKS}
    board, backwards = numbering.cleared, []
    for top, before, _, offers in reversed(turns):
        wanted: Sequence[int] = () if holds(before, board) else RANKS
        for rank, boards in reversed(offers):
            for place, card in of_rank[rank] if rank in wanted else ():
                source = board - numbering.step[place]
                if holds(boards, source) and holds(numbering.uncovered[place], source):
                    board = source
                    backwards.append(Move(card))
                    begins_run = game.connects(card, top) and holds(before, board)
                    wanted = () if begins_run else game.takers[rank]
                    break
        backwards.append(DRAW)
    return tuple(reversed(backwards[:-1]))  # nobody turned the first turn's card


class _StreakBack(NamedTuple):
    """A streak's last cards, and the board before them: as its number, and as a mask."""

    moves: Moves
    board: int
    mask: int


def by_search(game: StreakGame, position: StreakPosition, turns: Sequence[Turn]) -> Moves:
    """Puts cards back, turn by turn, until the board is one with which that turn could begin."""
    streak = _StreakBack((), numbering_of(game.tableau).cleared, 0)
    line: Moves = ()
    for turn in reversed(turns):
        streak = streak._replace(moves=())
        if not holds(turn.before, streak.board):
            streak = _whole_streak(game, position, turn, streak)
        line = (DRAW, *streak.moves, *line)
    return line[1:]


def _whole_streak(
    game: StreakGame, position: StreakPosition, turn: Turn, end: _StreakBack
) -> _StreakBack:
    step, beneath = numbering_of(game.tableau).step, game.tableau.beneath
    waiting: list[tuple[_StreakBack, Sequence[int]]] = [(end, RANKS)]
    met = set()
    while True:  # The sweep has shown that there is one.
        (moves, board, mask), wanted = waiting.pop()
        for place, card in enumerate(position.table):
            if not card or card.rank not in wanted or mask >> place & 1:
                continue
            streak = _StreakBack((Move(card), *moves), board - step[place], mask | 1 << place)
            is_supported = all(mask >> below & 1 for below in beneath[place])
            if (
                is_supported
                and (streak.mask, card.rank) not in met
                and holds(turn.after, streak.board)
            ):
                if game.connects(card, turn.top) and holds(turn.before, streak.board):
                    return streak
                met.add((streak.mask, card.rank))
                waiting.append((streak, game.takers[card.rank]))
