"""Klondike on the table: where its piles and cards lie, where a tap sends a card, and its words."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, cast

from game.cards import Card
from game.games.klondike.rules import COLUMNS, Klondike, KlondikePosition
from game.moves import FOUNDATION, Move
from game.phrase import Phrase, Words, say, say_count, with_commas
from game.rules import Tally
from game.view import View
from web.games import columns
from web.games.columns import PHONE_BELOW_PIXELS, Lane
from web.games.heaps import (
    covered_waste,
    recall_of_stock,
    recall_of_waste,
    stock_cards,
    stock_top,
    stock_words,
)
from web.names import side_by_side
from web.scene import (
    CARD_HEIGHT,
    STOCK,
    WASTE,
    Arrangement,
    Box,
    Caption,
    NoticePlace,
    OutOfSight,
    Room,
    Slot,
    Sprite,
    Tabletop,
)

FAN_STEP = 0.44
_CAPTION_PIXELS = 26
_LARGE_STOCK = 1.4


class PilePlaces(NamedTuple):
    unit: float
    lanes: list[Lane]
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
    is_upright_phone = room.width < PHONE_BELOW_PIXELS and room.height > 1.2 * room.width
    return (_stock_below if is_upright_phone and room.stock_below else _piles_above)(room, fan)


def _has_stock_on_the_left(room: Room) -> bool:
    """On a phone it is under the thumb. Anywhere else it is where people know it from."""
    is_phone = room.is_short or room.width < PHONE_BELOW_PIXELS
    return room.left_handed or not is_phone


def _pile_row(room: Room, row: list[Box], fan: float) -> tuple[tuple[Box, ...], Box, Box]:
    """The foundations, the stock and the waste."""
    # On a narrow table the foundations close ranks, to stand apart from a fan.
    pitch = row[1].x - row[0].x
    pitch = 1.02 if fan and pitch < 1.1 else pitch
    first = row[6].moved(-3 * pitch, 0) if _has_stock_on_the_left(room) else row[0]
    foundations = tuple(first.moved(place * pitch, 0) for place in range(4))
    if _has_stock_on_the_left(room):
        return foundations, row[0], row[1].moved(0.08, 0)
    return foundations, row[6], row[5].moved(-fan - 0.08, 0)


def _piles_above(room: Room, fan: float) -> PilePlaces:
    unit, row = columns.row_of(7, room, 0.16)
    foundations, stock, waste = _pile_row(room, row, fan)
    words = Box(stock.x, stock.y + CARD_HEIGHT, 1, _CAPTION_PIXELS / unit)
    heads = [box.moved(0, CARD_HEIGHT + words.height + 0.04) for box in row]
    lanes = columns.lanes_to_the_bottom(heads, room, unit)
    return PilePlaces(unit, lanes, foundations, stock, waste, words)


def _stock_below(room: Room, fan: float) -> PilePlaces:
    """An upright phone. The foundations share the stock's row, unless there is height to spare."""
    unit, row = columns.row_of(7, room, 0.12)
    height, caption = room.height / unit, _CAPTION_PIXELS / unit
    if height < 11.5:
        low = [box._replace(y=height - caption - CARD_HEIGHT) for box in row]
        foundations, stock, waste = _pile_row(room, low, fan)
        heads = row
    else:
        margin, size = min(0.4, (height - 11.5) / 5), _LARGE_STOCK
        foundations = tuple(row[3].moved((place - 1.5) * 1.2, margin) for place in range(4))
        heads = [box.moved(0, CARD_HEIGHT + 0.2 + 1.6 * margin) for box in row]
        y = height - caption - margin / 2 - size * CARD_HEIGHT
        x = 0.45 if room.left_handed else room.width / unit - 0.45 - size
        stock = Box(x, y, size, size * CARD_HEIGHT)
        waste = stock.moved(size * (1.3 if room.left_handed else -1.3 - fan), 0)
    words = Box(stock.x, stock.y + stock.height, stock.width, caption)
    floor = stock.y - 0.17 * stock.width
    depth, easy_depth = (
        floor - kept / unit - heads[0].y for kept in (room.notice, room.for_notices)
    )
    notice = NoticePlace(bottom=(height - floor) * unit)
    lanes = columns.lanes_from(heads, depth, easy_depth)
    return PilePlaces(unit, lanes, foundations, stock, waste, words, notice)


def _piles_beside(room: Room, fan: float) -> PilePlaces:
    """A phone on its side: the columns get the whole height."""
    pitch, top, margin = 1.08, 0.06, 0.22
    pair = pitch + 1
    span = 2 * (pair + margin) + 6 * pitch + 1
    unit = min(room.width / (span + 0.24), room.height / 4.7)
    left = (room.width / unit - span) / 2
    heads = [Box(left + pair + margin + place * pitch, top) for place in range(7)]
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
    lanes = columns.lanes_from(heads, depth, easy_depth)
    return PilePlaces(unit, lanes, foundations, stock, waste, words, notice)


def arrange(game: Klondike, position: KlondikePosition, _tally: Tally, room: Room) -> Arrangement:
    places = places_for(room, game.draw)
    look, words = room.look(places.unit), stock_words(position, game.passes)
    sprites = list(stock_cards(position.stock, places.stock, room, game.draw))
    sprites += _waste(game, position, places.waste, look)
    pack = stock_top(places.stock, len(position.stock), room)
    slots = [_stock_slot(position, pack, words), _waste_slot(position, places)]
    heights = position.foundations
    sprites += columns.foundation_cards(heights, places.foundations, look, can_come_back=True)
    slots += columns.foundation_slots(heights, places.foundations)
    for lane, (down, up) in zip(places.lanes, position.columns, strict=True):
        covered = len(down)
        face_down = 0 if game.is_open else covered
        sprites += columns.column_cards(
            lane, down + up, look, face_down=face_down, stuck=covered, dimmed=covered
        )
        slots.append(columns.column_slot(lane, up, covered, emblem="K"))
    kind = "count-left" if _has_stock_on_the_left(room) else "count-right"
    caption = Caption("count" if room.is_short else kind, side_by_side(*words), places.caption)
    return Arrangement(places.unit, sprites, slots, (caption,), places.notice)


def _waste(game: Klondike, position: KlondikePosition, box: Box, look: str) -> Iterator[Sprite]:
    waste = position.waste
    first_shown = max(0, len(waste) - game.draw)
    yield from covered_waste(waste[:first_shown], box, look)
    for depth, card in enumerate(waste[first_shown:], first_shown):
        if card == waste[-1]:
            yield Sprite(
                card, WASTE, box, 1 + depth, look, say("{card}, waste", card=card.name), True
            )
        else:
            name = say("{card}, waste, under {cover}", card=card.name, cover=waste[depth + 1].name)
            yield Sprite(card, WASTE, box, 1 + depth, look, name, edge="left", strip=FAN_STEP)
        box = box.moved(FAN_STEP * box.width, 0)


def _stock_slot(position: KlondikePosition, pack: Box, words: list[Phrase]) -> Slot:
    emblem = "" if position.stock else "again" if position.can_draw else "none"
    name = say("Stock, {state}", state=with_commas(words))
    return Slot(STOCK, pack, pack, name, emblem, is_exposed=True)


def _waste_slot(position: KlondikePosition, places: PilePlaces) -> Slot:
    name = say_count("Waste, {count} card", "Waste, {count} cards", len(position.waste))
    return Slot(WASTE, places.waste, places.waste, name)


def best_move(game: Klondike, position: KlondikePosition, card: Card) -> Move | None:
    """Up if that is safe; else to a column, if that gains something; else up all the same."""
    moves = [move for move in game.legal_moves(position) if move.card == card]
    up = next((move for move in moves if move.to == FOUNDATION), None)
    across = [move for move in moves if move != up]
    if (up and position.is_safe(card)) or not across or _is_idle_hop(position, card):
        return up
    return min(across, key=lambda move: _urgency_of_parent(position, move))


def _is_idle_hop(position: KlondikePosition, card: Card) -> bool:
    """A hop gains something only if the card that it uncovers can go up."""
    lain_on = (under for _, up in position.columns for under, over in pairwise(up) if over == card)
    return position.is_hop(card) and not any(map(position.can_go_up, lain_on))


def _urgency_of_parent(position: KlondikePosition, move: Move) -> int:
    """Of two parents, cover the one that is further from going up."""
    up = position.columns[COLUMNS.index(move.to)].up
    return position.foundations[up[-1].suit] if up else 0


def _tell_draw(before: KlondikePosition, cards: Words) -> Phrase:
    return say("Drew {cards}.", cards=cards) if before.stock else say("Turned the waste over.")


def _recall(view: View[KlondikePosition]) -> list[OutOfSight]:
    position, game = view.position, cast("Klondike", view.game)
    return recall_of_stock(position.stock, game.draw) + recall_of_waste(position.waste, game.draw)


TABLETOP = Tabletop(
    tip=say("Tap a card to move it: a black 9 goes on a red 10. Send up the aces, then the twos."),
    reading_order=say(
        "Column by column from the left, buried card first, then the stock. "
        "PySolFC’s board text works too."
    ),
    arrange=arrange,
    best_move=best_move,
    name_move=columns.name_move,
    tell_move=columns.tell_move,
    tell_draw=_tell_draw,
    why_lost=lambda _: say("The moves that are left only go round in circles."),
    why_certain=say("Finish plays the rest for you."),
    feat=columns.suit_done,
    recall=_recall,
    coming=lambda position: position.stock,
)
