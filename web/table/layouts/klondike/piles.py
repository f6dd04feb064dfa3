"""Where Klondike's piles go in a room of a given shape."""

from typing import NamedTuple

from web.table.scene import CARD_HEIGHT, Box, NoticePlace, Room

FAN_STEP = 0.44
_CAPTION_PIXELS = 26
_LARGEST_CARD_PIXELS = 124
_PHONE_BELOW_PIXELS = 600
_LARGE_STOCK = 1.4


class PilePlaces(NamedTuple):
    unit: float
    pitch: float
    columns: tuple[Box, ...]
    depth: float
    """The length that a column may grow to."""
    easy_depth: float
    """The length that it may spread over, and stay clear of any notice."""
    foundations: tuple[Box, ...]
    stock: Box
    waste: Box
    """Where its first card lies. A fan spreads to the right of it."""
    caption: Box
    notice: NoticePlace = NoticePlace()


def places_for(room: Room, fanned: int) -> PilePlaces:
    """`fanned` is how many waste cards may show."""
    fan = FAN_STEP * (fanned - 1)
    if room.is_short:
        return _piles_beside(room, fan)
    is_upright_phone = room.width < _PHONE_BELOW_PIXELS and room.height > 1.2 * room.width
    return (_stock_below if is_upright_phone and room.stock_below else _piles_above)(room, fan)


def _row_of_seven(room: Room, y: float) -> tuple[float, float, list[Box]]:
    """The unit, the pitch, and the places."""
    unit = min(room.width / 7.5, room.height / 6.5, _LARGEST_CARD_PIXELS)
    width = room.width / unit
    pitch = min(1.24, (width - 1.16) / 6)
    return unit, pitch, [Box((width - 6 * pitch - 1) / 2 + place * pitch, y) for place in range(7)]


def _pile_row(room: Room, row: list[Box], fan: float) -> tuple[tuple[Box, ...], Box, Box]:
    """The foundations, the stock and the waste."""
    # On a narrow table the foundations close ranks, to stand apart from a fan.
    pitch = row[1].x - row[0].x
    pitch = 1.02 if fan and pitch < 1.1 else pitch
    first = row[6].moved(-3 * pitch, 0) if room.left_handed else row[0]
    foundations = tuple(first.moved(place * pitch, 0) for place in range(4))
    if room.left_handed:
        return foundations, row[0], row[1].moved(0.08, 0)
    return foundations, row[6], row[5].moved(-fan - 0.08, 0)


def _piles_above(room: Room, fan: float) -> PilePlaces:
    unit, pitch, row = _row_of_seven(room, 0.16)
    foundations, stock, waste = _pile_row(room, row, fan)
    words = Box(stock.x, stock.y + CARD_HEIGHT, 1, _CAPTION_PIXELS / unit)
    columns = tuple(box.moved(0, CARD_HEIGHT + words.height + 0.04) for box in row)
    depth = (room.height - room.notice) / unit - columns[0].y - 0.08
    has_notices = room.height > room.width
    easy_depth = (room.height - room.for_notices * has_notices) / unit - columns[0].y - 0.08
    return PilePlaces(unit, pitch, columns, depth, easy_depth, foundations, stock, waste, words)


def _stock_below(room: Room, fan: float) -> PilePlaces:
    """An upright phone. The foundations share the stock's row, unless there is height to spare."""
    unit, pitch, row = _row_of_seven(room, 0.12)
    height, caption = room.height / unit, _CAPTION_PIXELS / unit
    if height < 11.5:
        low = [box._replace(y=height - caption - CARD_HEIGHT) for box in row]
        foundations, stock, waste = _pile_row(room, low, fan)
        columns = tuple(row)
    else:
        margin, size = min(0.4, (height - 11.5) / 5), _LARGE_STOCK
        foundations = tuple(row[3].moved((place - 1.5) * 1.2, margin) for place in range(4))
        columns = tuple(box.moved(0, CARD_HEIGHT + 0.2 + 1.6 * margin) for box in row)
        y = height - caption - margin / 2 - size * CARD_HEIGHT
        x = 0.45 if room.left_handed else room.width / unit - 0.45 - size
        stock = Box(x, y, size, size * CARD_HEIGHT)
        waste = stock.moved(size * (1.3 if room.left_handed else -1.3 - fan), 0)
    words = Box(stock.x, stock.y + stock.height, stock.width, caption)
    floor = stock.y - 0.17 * stock.width
    depth, easy_depth = (
        floor - kept / unit - columns[0].y for kept in (room.notice, room.for_notices)
    )
    notice = NoticePlace(bottom=(height - floor) * unit)
    return PilePlaces(
        unit, pitch, columns, depth, easy_depth, foundations, stock, waste, words, notice
    )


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
    waste = Box(near + (pair - 1 - fan) / 2, top + 0.1)
    caption = _CAPTION_PIXELS / unit
    stock = Box(near + pitch / 2, max(2 * top + CARD_HEIGHT + 0.3, room.height / unit - 2.9))
    words = Box(stock.x, stock.y + CARD_HEIGHT, 1, caption)
    depth, easy_depth = ((room.height - kept) / unit - 2 * top for kept in (room.notice, 0))
    beside = (left + pair) * unit
    notice = NoticePlace(left=beside) if room.left_handed else NoticePlace(right=beside)
    return PilePlaces(
        unit, pitch, columns, depth, easy_depth, foundations, stock, waste, words, notice
    )
