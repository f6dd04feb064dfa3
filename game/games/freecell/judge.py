"""What the coach needs to know about FreeCell, where it counts moves."""

from contextlib import suppress

from ...cards import Card
from ...deal import Dealt
from ...errors import IllegalMoveError
from ...jobs import Job
from ...moves import CELL, FOUNDATION, Move, Moves
from ...plans import MoveWords
from ...solving import solve
from . import hint, solver
from .hint.reasons import target_of, words_for
from .lessons import lesson
from .rules import COLUMNS, FreeCell, FreeCellPosition

_ORDINARY_PACE = {4: 2.1, 3: 3.0, 2: 5.1}
"""By the number of cells. `tools.coach.pace` fits them."""
_PACE_AT_LEVEL = {Dealt.EASY: 0.85, Dealt.HARD: 1.15}
"""The same slips cost more on a harder deal. These factors undo that."""

_Aim = tuple[Move, Card | None]
"""A move, and the card that it covers. That card may since have gone to another column."""


class FreeCellJudge:
    short_win = staticmethod(hint.short_line)
    lesson = staticmethod(lesson)

    def shorter_win(
        self, game: FreeCell, position: FreeCellPosition, win: Moves, budget: int
    ) -> Job[Moves]:
        if not (win := win or (yield from solve(game, position, 2 * budget)).moves):
            return ()
        return (yield from solver.shorten(game, position, win, budget)).moves

    def adapted(self, game: FreeCell, position: FreeCellPosition, win: Moves, move: Move) -> Moves:
        """Each card goes where it went, unless it is there. Else the move is first taken back."""
        if win[0] == move:
            return win[1:]
        after, aims = game.play(position, move), []
        for step in win:
            aims.append((step, target_of(position, step)))
            position = game.play(position, step)
        ways_back = ((back,) for back in game.legal_moves(after) if back.card == move.card)
        for opening in ((), *ways_back):
            with suppress(IllegalMoveError):
                return opening + _following(game, game.replay(after, opening), aims)
        return ()

    def is_routine(self, position: FreeCellPosition, move: Move) -> bool:
        return move.to == FOUNDATION and move.card is not None and position.is_safe(move.card)

    def first_step(self, position: FreeCellPosition, moves: Moves) -> MoveWords:
        return words_for(position, moves[0])

    def ordinary_pace(self, game: FreeCell, dealt: Dealt) -> float:
        return _ORDINARY_PACE[game.shape.cells] * _PACE_AT_LEVEL.get(dealt, 1.0)


def _following(game: FreeCell, position: FreeCellPosition, aims: list[_Aim]) -> Moves:
    """The aims send up every card, so these moves win unless one of them is illegal."""
    moves = []
    for aim in aims:
        if move := _move_for(position, aim):
            position = game.play(position, move)
            moves.append(move)
    return tuple(moves)


def _move_for(position: FreeCellPosition, aim: _Aim) -> Move | None:
    """None if the card is there already, or has gone up."""
    move, target = aim
    card = move.card
    assert card
    if card.rank <= position.foundations[card.suit] or (move.to == CELL and card in position.cells):
        return None
    if move.to not in COLUMNS:
        return move
    top = (target,) if target else ()
    for name, column in zip(COLUMNS, position.columns, strict=True):
        if card in column and column[: column.index(card)][-1:] == top:
            return None
        if column[-1:] == top:
            move = Move(card, name)
    return move


JUDGE: FreeCellJudge = FreeCellJudge()
