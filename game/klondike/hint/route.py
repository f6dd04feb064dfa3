"""Steps to moves and back: the draws, the hops and the choice of column that a step leaves out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...cards import Card
from ...moves import DRAW, Move, Moves
from ..position import COLUMNS, FOUNDATION, Position
from ..rules import Klondike


class Step(NamedTuple):
    card: Card | None
    """None for a draw that shows unseen cards."""
    goes_home: bool = False


Steps = tuple[Step, ...]


class Leg(NamedTuple):
    """One move of a route."""

    before: Position
    move: Move
    after: Position
    step: int
    """The index of the step that it is part of."""

    @property
    def turns_up(self) -> bool:
        return self.after.face_down < self.before.face_down


def route(game: Klondike, position: Position, steps: Steps) -> Iterator[Leg]:
    for index, step in enumerate(steps):
        done = False
        while not done:
            move = _towards(position, step, steps[index + 1 :])
            before, position = position, game.play(position, move)
            done = move.card == step.card
            yield Leg(before, move, position, index)


def steps_of(game: Klondike, position: Position, line: Moves) -> Steps:
    """A line that draws no unseen card, without its draws and hops."""
    steps = []
    for move in line:
        if move != DRAW and not is_hop(position, move):
            steps.append(Step(move.card, move.to == FOUNDATION))
        position = game.play(position, move)
    return tuple(steps)


def is_hop(position: Position, move: Move) -> bool:
    return move.card is not None and move.to != FOUNDATION and position.is_hop(move.card)


def target_of(position: Position, move: Move) -> Card | None:
    """The card in a column that a move lands on."""
    run = position.columns[COLUMNS.index(move.to)].up if move.to in COLUMNS else ()
    return run[-1] if run else None


def _towards(position: Position, step: Step, later: Sequence[Step]) -> Move:
    card = step.card
    if card is None or card in position.stock or card in position.waste[:-1]:
        return DRAW
    if not step.goes_home:
        return _onto_column(position, card, later)
    if (index := position.column_of(card)) is not None:
        run = position.columns[index].up
        if card != run[-1]:
            return _onto_column(position, run[run.index(card) + 1], later)
    return Move(card, FOUNDATION)


def _onto_column(position: Position, card: Card, later: Sequence[Step]) -> Move:
    """Of two parents, cover the one that will go home later: it saves a hop."""
    leaving = [step.card for step in later if step.goes_home]

    def urgency(index: int) -> tuple[int, int]:
        if not (run := position.columns[index].up):
            return 0, 0
        parent = run[-1]
        soon = len(leaving) - leaving.index(parent) if parent in leaving else 0
        return soon, position.foundations[parent.suit]

    takers = (index for index, column in enumerate(position.columns) if column.accepts(card))
    return Move(card, COLUMNS[min(takers, key=urgency)])
