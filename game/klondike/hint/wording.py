"""Moves and plans in words, for the hint and for the coach."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import cast

from ...advice import Advice
from ...cards import UNSEEN, Card
from ...moves import DRAW, Move, Moves
from ..position import FOUNDATION, Position
from ..rules import Klondike
from .plan import Aim
from .purposes import purpose
from .route import Leg, is_hop, target_of


def advice_for(game: Klondike, position: Position, legs: Sequence[Leg], aim: Aim) -> Advice:
    moves = _up_to_next_turn(game, legs)
    if game.is_won(position):
        return Advice((), "Nothing is left to do", "The game is won.")
    if not legs:
        return Advice((), "Nothing useful is left", _why_nothing(game, position, aim))
    if not (plays := _from_first_play(legs)):
        return Advice(moves, "Turn the stock", _why_look(game, position))
    before, move, _, _ = plays[0]
    why = purpose(game, plays, aim)
    if moves[0] == DRAW:
        title = f"Turn the stock until the {_label(move)} shows"
        return Advice(moves, title, f"{doing(before, move, 'it')} {why}.")
    return Advice(moves, _command(position, move), f"This {why}.")


def alternative(game: Klondike, legs: Sequence[Leg], aim: Aim) -> str:
    """A plan that was not played, as a sentence without its full stop."""
    if not (plays := _from_first_play(legs)):
        return "Turning the stock first kept more of a chance"
    # A safe card would have gone up either way, so it is not what made the plan better.
    crux = list(dropwhile(_is_routine, plays)) or plays
    before, move, _, _ = crux[0]
    why = purpose(game, crux, aim)
    if crux[0] is not plays[0]:
        return (
            f"{doing(before, move)}, after the safe {_label(plays[0].move)}, was better: it {why}"
        )
    if legs[0].move == DRAW:
        return f"Turning the stock to the {_label(move)} was better: playing it {why}"
    return f"{doing(before, move)} was better: it {why}"


def doing(position: Position, move: Move, name: str = "") -> str:
    """A card move as the subject of a sentence."""
    name = name or f"the {_label(move)}"
    if move.to == FOUNDATION:
        return f"Sending {name} up"
    return f"Putting {name} {_place(position, move)}"


def done(position: Position, move: Move) -> str:
    if move == DRAW:
        return "You turned the stock" if position.stock else "You turned the waste over"
    if move.to == FOUNDATION:
        return f"You sent the {_label(move)} up"
    return f"You put the {_label(move)} {_place(position, move)}"


def _up_to_next_turn(game: Klondike, legs: Sequence[Leg]) -> Moves:
    """The plan for an open deal is a whole game. Advice ends where it would in any other."""
    turns = (count for count, leg in enumerate(legs, 1) if leg.turns_up)
    return tuple(leg.move for leg in legs[: next(turns, None) if game.is_open else None])


def _from_first_play(legs: Sequence[Leg]) -> list[Leg]:
    return list(dropwhile(lambda leg: leg.move == DRAW, legs))


def _is_routine(leg: Leg) -> bool:
    card, to = leg.move
    return card is None or (to == FOUNDATION and leg.before.is_safe(card))


def _label(move: Move) -> str:
    return cast("Card", move.card).label


def _place(position: Position, move: Move) -> str:
    target = target_of(position, move)
    return f"on the {target.label}" if target else "in the empty column"


def _command(position: Position, move: Move) -> str:
    if move.to == FOUNDATION:
        return f"Send the {_label(move)} to its foundation"
    if move.card in position.foundation_tops():
        return f"Take the {_label(move)} back and put it {_place(position, move)}"
    return f"Put the {_label(move)} {_place(position, move)}"


def _why_nothing(game: Klondike, position: Position, aim: Aim) -> str:
    finding = "no line of moves can" if aim is Aim.SALVAGE else "the hint finds no way to"
    gain = "raise the foundations" if game.is_open else "turn up a card or raise the foundations"
    if position.can_draw:
        return f"Another pass through the stock would be fruitless: {finding} {gain}."
    return f"The stock is used up, and {finding} {gain}."


def _why_look(game: Klondike, position: Position) -> str:
    count = position.stock.count(UNSEEN)
    unseen = "one stock card is" if count == 1 else f"{count} stock cards are"
    movable = [
        move.card for move in game.legal_moves(position) if move.card and not is_hop(position, move)
    ]
    if not movable:
        return f"No card move gains anything, and {unseen} still unseen."
    if game.passes is not None:
        return f"No move here looks better than a new card, and {unseen} still unseen."
    if game.draw > 1 and position.waste and (top := position.waste[-1]) in movable:
        return f"Playing the {top.label} would shift the next pass, and {unseen} still unseen."
    return f"Look before you choose: {unseen} still unseen."
