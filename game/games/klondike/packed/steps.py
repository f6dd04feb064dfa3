"""From steps to moves and back: a step leaves out the draws, the hops and the choice of column.

A step is one byte: the index of a card to build, or that plus `HOME`, or `DRAW_UNSEEN`.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ....cards import UNSEEN, Card
from ....moves import DRAW, FOUNDATION, Move, Moves
from ..rules import COLUMNS, Klondike, KlondikePosition
from .cardsets import CARD_AT, INDEX, WIDTH

HOME = 64
DRAW_UNSEEN = WIDTH
"""Drawing until unseen cards show, which is a step of its own."""


class PlayedMove(NamedTuple):
    """One of the moves that make some steps."""

    before: KlondikePosition
    move: Move
    after: KlondikePosition
    step: int
    """How many of the steps were done before it."""

    @property
    def turns_up(self) -> bool:
        return self.after.face_down < self.before.face_down


def play_steps(game: Klondike, position: KlondikePosition, steps: bytes) -> Iterator[PlayedMove]:
    for done, step in enumerate(steps):
        card, later = None if step == DRAW_UNSEEN else CARD_AT[step % HOME], steps[done + 1 :]
        while True:
            move = _towards(position, card, step >= HOME, later)
            before, position = position, game.play(position, move)
            yield PlayedMove(before, move, position, done)
            if move.card == card and (card or UNSEEN in position.waste[position.unread :]):
                break


def moves_of(game: Klondike, position: KlondikePosition, steps: bytes) -> Moves:
    return tuple(played.move for played in play_steps(game, position, steps))


def steps_of(game: Klondike, position: KlondikePosition, line: Moves) -> bytes:
    """For a line that draws no unseen card."""
    steps = bytearray()
    for move in line:
        if move.card and not is_hop(position, move):
            steps.append(INDEX[move.card] + HOME * (move.to == FOUNDATION))
        position = game.play(position, move)
    return bytes(steps)


def is_hop(position: KlondikePosition, move: Move) -> bool:
    return move.card is not None and move.to != FOUNDATION and position.is_hop(move.card)


def target_of(position: KlondikePosition, move: Move) -> Card | None:
    """The card in a column that a move lands on."""
    run = position.columns[COLUMNS.index(move.to)].up if move.to in COLUMNS else ()
    return run[-1] if run else None


def _towards(position: KlondikePosition, card: Card | None, goes_home: bool, later: bytes) -> Move:
    """The move that makes a step, or else one that prepares it."""
    if card is None or card in position.stock or card in position.waste[:-1]:
        return DRAW
    if not goes_home:
        return _build(position, card, later)
    if (index := position.column_of(card)) is not None:
        run = position.columns[index].up
        if card != run[-1]:
            return _build(position, run[run.index(card) + 1], later)
    return Move(card, FOUNDATION)


def _build(position: KlondikePosition, card: Card, later: bytes) -> Move:
    """Of two parents, covers the one that will go home later. That saves a hop."""

    def stay(index: int) -> tuple[int, int]:
        if not (run := position.columns[index].up):
            return 0, 0
        leaves_at = later.find(HOME + INDEX[run[-1]])
        return len(later) if leaves_at < 0 else leaves_at, -position.foundations[run[-1].suit]

    takers = [index for index, column in enumerate(position.columns) if column.accepts(card)]
    return Move(card, COLUMNS[max(takers, key=stay)])
