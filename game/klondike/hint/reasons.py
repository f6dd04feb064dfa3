"""The facts about a move or a plan, for the hint and for the judge."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import cast

from ...advice import Advice
from ...cards import UNSEEN, Card
from ...facts import PutOn, TurnedStock, TurnStock, TurnStockUntil
from ...moves import DRAW, Move, Moves
from .. import facts
from ..facts import KlondikeFact
from ..packed.steps import Leg, is_hop, target_of
from ..position import FOUNDATION, KlondikePosition
from ..rules import Klondike
from .plan import Aim
from .purposes import purpose


def advice_for(
    game: Klondike, position: KlondikePosition, legs: Sequence[Leg], aim: Aim
) -> Advice[KlondikeFact]:
    moves = _up_to_next_turn(game, legs)
    if game.is_won(position):
        return Advice((), facts.NothingToDo(), (facts.AllCardsUp(),))
    if not legs:
        kind = facts.StuckInOpenDeal if game.is_open else facts.Stuck
        return Advice((), facts.NothingUseful(), (kind(aim is Aim.SALVAGE, position.can_draw),))
    if not (plays := _from_first_play(legs)):
        return Advice(moves, TurnStock(), (_why_look(game, position),))
    play = card_play(plays[0].before, plays[0].move)
    why = purpose(game, plays, aim)
    if moves[0] == DRAW:
        return Advice(moves, TurnStockUntil(play.card), (facts.PlayOnceShown(play, why),))
    is_back = play.card in position.foundation_tops()
    step = facts.TakeBack(play.card, target_of(position, moves[0])) if is_back else play
    return Advice(moves, step, (facts.PlayNow(why),))


def alternative(game: Klondike, legs: Sequence[Leg], aim: Aim) -> KlondikeFact:
    """What speaks for a plan that was not played."""
    if not (plays := _from_first_play(legs)):
        return facts.BetterToLook()
    # A safe card would have gone up either way, so it is not what made the plan better.
    crux = list(dropwhile(_is_routine, plays)) or plays
    play = card_play(crux[0].before, crux[0].move)
    why = purpose(game, crux, aim)
    if crux[0] is not plays[0]:
        return facts.BetterToPlay(play, why, after_safe=plays[0].move.card)
    if legs[0].move == DRAW:
        return facts.BetterToDrawTo(play.card, why)
    return facts.BetterToPlay(play, why)


def card_play(position: KlondikePosition, move: Move) -> facts.CardPlay:
    card = cast("Card", move.card)
    if move.to == FOUNDATION:
        return facts.SendUp(card)
    target = target_of(position, move)
    return PutOn(card, target) if target else facts.FillColumn(card)


def done(position: KlondikePosition, move: Move) -> KlondikeFact:
    if move == DRAW:
        return TurnedStock() if position.stock else facts.TurnedWasteOver()
    return facts.MovedCard(card_play(position, move))


def _up_to_next_turn(game: Klondike, legs: Sequence[Leg]) -> Moves:
    """The plan for an open deal is a whole game. Advice ends where it would in any other."""
    turns = (count for count, leg in enumerate(legs, 1) if leg.turns_up)
    return tuple(leg.move for leg in legs[: next(turns, None) if game.is_open else None])


def _from_first_play(legs: Sequence[Leg]) -> list[Leg]:
    return list(dropwhile(lambda leg: leg.move == DRAW, legs))


def _is_routine(leg: Leg) -> bool:
    card, to = leg.move
    return card is None or (to == FOUNDATION and leg.before.is_safe(card))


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
