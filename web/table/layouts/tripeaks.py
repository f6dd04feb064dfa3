"""Where TriPeaks' cards lie."""

from collections.abc import Iterator
from typing import NamedTuple

from game.cards import Card
from game.moves import Move
from game.rules import Tally
from game.tripeaks.position import BENEATH, COVERS, PLACES, ROWS, TriPeaksPosition
from game.tripeaks.rules import TriPeaks
from game.wording.language import say, say_count
from web.table.scene import CARD_HEIGHT, STOCK, WASTE, Box, Caption, Room, Slot, Sprite
from web.table.table_layout import Arrangement, TableLayout
from web.wording.names import capitalised, listed

PEAKS = "peaks"
_PITCH = 1.05
_PEAKS_WIDTH = 9 * _PITCH + 1
_TALL_CARD = 1.75
_TALL_BELOW_PIXELS = 54
_NOTICE_PIXELS = 104
_CAPTION_PIXELS, _BESIDE_PIXELS = 30, 66
_STREAK_SHOWN_FROM = 2
_HOTTEST = 4
_STOCK_PACKET = 5


def _across(place: int) -> float:
    covers = COVERS[place]
    return sum(map(_across, covers)) / 2 if covers else (place - ROWS[-1][0]) * _PITCH


_ACROSS = tuple(map(_across, PLACES))
_ROW = tuple(row for row, places in enumerate(ROWS) for _ in places)


class _PeakPlaces(NamedTuple):
    unit: float
    tip: Box
    """A card at the top left of the peaks' bounding box."""
    row_step: float
    stock: Box
    waste: Box
    caption: Box
    streak: Box


def _upright(room: Room) -> _PeakPlaces:
    """A narrow screen: tall cards above, and a large stock and waste under the thumb."""
    unit = min(room.width / (_PEAKS_WIDTH + 0.25), room.height / 7.4)
    width, caption = room.width / unit, _CAPTION_PIXELS / unit
    reserved = max(room.covered, min(_NOTICE_PIXELS, room.height - 11 * unit), 0)
    height = (room.height - reserved) / unit - caption
    card = min(_TALL_CARD, height / 4.9) if unit < _TALL_BELOW_PIXELS else CARD_HEIGHT
    step = min(card * 0.7, (height - card) / 6)
    peaks = 3 * step + card
    size = max(1, min(2.7 if unit < _TALL_BELOW_PIXELS else 1.7, (height - peaks) * 0.46))
    spare = height - peaks - size * CARD_HEIGHT
    stock, waste = _piles(room, width, peaks + spare * 0.9, size)
    under = size * CARD_HEIGHT
    return _PeakPlaces(
        unit,
        Box((width - _PEAKS_WIDTH) / 2, spare * 0.4, 1, card),
        step,
        stock,
        waste,
        caption=Box(stock.x - 0.5, stock.y + under, size + 1, caption),
        streak=Box(waste.x - 0.5, waste.y + under, size + 1, caption),
    )


def _wide(room: Room) -> _PeakPlaces:
    """The captions go beside the piles, as height is what is short."""
    usable = room.height - room.covered
    unit = min(room.width / (_PEAKS_WIDTH + 0.7), usable / 4.95, 132)
    width, height = room.width / unit, usable / unit
    step = min(0.8, 0.55 + (height - 4.95) / 6)
    size = min(1.15, 1 + (height - 4.95) / 6)
    peaks = 3 * step + CARD_HEIGHT
    spare = height - peaks - size * CARD_HEIGHT
    stock, waste = _piles(room, width, peaks + spare * 0.72, size)
    outward = (size / 2 + max(0.8, _BESIDE_PIXELS / unit)) * (-1 if room.left_handed else 1)
    return _PeakPlaces(
        unit,
        Box((width - _PEAKS_WIDTH) / 2, spare * 0.28),
        step,
        stock,
        waste,
        caption=stock.moved(outward, 0),
        streak=waste.moved(-outward, 0),
    )


def _piles(room: Room, width: float, y: float, size: float) -> tuple[Box, Box]:
    """The stock, on the side of the hand that plays, and the waste."""
    left, right = (Box(width / 2 + x * size, y, size, size * CARD_HEIGHT) for x in (-1.15, 0.15))
    return (left, right) if room.left_handed else (right, left)


def _arrange(game: TriPeaks, position: TriPeaksPosition, tally: Tally, room: Room) -> Arrangement:
    places = _upright(room) if room.width < 1.2 * room.height else _wide(room)
    sprites = [*_peaks(game, position, places, room), *_stock_and_waste(position, places, room)]
    left, played = len(position.stock), len(position.waste)

    count = say("{count} left", count=left) if left else say("Empty")
    captions = [Caption("count", count, places.caption)]
    if tally.streak >= _STREAK_SHOWN_FROM:
        streak = say("{count} in a row", count=tally.streak)
        captions.append(
            Caption("streak", streak, places.streak, min(_HOTTEST, 1 + tally.streak // 3))
        )
    around = places.waste.moved(-0.5, -0.4)
    reach = around._replace(width=around.width + 1, height=around.height + 0.8)
    stock = say("Stock, {count} left", count=left)
    waste = say_count("Waste, {count} card", "Waste, {count} cards", played)
    slots = (
        Slot(STOCK, places.stock, places.stock, stock, "" if left else "none", is_exposed=True),
        Slot(WASTE, places.waste, reach, waste),
    )
    return Arrangement(places.unit, sprites, slots, tuple(captions))


def _stock_and_waste(
    position: TriPeaksPosition, places: _PeakPlaces, room: Room
) -> Iterator[Sprite]:
    look = room.look(places.unit)
    for depth, card in enumerate(position.waste):
        name = say("Waste: {card}", card=card.name) if card == position.waste[-1] else ""
        yield Sprite(card, WASTE, places.waste, 10 + depth, look, name, is_stacked=depth > 0)
    thickness = places.stock.width * (-0.04 if room.left_handed else 0.04)
    for depth, card in enumerate(position.stock):
        packet, within = divmod(depth, _STOCK_PACKET)
        box = places.stock.moved(thickness * packet, 0)
        yield Sprite(card, STOCK, box, 40 - depth, is_stacked=within > 0)


def _peaks(
    game: TriPeaks, position: TriPeaksPosition, places: _PeakPlaces, room: Room
) -> Iterator[Sprite]:
    is_small = places.unit < _TALL_BELOW_PIXELS and room.faces != "classic"
    look = room.look(places.unit)
    for place, card in enumerate(position.peaks):
        if card is None:
            continue
        row = _ROW[place]
        sprite = Sprite(
            card, PEAKS, places.tip.moved(_ACROSS[place], row * places.row_step), 1 + row
        )
        if position.is_uncovered(place):
            name = _name(game, position, place)
            sprite = sprite._replace(look="tall" if is_small else look, name=name, is_free=True)
        elif game.is_open:
            name, strip = _name(game, position, place), places.row_step
            sprite = sprite._replace(look=look, name=name, edge="top", strip=strip, is_dimmed=True)
        yield sprite


def _name(game: TriPeaks, position: TriPeaksPosition, place: int) -> str:
    """The card, where it lies, and what covers what."""
    peaks, row = position.peaks, _ROW[place]

    def name(at: int) -> str:
        card = peaks[at]
        shows = game.is_open or position.is_uncovered(at)
        return card.name if card and shows else say("a face-down card")

    parts = [
        name(place),
        say("row {row}, place {place}", row=row + 1, place=place - ROWS[row][0] + 1),
    ]
    if covers := [name(at) for at in COVERS[place] if peaks[at]]:
        parts.append(say("covered by {cards}", cards=listed(covers)))
    for below in BENEATH[place]:
        if others := [at for at in COVERS[below] if at != place and peaks[at]]:
            parts.append(say("covers {card} with {other}", card=name(below), other=name(others[0])))
        else:
            parts.append(say("alone covers {card}", card=name(below)))
    return say("; ").join(parts)


def _best_move(game: TriPeaks, position: TriPeaksPosition, card: Card) -> Move | None:
    return Move(card) if Move(card) in game.legal_moves(position) else None


def _tell_move(move: Move) -> str:
    return say("{card} to the waste.", card=move.card and capitalised(move.card.name))


def _why_lost(position: TriPeaksPosition) -> str:
    return say_count(
        "The stock is empty, with {count} card left on the peaks.",
        "The stock is empty, with {count} cards left on the peaks.",
        position.cards_left,
    )


TRIPEAKS = TableLayout(
    family="tripeaks",
    tip=say("Tap a card one rank above or below the one beside the stock, or tap the stock."),
    reading_order=say("The peaks row by row from the tips, then the waste card, then the stock."),
    arrange=_arrange,
    best_move=_best_move,
    name_move=lambda move: move.card.label if move.card else "",
    tell_move=_tell_move,
    why_lost=_why_lost,
    coming=lambda position: position.stock,
    usual_target=WASTE,
)
