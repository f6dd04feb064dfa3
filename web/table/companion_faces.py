"""A companion game's cards show and say no more than the player has entered."""

from game.cards import RANKS, Card
from game.deal import Deal
from game.wording.ranks import without_suits
from web.scene import Scene

_UNKNOWN = "?"


def face_of(card: Card, deal: Deal | None) -> str:
    """As `data-face` has it."""
    if not card.rank:
        return _UNKNOWN
    return RANKS[card.rank - 1] if deal and deal.hides_suits else str(card)


def as_told(text: str, deal: Deal) -> str:
    return without_suits(text) if deal.hides_suits else text


def as_entered(scene: Scene, deal: Deal) -> Scene:
    sprites = {
        spot: one._replace(face=face_of(one.card, deal), name=as_told(one.name, deal))
        for spot, one in scene.sprites.items()
    }
    slots = {spot: one._replace(name=as_told(one.name, deal)) for spot, one in scene.slots.items()}
    return scene._replace(sprites=sprites, slots=slots)
