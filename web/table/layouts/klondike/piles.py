"""Where Klondike's piles go in a room of a given shape."""

from typing import NamedTuple

from web.table.scene import CARD_HEIGHT, Box, Room

FAN_STEP = 0.44
_CAPTION_PIXELS = 26
_LARGEST_CARD_PIXELS = 124
_SHORT_BELOW_PIXELS = 480


class PilePlaces(NamedTuple):
    unit: float
    pitch: float
    columns: tuple[Box, ...]
    depth: float
    """The length that a column may grow to."""
    foundations: tuple[Box, ...]
    stock: Box
    waste: Box
    """Where its first card lies. A fan spreads to the right of it."""
    caption: Box


def places_for(room: Room, fanned: int) -> PilePlaces:
    """`fanned` is how many waste cards may show."""
    is_short = room.height < _SHORT_BELOW_PIXELS and room.width > 1.6 * room.height
    return (_piles_beside if is_short else _piles_above)(room, FAN_STEP * (fanned - 1))


def _piles_above(room: Room, fan: float) -> PilePlaces:
    unit = min(room.width / 7.6, room.height / 6.5, _LARGEST_CARD_PIXELS)
    width, caption = room.width / unit, _CAPTION_PIXELS / unit
    pitch = min(1.24, (width - 1.2) / 6)
    top = min(0.3, max(0.08, room.height / unit / 6 - 1.4))
    row = [Box((width - 6 * pitch - 1) / 2 + place * pitch, top) for place in range(7)]
    columns = tuple(box.moved(0, CARD_HEIGHT + caption + 0.04) for box in row)
    if room.left_handed:
        foundations, stock, waste = row[3:], row[0], row[1]
    else:
        foundations, stock, waste = row[:4], row[6], row[5].moved(-fan, 0)
    words = Box(stock.x, top + CARD_HEIGHT, 1, caption)
    depth = (room.height - room.covered) / unit - columns[0].y - 0.08
    return PilePlaces(unit, pitch, columns, depth, tuple(foundations), stock, waste, words)


def _piles_beside(room: Room, fan: float) -> PilePlaces:
    """A phone on its side: the columns get the whole height."""
    pitch, top, margin = 1.08, 0.06, 0.22
    pair = pitch + 1
    span = 2 * (pair + margin) + 6 * pitch + 1
    unit = min(room.width / (span + 0.24), room.height / 4.7)
    left = (room.width / unit - span) / 2
    columns = tuple(Box(left + pair + margin + place * pitch, top) for place in range(7))
    near, far = left + span - pair, left
    if room.left_handed:
        near, far = far, near
    foundations = tuple(
        Box(far + place % 2 * pitch, top + place // 2 * (CARD_HEIGHT + 0.1)) for place in range(4)
    )
    waste = Box(near + (pair - 1 - fan) / 2, top)
    stock = Box(near + pitch / 2, top + CARD_HEIGHT + 0.2)
    words = Box(near, stock.y + CARD_HEIGHT, pair, _CAPTION_PIXELS / unit)
    depth = (room.height - room.covered) / unit - 2 * top
    return PilePlaces(unit, pitch, columns, depth, foundations, stock, waste, words)
