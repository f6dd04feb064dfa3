"""The stock and the waste, with their words, under any tableau."""

from collections.abc import Iterable, Iterator

from game.games.runs.position import RunPosition
from game.rules import Tally
from game.wording.language import say, say_count
from web.table.layouts.heaps import covered_waste, stock_cards, stock_top
from web.table.layouts.streak import streak_captions
from web.table.scene import STOCK, WASTE, Caption, Room, Slot, Sprite
from web.table.table_layout import Arrangement

from .places import RunPlaces


def with_piles(
    tableau: Iterable[Sprite],
    marks: Iterable[Caption],
    position: RunPosition,
    tally: Tally,
    places: RunPlaces,
    room: Room,
) -> Arrangement:
    look, (*covered, top) = room.look(places.unit), position.waste
    left, played = len(position.stock), len(position.waste)
    sprites = [
        *tableau,
        *stock_cards(position.stock, places.stock, room),
        *covered_waste(tuple(covered), places.waste, look),
        Sprite(top, WASTE, places.waste, played, look, say("Waste: {card}", card=top.name)),
    ]

    around = places.waste.moved(-0.5, -0.4)
    reach = around._replace(width=around.width + 1, height=around.height + 0.8)
    pack, stock = stock_top(places.stock, left, room), say("Stock, {count} left", count=left)
    waste = say_count("Waste, {count} card", "Waste, {count} cards", played)
    slots = (
        Slot(STOCK, pack, pack, stock, "" if left else "none", is_exposed=True),
        Slot(WASTE, places.waste, reach, waste),
    )
    captions = (*_captions(position, tally, places), *marks)
    return Arrangement(places.unit, sprites, slots, captions, places.notice)


def _captions(position: RunPosition, tally: Tally, places: RunPlaces) -> Iterator[Caption]:
    left, (side, box) = len(position.stock), places.words_for(places.stock)
    yield Caption(f"count{side}", say("{count} left", count=left) if left else say("Empty"), box)
    side, box = places.words_for(places.waste)
    yield from streak_captions(tally.streak, places.waste, box, f"streak{side}")
