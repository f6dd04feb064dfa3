"""Between steps and real moves: puts the draws and the hops in, or takes them out."""

from ...cards import Card
from ...moves import DRAW, Move, Moves
from ..position import COLUMNS, FOUNDATION, Position
from ..rules import Klondike
from .bits import CARD, INDEX
from .table import UP


def spelled(game: Klondike, position: Position, steps: bytes) -> Moves:
    line: list[Move] = []
    for at, step in enumerate(steps):
        card, later = CARD[step % UP], steps[at + 1 :]
        while True:
            move = _next_move(position, card, step >= UP, later)
            position = game.play(position, move)
            line.append(move)
            if move.card == card:
                break
    return tuple(line)


def _next_move(position: Position, card: Card, goes_up: bool, later: bytes) -> Move:
    """The move that makes the step, or else one that prepares it."""
    if card in position.stock or card in position.waste[:-1]:
        return DRAW
    if not goes_up:
        return _build(position, card, later)
    if (index := position.column_of(card)) is not None:
        run = position.columns[index].up
        if covers := run[run.index(card) + 1 :]:
            return _build(position, covers[0], later)
    return Move(card, FOUNDATION)


def _build(position: Position, card: Card, later: bytes) -> Move:
    """Of two twins to build on, takes the one that stays longer. That saves a hop."""

    def stay(index: int) -> int:
        run = position.columns[index].up
        return later.find(UP + INDEX[run[-1]]) if run else 0

    open_to = [index for index, column in enumerate(position.columns) if column.accepts(card)]
    return Move(card, COLUMNS[max(open_to, key=stay)])


def steps_of(game: Klondike, position: Position, line: Moves) -> bytes:
    steps = bytearray()
    for move in line:
        if move.card and move.to == FOUNDATION:
            steps.append(UP + INDEX[move.card])
        elif move.card and not position.is_hop(move.card):
            steps.append(INDEX[move.card])
        position = game.play(position, move)
    return bytes(steps)
