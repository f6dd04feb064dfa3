"""From what the player knows to a scene. No layout is ever given a card that has not been seen."""

from typing import Any

from game.cards import UNSEEN, Card
from game.rules import Tally
from game.view import View

from .layouts import layout_for
from .scene import Room, Scene, Spot


def scene_of(view: View[Any], tally: Tally, room: Room) -> Scene:
    # Each unseen card gets a stand-in of its own, by which its dealt place is found again.
    dealt = [Card(0, place) if card == UNSEEN else card for place, card in enumerate(view.layout)]
    stand_ins = (card for card in dealt if not card.rank)
    position = view.game.relabel(view.position, lambda card: card if card.rank else next(stand_ins))
    places = {card: place for place, card in enumerate(dealt)}

    arrange = layout_for(view.game).arrange
    unit, sprites, slots, captions, notice = arrange(view.game, position, tally, room)
    return Scene(
        room.width / unit,
        room.height / unit,
        {Spot(True, places[sprite.card]): sprite for sprite in sprites},
        {Spot(False, index): slot for index, slot in enumerate(slots)},
        captions,
        notice,
    )
