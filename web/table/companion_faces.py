"""A companion game's cards show and say no more than the player has entered."""

from game.cards import RANKS, Card
from game.deal import Deal
from game.phrase import CardsAs, Phrase, Voice, say
from web.scene import Scene

_UNKNOWN = "?"


def face_of(card: Card, deal: Deal | None) -> str:
    """As `data-face` has it."""
    if not card.rank:
        return _UNKNOWN
    return RANKS[card.rank - 1] if deal and deal.hides_suits else str(card)


def name_of(card: Card, deal: Deal | None) -> Phrase:
    return say("{card:rank}", card=card) if deal and deal.hides_suits else card.name


def as_entered(scene: Scene, deal: Deal) -> Scene:
    voice = Voice(CardsAs.RANKS if deal.hides_suits else CardsAs.NAMES)
    sprites = {
        spot: one._replace(face=face_of(one.card, deal), name=voice.render(one.name))
        for spot, one in scene.sprites.items()
    }
    slots = {spot: one._replace(name=voice.render(one.name)) for spot, one in scene.slots.items()}
    return scene._replace(sprites=sprites, slots=slots)
