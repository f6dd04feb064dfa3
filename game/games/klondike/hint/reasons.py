"""The facts about a move or a plan, for the hint and for the judge."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import cast

from ....advice import Advice
from ....cards import UNSEEN, Card
from ....facts import Lure, PutOn, Tempting, TurnStock, TurnStockUntil, TurnWasteOver
from ....moves import DRAW, Move, Moves
from .. import facts
from ..facts import KlondikeFact
from ..packed.steps import Leg, is_hop, target_of
from ..position import FOUNDATION, KlondikePosition
from ..rules import Klondike
from .differences import lesson
from .plan import Aim
from .purposes import purpose


def advice_for(
    game: Klondike, position: KlondikePosition, legs: Sequence[Leg], aim: Aim
) -> Advice[KlondikeFact]:
    moves = _up_to_next_turn(game, legs)
    if game.is_won(position):
        return Advice((), facts.NothingToDo(), (facts.AllCardsUp(),))
    all_known = game.is_open or not (position.face_down or UNSEEN in position.stock)
    if not legs:
        return Advice((), facts.NothingUseful(), (facts.Stuck(aim is Aim.SALVAGE, all_known),))
    step, tempting = first_step(position, moves), _temptation(game, position, legs, aim)
    if aim in (Aim.SALVAGE, Aim.GIVE_UP):
        return Advice(moves, step, (facts.OnlyForScore(all_known),))
    if not (plays := _from_first_play(legs)):
        return Advice(moves, step, tempting or (_why_look(game, position),))
    why = purpose(game, plays, aim)
    if moves[0] == DRAW:
        play = card_play(plays[0].before, plays[0].move)
        return Advice(moves, step, (facts.PlayOnceShown(play, why), *tempting))
    return Advice(moves, step, (facts.PlayNow(why), *tempting))


def first_step(position: KlondikePosition, moves: Moves) -> KlondikeFact:
    card = next((move.card for move in moves if move.card), None)
    if card is None or (moves[0] == DRAW and card not in position.waste + position.stock):
        return TurnStock() if position.stock else TurnWasteOver()
    if moves[0] == DRAW:
        return TurnStockUntil(card)
    if card in position.foundation_tops():
        return facts.TakeBack(card, target_of(position, moves[0]))
    return card_play(position, moves[0])


def _temptation(
    game: Klondike, position: KlondikePosition, legs: Sequence[Leg], aim: Aim
) -> tuple[Tempting, ...]:
    """A move that would turn up a card at once, where the plan turns up none, or a shallower one.

    A safe card goes up either way, so that step needs no defence.
    """
    if aim is not Aim.SHOW or game.is_open or legs[0].move == game.safe_move(position):
        return ()

    def depth(card: Card | None) -> int:
        return next((len(down) for down, up in position.columns if up[:1] == (card,)), 0)

    plan = tuple(leg.move for leg in legs)
    at_once = (move for move in game.legal_moves(position) if depth(move.card))
    move = max(at_once, key=lambda move: depth(move.card), default=DRAW)
    if depth(move.card) <= depth(plan[-1].card) or move == plan[0]:
        return ()
    difference = lesson(game, position, plan, (move,)).difference
    lure = Lure.DEEPER_PILE if legs[-1].turns_up else Lure.TURN_UP
    return (Tempting(card_play(position, move), lure, difference),)


def card_play(position: KlondikePosition, move: Move) -> facts.CardPlay:
    card = cast("Card", move.card)
    if move.to == FOUNDATION:
        return facts.SendUp(card)
    target = target_of(position, move)
    return PutOn(card, target) if target else facts.FillColumn(card)


def _up_to_next_turn(game: Klondike, legs: Sequence[Leg]) -> Moves:
    """The plan for an open deal is a whole game. Advice ends where it would in any other."""
    turns = (count for count, leg in enumerate(legs, 1) if leg.turns_up)
    return tuple(leg.move for leg in legs[: next(turns, None) if game.is_open else None])


def _from_first_play(legs: Sequence[Leg]) -> list[Leg]:
    return list(dropwhile(lambda leg: leg.move == DRAW, legs))


def _why_look(game: Klondike, position: KlondikePosition) -> facts.ReasonToLook:
    unseen = position.stock.count(UNSEEN)
    movable = [
        move.card for move in game.legal_moves(position) if move.card and not is_hop(position, move)
    ]
    if not movable:
        return facts.NoCardMoveGains(unseen)
    if game.passes is not None:
        return facts.NewCardLooksBest(unseen)
    if game.draw > 1 and position.waste and (top := position.waste[-1]) in movable:
        return facts.WouldShiftPass(top, unseen)
    return facts.LookFirst(unseen)
