"""Where Spider's columns, stock and finished suits lie on each kind of screen."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.cards import Cards
from game.games.spider.rules import COLUMNS, SUITS_TO_WIN, Column, Spider, SpiderPosition
from game.moves import FOUNDATION
from game.phrase import Phrase, say, say_count
from game.rules import Tally
from web.games import columns
from web.games.columns import Lane
from web.scene import CARD_HEIGHT, STOCK, Arrangement, Box, Caption, NoticePlace, Room, Slot, Sprite

from .fanning import joins, strips
from .taps import carries

_CAPTION_PIXELS, _NUMBER_PIXELS = 22, 13
_CAPTION_WIDTH_PIXELS = 86
_LOW_BELOW_PIXELS = 440
_MOST_DRAWS = 5
_SMALL = 0.78
"""A finished suit's width, so that nobody takes it for part of a column."""
_LEAST_FOR_A_CLASSIC_INDEX = 0.245


class PilePlaces(NamedTuple):
    unit: float
    lanes: list[Lane]
    finished: list[Box]
    stock: Box
    """Where the last draw's cards lie."""
    stock_step: float
    """How far to the right of those each earlier draw's lie."""
    notice: NoticePlace = NoticePlace()
    has_words_beside: bool = False
    """Whether the stock's words are beside it, and not under it."""


def _places_for(room: Room) -> PilePlaces:
    if room.is_short:
        places = _piles_beside(room)
    elif room.width < columns.PHONE_BELOW_PIXELS and room.stock_below and _is_upright(room):
        places = _piles_below(room)
    elif room.height < _LOW_BELOW_PIXELS:
        places = _piles_in_a_strip(room)
    else:
        places = _piles_above(room)
    return _mirrored(places, room) if room.left_handed else places


def _is_upright(room: Room) -> bool:
    return room.height > 1.2 * room.width


def _piles_above(room: Room) -> PilePlaces:
    """The finished suits lie over eight of the columns, and the stock over the other two."""
    unit, row = columns.row_of(len(COLUMNS), room, 0.12, least_height=7.6)
    heads = [box.moved(0, CARD_HEIGHT + (_CAPTION_PIXELS + _NUMBER_PIXELS) / unit) for box in row]
    lanes = columns.lanes_to_the_bottom(heads, room, unit)
    step = (row[-2].x - row[-1].x + 0.2) / (_MOST_DRAWS - 1)
    finished = [
        Box(box.x + (1 - _SMALL) / 2, box.y, _SMALL, _SMALL * CARD_HEIGHT)
        for box in row[:SUITS_TO_WIN]
    ]
    return PilePlaces(unit, lanes, finished, row[-1], step)


def _piles_in_a_strip(room: Room) -> PilePlaces:
    """A phone that also shows a review or the companion: the other piles take little height."""
    unit, row = columns.row_of(len(COLUMNS), room, 0, least_height=5.5)
    size, step = 26 / unit, 5 / unit
    stock = Box(row[-1].x + 1 - size, 0.05, size, size * CARD_HEIGHT)
    free = stock.x - (_MOST_DRAWS - 1) * step - (_CAPTION_WIDTH_PIXELS + 6) / unit - row[0].x
    pitch = max(0.2, min(size, free / SUITS_TO_WIN))
    first = Box(row[0].x, stock.y, 0.9 * pitch, 0.9 * pitch * CARD_HEIGHT)
    finished = [first.moved(at * pitch, 0) for at in range(SUITS_TO_WIN)]
    heads = [box.moved(0, stock.y + stock.height + _NUMBER_PIXELS / unit) for box in row]
    lanes = columns.lanes_to_the_bottom(heads, room, unit)
    return PilePlaces(unit, lanes, finished, stock, -step, has_words_beside=True)


def _piles_below(room: Room) -> PilePlaces:
    """An upright phone: the columns get the whole width, and a large stock is under the thumb."""
    unit = room.width / 10.35
    top = _NUMBER_PIXELS / unit
    heads = [Box(0.04 + at * 1.03, top) for at in range(len(COLUMNS))]
    height, size = room.height / unit, 1.4
    y = height - _CAPTION_PIXELS / unit - size * CARD_HEIGHT
    stock = Box(room.width / unit - 0.3 - size, y, size, size * CARD_HEIGHT)
    first = Box(0.2, y + (size - _SMALL) * CARD_HEIGHT, _SMALL, _SMALL * CARD_HEIGHT)
    finished = [first.moved(at * (_SMALL + 0.09), 0) for at in range(SUITS_TO_WIN)]
    floor = y - 0.15
    depth, easy_depth = (floor - kept / unit - top for kept in (room.notice, room.for_notices))
    lanes = columns.lanes_from(heads, depth, easy_depth)
    notice = NoticePlace(bottom=(height - floor) * unit)
    return PilePlaces(unit, lanes, finished, stock, -0.3, notice)


def _piles_beside(room: Room) -> PilePlaces:
    """A phone on its side: the columns get the whole height."""
    top, margin, small = 0.05, 0.1, 0.62
    for_columns = max(1, room.width - _CAPTION_WIDTH_PIXELS)
    unit = min(room.width / 12.3, for_columns / 10.7, room.height / 6.3)
    width, side = room.width / unit, max(1.6, _CAPTION_WIDTH_PIXELS / unit)
    pitch = min(1.2, (width - side - 3 * margin - 1) / (len(COLUMNS) - 1))
    left = (width - (len(COLUMNS) - 1) * pitch - 1 - side) / 3
    heads = [Box(left + at * pitch, top) for at in range(len(COLUMNS))]
    middle = width - left - side / 2
    first = Box(middle - small - 0.03, top, small, small * CARD_HEIGHT)
    finished = [
        first.moved(at % 2 * (small + 0.06), at // 2 * (first.height + 0.06))
        for at in range(SUITS_TO_WIN)
    ]
    stock = Box(width - left - 1, (room.height - _CAPTION_PIXELS) / unit - CARD_HEIGHT - top)
    depth, easy_depth = ((room.height - kept) / unit - 2 * top for kept in (room.notice, 0))
    lanes = columns.lanes_from(heads, depth, easy_depth)
    notice = NoticePlace(right=(left + side) * unit)
    return PilePlaces(unit, lanes, finished, stock, (1 - side) / (_MOST_DRAWS - 1), notice)


def _mirrored(places: PilePlaces, room: Room) -> PilePlaces:
    """The columns, and the finished suits, still count from the left."""

    def mirror(box: Box) -> Box:
        return box._replace(x=room.width / places.unit - box.x - box.width)

    heads = [mirror(lane.box) for lane in reversed(places.lanes)]
    return places._replace(
        lanes=[lane._replace(box=box) for lane, box in zip(places.lanes, heads, strict=True)],
        finished=sorted(map(mirror, places.finished), key=lambda box: (box.y, box.x)),
        stock=mirror(places.stock),
        stock_step=-places.stock_step,
        notice=places.notice._replace(left=places.notice.right, right=places.notice.left),
    )


def arrange(game: Spider, position: SpiderPosition, _tally: Tally, room: Room) -> Arrangement:
    places = _places_for(room)
    look, words = room.look(places.unit), _stock_words(position)
    stock = _stock_cards(
        position.stock, places.stock, places.stock_step, can_draw=position.can_draw
    )
    sprites, slots = list(stock), [_stock_slot(position, places, words)]
    for box, suit in zip(places.finished, position.finished, strict=False):
        sprites += _finished_suit(suit, box, look)
    slots += _finished_slots(position, places)
    carried = {carry.card for carry in carries(position)}
    for lane, column in zip(places.lanes, position.columns, strict=True):
        movable = len(column.run)
        for count, card in enumerate(reversed(column.sequence), 1):
            movable = count if card in carried else movable
        sprites += _column(lane, column, movable, look, places.unit, is_open=game.is_open)
        slots.append(_column_slot(lane, column.up, len(column.down)))
    captions = (_stock_caption(_fan(places, position.draws_left), places, words, room),)
    numbers = () if room.is_short else tuple(_number(lane, places.unit) for lane in places.lanes)
    return Arrangement(places.unit, sprites, slots, captions + numbers, places.notice)


def _number(lane: Lane, unit: float) -> Caption:
    """Hints name columns by number, and ten are too many to count at a glance."""
    height = _NUMBER_PIXELS / unit
    return Caption("number", lane.pile, Box(lane.box.x, lane.box.y - height, 1, height))


# A move changes two columns of the ten.
_remembered = lru_cache(maxsize=4 * len(COLUMNS))
_column_slot = _remembered(columns.column_slot)


@_remembered
def _column(
    lane: Lane, column: Column, movable: int, look: str, unit: float, *, is_open: bool
) -> tuple[Sprite, ...]:
    """A whole sequence can be picked up, but only the `movable` cards at its end are bright."""
    cards, down = column.down + column.up, len(column.down)
    showing = strips(lane, column, look, unit, is_open=is_open)
    is_joined = [False] * down + joins(column)
    stuck, dimmed = len(cards) - len(column.sequence), len(cards) - movable
    sprites, y = [], lane.box.y
    is_tight = min(showing[down:], default=1) < _LEAST_FOR_A_CLASSIC_INDEX
    for depth, (card, strip) in enumerate(zip(cards, showing, strict=True)):
        box = Box(lane.box.x, y, 1, min(CARD_HEIGHT, sum(showing[depth:])))
        y += strip
        if depth < down and not is_open:
            sprites.append(Sprite(card, lane.pile, box, 1 + depth))
            continue
        name = columns.card_name(lane.pile, cards, depth, is_free=depth >= dimmed)
        sprite = Sprite(card, lane.pile, box, 1 + depth, look, name, is_free=depth >= stuck)
        if strip < CARD_HEIGHT:
            sprite = sprite._replace(edge="top", strip=strip, look="large" if is_tight else look)
        sprites.append(
            sprite._replace(
                is_dimmed=depth < dimmed, is_joined=is_joined[depth], is_turned_down=depth < down
            )
        )
    return tuple(sprites)


@lru_cache(maxsize=2)
def _stock_cards(stock: Cards, last: Box, step: float, *, can_draw: bool) -> tuple[Sprite, ...]:
    """A packet for each draw that is left. They are shaded while an empty column holds them up."""
    size, sprites = len(COLUMNS), []
    for height, card in enumerate(reversed(stock)):
        sprite = Sprite(card, STOCK, last.moved(height // size * step, 0), 1 + height)
        if height % size == size - 1:
            sprites.append(sprite._replace(shade=0 if can_draw else 3))
        else:
            sprites.append(sprite._replace(is_stacked=True, is_buried=height < len(stock) - size))
    return tuple(sprites)


def _fan(places: PilePlaces, draws: int) -> Box:
    """All that so many packets cover."""
    spread, stock = max(0, draws - 1) * places.stock_step, places.stock
    return stock._replace(x=stock.x + min(0, spread), width=stock.width + abs(spread))


def _stock_words(position: SpiderPosition) -> Phrase:
    if not position.stock:
        return say("No draws left")
    return say_count("{count} draw left", "{count} draws left", position.draws_left)


def _stock_caption(fan: Box, places: PilePlaces, words: Phrase, room: Room) -> Caption:
    """Its words reach inwards from the screen's edge."""
    if places.has_words_beside:
        gap = 0.15
        x = fan.x + fan.width + gap if room.left_handed else fan.x - gap - 1
        box = Box(x, fan.y, 1, fan.height)
    else:
        box = Box(fan.x, fan.y + fan.height, fan.width, _CAPTION_PIXELS / places.unit)
    return Caption("count-left" if room.left_handed else "count-right", words, box)


def _stock_slot(position: SpiderPosition, places: PilePlaces, words: Phrase) -> Slot:
    fan, name = _fan(places, position.draws_left), say("Stock, {state}", state=words)
    return Slot(STOCK, fan, fan, name, "" if position.stock else "none", is_exposed=True)


@lru_cache(maxsize=SUITS_TO_WIN)
def _finished_suit(suit: Cards, box: Box, look: str) -> tuple[Sprite, ...]:
    *others, king = (
        Sprite(card, FOUNDATION, box, card.rank, look, is_stacked=card.rank > 1) for card in suit
    )
    return (*others, king._replace(name=say("{card}, on a finished suit", card=king.card.name)))


def _finished_slots(position: SpiderPosition, places: PilePlaces) -> Iterator[Slot]:
    for number, box in enumerate(places.finished, 1):
        if number <= len(position.finished):
            name = say("Suit {number} of 8: finished", number=number)
        else:
            name = say("Suit {number} of 8: not finished", number=number)
        yield Slot(FOUNDATION, box, box, name)
