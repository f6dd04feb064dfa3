"""What a player means by pressing, dropping or typing."""

from collections.abc import Sequence
from typing import NamedTuple

from game.cards import Card
from game.errors import IllegalMoveError
from game.moves import DRAW, Move
from game.session import Session

from .layout import layout_for
from .scene import STOCK, WASTE, Box, Scene, Spot

_LEAST_OVERLAP = 0.15


class Refusal(NamedTuple):
    spot: Spot
    reason: str
    is_legal: bool = False
    """The card could move, but a tap passes over moves that gain nothing."""


class Selection(NamedTuple):
    """A card that waits for its target to be pressed; or no card, to end the wait."""

    card: Card | None


Intent = Move | Refusal | Selection


def pile_of(move: Move) -> str:
    return STOCK if move == DRAW else str(move.to) or WASTE


def moves_of(session: Session, card: Spot) -> list[Move]:
    return [move for move in session.game.legal_moves(session.position) if move.card == card]


def landing(scene: Scene, move: Move) -> Spot:
    """What the move's card would land on. Of like piles, the one that shows its suit."""
    pile = pile_of(move)
    alike = [index for index, slot in enumerate(scene.slots) if slot.pile == pile]
    if len(alike) == 1 or move.card is None:
        return scene.top_of(pile)
    own = next(index for index in alike if scene.slots[index].emblem == str(move.card)[1])
    top = scene.spot_at(*scene.slots[own].box.centre)
    return own if top is None else top


def tap(session: Session, scene: Scene, spot: Spot, selected: Card | None) -> Intent:
    pile = scene.at(spot).pile
    if selected and spot != selected:
        return next((m for m in moves_of(session, selected) if pile_of(m) == pile), Selection(None))
    if pile == STOCK:
        return attempt(session, DRAW, spot)
    if isinstance(spot, int):
        return Selection(None)
    if not scene.sprites[spot].is_free:
        return Refusal(spot, "That card is not free to move.")
    if move := layout_for(session.game).best_move(session.game, session.position, spot):
        return move
    if moves_of(session, spot):
        reason = "To make it anyway, drag the card, or press and hold it and then tap its target."
        return Refusal(spot, reason, is_legal=True)
    return Refusal(spot, f"The {spot.label} has nowhere to go.")


def can_select(session: Session, spot: Spot) -> bool:
    """Only a card whose move has to name a target is worth selecting."""
    return any(move.to for move in moves_of(session, spot))


def attempt(session: Session, move: Move, spot: Spot) -> Intent:
    try:
        session.game.play(session.position, move)
    except IllegalMoveError as error:
        return Refusal(spot, str(error))
    return move


def drop(scene: Scene, moves: Sequence[Move], held: Box, x: float, y: float) -> Move | None:
    """The move whose pile is under the pointer, else the one that the held card covers most."""
    offers = [
        (slot.reach.holds(x, y), slot.reach.overlap(held), index)
        for index, move in enumerate(moves)
        for slot in scene.slots
        if slot.pile == pile_of(move)
    ]
    is_under_pointer, overlap, index = max(offers, default=(False, 0, 0))
    is_near = overlap > _LEAST_OVERLAP * held.width * held.height
    return moves[index] if is_under_pointer or is_near else None
