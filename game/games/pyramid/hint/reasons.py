"""The facts about a piece of advice, each read off the position."""

from typing import cast

from ....cards import UNSEEN, Card, Cards
from ....facts import Lure, Tempting, TurnStock, TurnStockUntil, TurnWasteOver
from ....jobs import Job
from ....moves import DRAW, Move, Moves
from ....solving import Verdict, solve
from ....view import View
from .. import facts
from ..pairs import is_king
from ..position import COVERS, PLACES, PyramidPosition
from ..rules import Pyramid
from .choice import best_plan, knowledge_in
from .differences import lesson

_GLANCE, _MOST_GLANCES = 400, 3
"""Positions for the solver to see whether a tempting pair loses, and for how many pairs."""

_Reasons = tuple[facts.PyramidFact, ...]


def first_step(position: PyramidPosition, moves: Moves) -> facts.PyramidFact:
    if moves[0] != DRAW:
        return _removal(moves[0])
    draws = next((count for count, move in enumerate(moves) if move != DRAW), 0)
    if draws > 1 and (top := _on_top_after(position, draws)) in moves[draws].cards:
        return TurnStockUntil(top)
    return TurnStock() if position.stock else TurnWasteOver()


def _on_top_after(position: PyramidPosition, draws: int) -> Card:
    """Of the stock. UNSEEN stands for the empty stock, between one pass and the next."""
    in_turn = (*position.stock, UNSEEN, *position.waste)
    return in_turn[draws % len(in_turn)]


def _removal(move: Move) -> facts.PyramidMove:
    return facts.TakeKing(*move.cards) if is_king(move) else facts.PairUp(*move.cards)


def on_a_guess(view: View[PyramidPosition], plan: Moves) -> Job[_Reasons]:
    """What the first move does, and why not the pair that a rule of thumb would make."""
    game, position = cast("Pyramid", view.game), view.position
    why: _Reasons = () if plan[0] == DRAW else (_effect(game, position, plan[0]),)
    tempting = game.legal_moves(position)[0]
    if tempting == DRAW:
        return (facts.NothingPairs(),)
    if tempting in plan:
        return why
    # With its best sequel, so that it is blamed for nothing that a later move does.
    rival: Moves = (tempting,)
    after = game.play(position, tempting)
    if after.stock[0] != UNSEEN and not game.is_won(after):
        rival += (yield from best_plan(knowledge_in(view, after))).moves
    difference = lesson(game, position, plan, rival).difference
    return (*why, Tempting(_removal(tempting), Lure.PLAY, difference))


def with_all_known(game: Pyramid, position: PyramidPosition, line: Moves) -> Job[_Reasons]:
    if not game.is_won(game.replay(position, line)):
        return (facts.TooDeepToTell(),)
    if line[0] != DRAW:
        return (_effect(game, position, line[0]),)
    for move in game.legal_moves(position)[:-1][:_MOST_GLANCES]:
        verdict, _ = yield from solve(game, game.play(position, move), _GLANCE)
        if verdict is Verdict.UNWINNABLE:
            return (facts.PairLoses(facts.PairUp(*move.cards)),)
    return (facts.ThenLeaves(_removal(next(move for move in line if move != DRAW))),)


def _effect(game: Pyramid, position: PyramidPosition, move: Move) -> facts.PyramidReason:
    after = game.play(position, move)
    if game.is_won(after):
        return facts.ClearsPyramid()
    if bared := tuple(card for card in after.uncovered() if card not in position.uncovered()):
        return facts.LaysBare(bared)
    if is_king(move):
        return facts.KingIsFree()
    if lightened := _under(position, move.cards):
        return facts.LiftsCover(lightened)
    return facts.DigsOut(after.waste[-1]) if after.waste else facts.EmptiesWaste()


def _under(position: PyramidPosition, cards: Cards) -> Cards:
    pyramid = position.pyramid
    places = (at for at in PLACES if any(pyramid[cover] in cards for cover in COVERS[at]))
    return tuple(filter(None, (pyramid[at] for at in places)))
