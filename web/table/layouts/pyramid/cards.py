"""Where each Pyramid card lies, and what it is called."""

from collections.abc import Iterator

from game.games.pyramid.position import COVERS, ROWS, PyramidPosition
from game.games.pyramid.rules import Pyramid
from game.rules import Tally
from game.wording.language import say, say_count, with_commas
from web.table.layouts.heaps import covered_waste, stock_cards, stock_top, stock_words
from web.table.scene import DRAW_BUTTON, STOCK, WASTE, Box, Caption, Room, Slot, Sprite
from web.table.table_layout import Arrangement
from web.wording.names import listed, side_by_side

from .places import PyramidPlaces, places_for

PYRAMID, REMOVED = "pyramid", "removed"

_TILTS = (-4, 5)
_WORDY_FROM_PIXELS = 130
"""A narrower caption has no room for the pass, nor narrower piles for their button's word."""


def arrange(game: Pyramid, position: PyramidPosition, _tally: Tally, room: Room) -> Arrangement:
    places = places_for(room)
    look, (stock, waste) = room.look(places.unit), places.stock_and_waste
    sprites = [
        *_pyramid(position, places, look),
        *_stock(position, stock, room, look),
        *_waste(position, waste, look),
        *_removed(position, places.removed, look if game.is_won(position) else ""),
    ]
    words = stock_words(position, game.passes)
    has_room = places.caption.width * places.unit >= _WORDY_FROM_PIXELS
    captions = [Caption("count", side_by_side(*words) if has_room else words[0], places.caption)]
    if position.can_draw and places.piles.width * places.unit >= _WORDY_FROM_PIXELS:
        label = say("Draw") if position.stock else say("Again")
        captions.append(Caption("button", label, places.button))
    slots = _slots(position, places, room, with_commas(words))
    return Arrangement(places.unit, sprites, slots, tuple(captions), places.notice)


def _slots(
    position: PyramidPosition, places: PyramidPlaces, room: Room, state: str
) -> Iterator[Slot]:
    stock, waste = places.stock_and_waste
    name = say_count("Waste, {count} card", "Waste, {count} cards", len(position.waste))
    yield Slot(WASTE, waste, waste, name)

    arrow = "right" if places.is_mirrored else "left"
    emblem = arrow if position.stock else "again" if position.can_draw else "none"
    name = say("Draw, {state}", state=state)
    yield Slot(DRAW_BUTTON, places.button, places.button, name, emblem, is_exposed=True)

    pack = stock_top(stock, len(position.stock), room)
    name = say_count("Stock, {count} card", "Stock, {count} cards", len(position.stock))
    yield Slot(STOCK, pack, pack, name, "" if position.stock else "none")

    name = say_count("Removed, {count} card", "Removed, {count} cards", len(position.removed))
    yield Slot(REMOVED, places.removed, places.removed, name, "13")


def _pyramid(position: PyramidPosition, places: PyramidPlaces, look: str) -> Iterator[Sprite]:
    for row, row_places in enumerate(ROWS):
        for across, place in enumerate(row_places):
            if not (card := position.pyramid[place]):
                continue
            parts = [card.name, say("row {row}, place {place}", row=row + 1, place=across + 1)]
            # Rows are two apart, since no card lies squarely on the one before it.
            sprite = Sprite(card, PYRAMID, places.card(row, across), 1 + 2 * row, look)
            if covers := [one.name for at in COVERS[place] if (one := position.pyramid[at])]:
                parts.append(say("covered by {cards}", cards=listed(covers)))
                # A classic face is read by its corner, so it can stay as it is.
                edge = "" if look == "classic" else "top"
                sprite = sprite._replace(edge=edge, strip=places.row_step, is_dimmed=True)
            yield sprite._replace(name=say("; ").join(parts), is_free=not covers)


def _stock(position: PyramidPosition, box: Box, room: Room, look: str) -> Iterator[Sprite]:
    for sprite in stock_cards(position.stock, box, room, turned=2):
        if sprite.card == position.stock[0]:
            name = say("{card}, stock", card=sprite.card.name)
            yield sprite._replace(look=look, name=name, is_free=True)
        else:
            yield sprite


def _waste(position: PyramidPosition, box: Box, look: str) -> Iterator[Sprite]:
    yield from covered_waste(position.waste[:-1], box, look)
    for card in position.waste[-1:]:
        name = say("{card}, waste", card=card.name)
        yield Sprite(card, WASTE, box, len(position.waste), look, name, is_free=True)


def _removed(position: PyramidPosition, box: Box, look: str) -> Iterator[Sprite]:
    """Face down, so that none is taken to be in play. A win shows them, for its celebration."""
    for height, card in enumerate(position.removed):
        depth, tilt = len(position.removed) - height, _TILTS[height % len(_TILTS)]
        yield Sprite(card, REMOVED, box, 1 + height, look, is_buried=depth > 4, tilt=tilt)
