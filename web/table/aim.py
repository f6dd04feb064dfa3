"""What a finger means: the card that it missed by a little, or one tap in two halves."""

from collections.abc import Container
from math import hypot, inf
from typing import NamedTuple

from game.cards import Card
from web.scene import Box, Scene, Spot

# How far a finger may miss, by what it lands on.
_ON_FELT_PIXELS, _ON_A_BACK_PIXELS, _ON_A_FACE_PIXELS = 40, 18, 6
_MOST_OF_A_FACE = 0.25

_MILLISECONDS = 350
_TOO_SOON_TO_HAVE_SEEN = 100
_PIXELS = 24


def aimed_at(
    scene: Scene, playable: Container[Card], x: float, y: float, pixel: float
) -> Spot | None:
    """A press on the stock, on a pile's place or on a playable card is never taken from it.

    `pixel` is the length of a pixel in table units, or less for a pointer that is more exact.
    """
    hit = scene.spot_at(x, y)
    if hit and hit.is_card:
        sprite = scene.sprites[hit]
        if sprite.card in playable:
            return hit
        narrowest = min(sprite.exposed.width, sprite.exposed.height)
        on_a_face = min(_ON_A_FACE_PIXELS * pixel, _MOST_OF_A_FACE * narrowest)
        reach = on_a_face if sprite.look else _ON_A_BACK_PIXELS * pixel
    elif hit and scene.slots[hit].box.holds(x, y):
        return hit
    else:
        reach = _ON_FELT_PIXELS * pixel

    # A card that cannot move still draws a press that is clearly nearer to it, and refuses it.
    misses = {
        spot: sprite.exposed.distance(x, y) + (0 if sprite.card in playable else _edge(pixel))
        for spot, sprite in scene.sprites.items()
        if sprite.is_free and spot != hit
    }
    if draw := scene.draw:
        misses[draw] = scene.slots[draw].box.distance(x, y) + _edge(pixel)
    nearest = min(misses, key=misses.__getitem__, default=None)
    return nearest if nearest and misses[nearest] < reach else hit


def _edge(pixel: float) -> float:
    return _ON_A_FACE_PIXELS * pixel


class Tap(NamedTuple):
    x: float
    y: float
    began: float
    card: Box | None = None
    """Where the tapped card lay. A tap outside that is meant for a neighbour, however close."""
    shown: float = inf
    """When its effect was there to see. Until then, no other tap can be an answer to it."""

    def is_doubled_by(self, x: float, y: float, time: float) -> bool:
        is_close = hypot(x - self.x, y - self.y) <= _PIXELS
        is_on_it = self.card is None or self.card.holds(x, y)
        is_quick = time - self.began <= _MILLISECONDS
        is_blind = time - self.shown <= _TOO_SOON_TO_HAVE_SEEN
        return is_close and is_on_it and (is_quick or is_blind)
