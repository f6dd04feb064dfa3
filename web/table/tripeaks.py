"""Where TriPeaks' cards lie."""

from typing import NamedTuple

from game.cards import Card, Cards
from game.moves import Move
from game.rules import Tally
from game.tripeaks.position import BENEATH, COVERS, PLACES, ROWS, TriPeaksPosition
from game.tripeaks.rules import TriPeaks
from game.words import count_of

from .scene import CARD_HEIGHT, STOCK, WASTE, Box, Caption, Room, Scene, Slot, Sprite

TIP = "Tap a card one rank above or below the one beside the stock, or tap the stock."
READING_ORDER = "The peaks row by row from the tips, then the waste card, then the stock."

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


class _Plan(NamedTuple):
    unit: float
    tip: Box
    """A card at the top left of the peaks' bounding box."""
    row_step: float
    stock: Box
    waste: Box
    caption: Box
    streak: Box


def _upright(room: Room) -> _Plan:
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
    return _Plan(
        unit,
        Box((width - _PEAKS_WIDTH) / 2, spare * 0.4, 1, card),
        step,
        stock,
        waste,
        caption=Box(stock.x - 0.5, stock.y + under, size + 1, caption),
        streak=Box(waste.x - 0.5, waste.y + under, size + 1, caption),
    )


def _wide(room: Room) -> _Plan:
    """The captions go beside the piles, as height is what is short."""
    usable = room.height - room.covered
    unit = min(room.width / (_PEAKS_WIDTH + 0.7), usable / 4.95, 132)
    width, height = room.width / unit, usable / unit
    step = min(0.8, 0.55 + (height - 4.95) / 6)
    size = min(1.15, 1 + (height - 4.95) / 6)
    peaks = 3 * step + CARD_HEIGHT
    spare = height - peaks - size * CARD_HEIGHT
    stock, waste = _piles(room, width, peaks + spare * 0.72, size)
    outward = (size / 2 + max(0.8, _BESIDE_PIXELS / unit)) * (1 if room.left_handed else -1)
    return _Plan(
        unit,
        Box((width - _PEAKS_WIDTH) / 2, spare * 0.28),
        step,
        stock,
        waste,
        caption=stock.moved(outward, 0),
        streak=waste.moved(-outward, 0),
    )


def _piles(room: Room, width: float, y: float, size: float) -> tuple[Box, Box]:
    left, right = (Box(width / 2 + x * size, y, size, size * CARD_HEIGHT) for x in (-1.15, 0.15))
    return (right, left) if room.left_handed else (left, right)


def scene(game: TriPeaks, position: TriPeaksPosition, tally: Tally, room: Room) -> Scene:
    plan = _upright(room) if room.width < 1.2 * room.height else _wide(room)
    stock, waste, top = position.stock, position.waste, position.waste[-1]
    sprites = _peaks(game, position, plan, room)
    look = room.look(plan.unit)
    for depth, card in enumerate(waste):
        sprites[card] = Sprite(WASTE, plan.waste, 10 + depth, look, is_stacked=depth > 0)
    sprites[top] = sprites[top]._replace(name=f"Waste: {top.name}")
    thickness = plan.stock.width * (0.04 if room.left_handed else -0.04)
    for depth, card in enumerate(stock):
        packet, within = divmod(depth, _STOCK_PACKET)
        box = plan.stock.moved(thickness * packet, 0)
        sprites[card] = Sprite(STOCK, box, 40 - depth, is_stacked=within > 0)

    left = f"{len(stock)} left" if stock else "Stock empty"
    captions = [Caption("count", left, plan.caption)]
    if tally.streak >= _STREAK_SHOWN_FROM:
        heat = min(_HOTTEST, 1 + tally.streak // 3)
        captions.append(Caption("streak", f"{tally.streak} in a row", plan.streak, heat))
    around = plan.waste.moved(-0.5, -0.4)
    reach = around._replace(width=around.width + 1, height=around.height + 0.8)
    slots = (
        Slot(
            STOCK, plan.stock, plan.stock, f"Stock, {len(stock)} left", "none" * (not stock), True
        ),
        Slot(WASTE, plan.waste, reach, f"Waste, {count_of(len(waste), 'card')}"),
    )
    return Scene(room.width / plan.unit, room.height / plan.unit, sprites, slots, tuple(captions))


def _peaks(
    game: TriPeaks, position: TriPeaksPosition, plan: _Plan, room: Room
) -> dict[Card, Sprite]:
    is_small = plan.unit < _TALL_BELOW_PIXELS and room.faces != "classic"
    look = room.look(plan.unit)
    sprites = {}
    for place, card in enumerate(position.peaks):
        if card is None:
            continue
        row = _ROW[place]
        sprite = Sprite(PEAKS, plan.tip.moved(_ACROSS[place], row * plan.row_step), 1 + row)
        if position.is_uncovered(place):
            name = _name(game, position, place)
            sprite = sprite._replace(look="tall" if is_small else look, name=name, is_free=True)
        elif game.is_open:
            name, strip = _name(game, position, place), plan.row_step
            sprite = sprite._replace(look=look, name=name, edge="top", strip=strip, is_dimmed=True)
        sprites[card] = sprite
    return sprites


def _name(game: TriPeaks, position: TriPeaksPosition, place: int) -> str:
    """The card, where it lies, and what covers what."""
    peaks, row = position.peaks, _ROW[place]

    def names(places: tuple[int, ...]) -> str:
        return " and ".join(card.name for at in places if (card := peaks[at]))

    parts = [names((place,)), f"row {row + 1}, place {place - ROWS[row][0] + 1}"]
    if covers := names(COVERS[place]):
        parts.append(f"covered by {covers}")
    for below in BENEATH[place]:
        others = [at for at in COVERS[below] if at != place and peaks[at]]
        covered = names((below,)) if game.is_open else "a face-down card"
        if not others:
            parts.append(f"alone covers {covered}")
        elif game.is_open or position.is_uncovered(others[0]):
            parts.append(f"covers {covered} with {names((others[0],))}")
        else:
            parts.append(f"covers {covered} with a face-down card")
    return "; ".join(parts)


def best_move(game: TriPeaks, position: TriPeaksPosition, card: Card) -> Move | None:
    return Move(card) if Move(card) in game.legal_moves(position) else None


def coming(position: TriPeaksPosition) -> Cards:
    return position.stock


def why_lost(position: TriPeaksPosition) -> str:
    return f"The stock is empty, with {count_of(position.cards_left, 'card')} left on the peaks."
