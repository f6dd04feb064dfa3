"""What a player means by a tap or a key."""

from typing import NamedTuple

from game.cards import Card
from game.errors import IllegalMoveError
from game.moves import DRAW, Move
from game.session import Session
from game.wording.language import say

from .drop_targets import offers_from, partners
from .layouts import layout_for
from .scene import STOCK, Scene, Spot


class Refusal(NamedTuple):
    spot: Spot
    reason: str
    way_out: str = ""
    """What to do instead, where a shake of the card would leave the player guessing."""


class Selection(NamedTuple):
    """A card that waits for its target to be pressed; or no card, to end the wait."""

    spot: Spot | None


Intent = Move | Refusal | Selection


def tap(
    session: Session,
    scene: Scene,
    spot: Spot,
    selected: Spot | None = None,
    hinted: Move | None = None,
) -> Intent:
    pile = scene.at(spot).pile
    if selected and spot != selected:
        offers = offers_from(session, scene, selected)
        if not partners(session, scene, selected):
            return offers.get(spot) or offers.get(pile) or Selection(None)
        # Half a pair commits to nothing: any other tap does what it always does.
        return offers.get(spot) or tap(session, scene, spot, None, hinted)
    if spot in (scene.draw, scene.stock):
        return attempt(session, DRAW, spot)
    if not spot.is_card:
        return Selection(None)
    return _tap_on_card(session, scene, spot, selected, hinted)


def _tap_on_card(
    session: Session, scene: Scene, spot: Spot, selected: Spot | None, hinted: Move | None
) -> Intent:
    game, sprite = session.game, scene.sprites[spot]
    if not sprite.is_free:
        return Refusal(spot, say("That card is not free to move."))
    if partners(session, scene, spot):
        return Selection(None if selected else spot)
    if hinted and hinted.card == sprite.card:
        return hinted
    if move := layout_for(game).best_move(game, session.view().position, sprite.card):
        return move
    if offers_from(session, scene, spot):
        how = say(
            "To make it anyway, drag the card, or press and hold it and then tap its new place."
        )
        return Refusal(spot, say("That move gains nothing"), how)
    why = layout_for(game).why_stuck(sprite.card)
    if sprite.pile == STOCK:
        return Refusal(spot, why, say("To draw it, press the arrow beside it."))
    return Refusal(spot, why)


def playable(session: Session) -> set[Card]:
    moves = session.game.legal_moves(session.position)
    return {card for move in moves for card in move.cards}


def can_select(session: Session, scene: Scene, spot: Spot) -> bool:
    """Only a card whose move has to name a target is worth selecting."""
    return any(move.to for move in offers_from(session, scene, spot).values())


def attempt(session: Session, move: Move, spot: Spot) -> Intent:
    try:
        session.game.play(session.position, move)
    except IllegalMoveError as error:
        return Refusal(spot, str(error))
    return move
