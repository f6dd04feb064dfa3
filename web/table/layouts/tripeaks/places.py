"""Where the peaks, the stock and the waste go in a room of a given shape."""

from typing import NamedTuple

from web.table.scene import CARD_HEIGHT, NOTICE_PIXELS, Box, NoticePlace, Room

_PITCH, _WIDEST_PITCH = 1.05, 1.08
_TALLEST_CARD = 1.8
_SMALL_BELOW_PIXELS = 54
_CAPTION_PIXELS, _BESIDE_PIXELS = 28, 12
_COUNT_PIXELS, _STREAK_PIXELS = 76, 96


class PeakPlaces(NamedTuple):
    unit: float
    corner: Box
    """A card at the top left of the peaks' bounding box."""
    pitch: float
    """From one card of a row to the next. Below 1, they overlap."""
    row_step: float
    look: str
    stock: Box
    waste: Box
    has_words_beside: bool
    """Whether the captions stand beside the stock and the waste, and not under them."""
    notice: NoticePlace

    def covered(self, box: Box) -> Box:
        """Where free cards overlap, covered ones are smaller, and stand apart."""
        if self.pitch >= 1:
            return box
        width, height = self.pitch - 0.04, min(box.height, self.row_step + 0.24)
        return Box(box.x + (1 - width) / 2, box.y, width, max(height, width * CARD_HEIGHT))

    def words_for(self, pile: Box) -> tuple[str, Box]:
        """The side by which a pile's caption is held, and its place."""
        if not self.has_words_beside:
            return "", Box(pile.x, pile.y + pile.height, pile.width, _CAPTION_PIXELS / self.unit)
        gap = _BESIDE_PIXELS / self.unit
        if pile.x > min(self.stock.x, self.waste.x):
            return "-left", pile._replace(x=pile.x + pile.width, width=gap).moved(gap, 0)
        return "-right", pile._replace(width=gap).moved(-2 * gap, 0)


def places_for(room: Room) -> PeakPlaces:
    if room.width >= 1.2 * room.height:
        return _wide(room)
    places = _upright(room, NOTICE_PIXELS)
    return places if room.notice <= places.corner.y * places.unit else _upright(room, room.notice)


def _upright(room: Room, notice_pixels: float) -> PeakPlaces:
    """The cards are low, near the thumb, and the notice has the sky above the peaks.

    Ten cards side by side would be too narrow on a phone, so there the free ones overlap.
    """
    widest = max(room.width / 10.7, min(room.width / 7.8, _SMALL_BELOW_PIXELS))
    unit = min(widest, (room.height - room.notice) / 6.2, room.height / 7.4)
    width = room.width / unit
    pitch = min(_PITCH, (width - 1.16) / 9)
    is_tall = unit <= _SMALL_BELOW_PIXELS and room.faces != "classic"
    sky = max(min(notice_pixels, room.height - 7 * unit), 0.15 * unit) / unit
    height = room.height / unit - sky

    card = min(_TALLEST_CARD, max(CARD_HEIGHT, height / 4.6)) if is_tall else CARD_HEIGHT
    size = min(1.6, max(1, height / 6))
    has_words_beside = height < 9.5
    under = 0.2 if has_words_beside else _CAPTION_PIXELS / unit
    free = height - card - size * CARD_HEIGHT - under
    step = min(0.7 * card, (free - 0.45) / 3)
    spare = free - 3 * step
    gap = min(spare, 0.3 + spare * 0.35)
    top = sky + (spare - gap) * 0.55
    stock, waste = _piles(room, width / 2, top + 3 * step + card + gap, size)
    corner = Box((width - 9 * pitch - 1) / 2, top, 1, card)
    look = "tall" if is_tall else room.look(unit)
    notice = NoticePlace(is_at_top=True)
    return PeakPlaces(unit, corner, pitch, step, look, stock, waste, has_words_beside, notice)


def _wide(room: Room) -> PeakPlaces:
    """On a phone the piles move over to the thumb, and the notice goes beside them."""
    usable = room.height - (0 if room.is_short else room.notice)
    unit = min(room.width / (9 * _PITCH + 1.5), usable / 4.95, 124)
    width, height = room.width / unit, usable / unit
    pitch = min(_WIDEST_PITCH, (width - 1.4) / 9)
    step = min(0.8, 0.55 + (height - 4.95) / 6)
    size = min(1.15, 1 + (height - 4.95) / 6)
    peaks = 3 * step + CARD_HEIGHT
    spare = height - peaks - size * CARD_HEIGHT
    middle, notice = width / 2, NoticePlace()
    if room.is_short:
        inward = 1.2 * size + _COUNT_PIXELS / unit
        taken = (inward + 1.2 * size) * unit + _STREAK_PIXELS
        middle = inward if room.left_handed else width - inward
        notice = NoticePlace(left=taken) if room.left_handed else NoticePlace(right=taken)
    stock, waste = _piles(room, middle, peaks + spare * 0.78, size)
    corner = Box((width - 9 * pitch - 1) / 2, spare * (0.1 if room.is_short else 0.28))
    return PeakPlaces(unit, corner, pitch, step, room.look(unit), stock, waste, True, notice)


def _piles(room: Room, middle: float, y: float, size: float) -> tuple[Box, Box]:
    """The stock, on the side of the hand that plays, and the waste."""
    left, right = (Box(middle + x * size, y, size, size * CARD_HEIGHT) for x in (-1.18, 0.18))
    return (left, right) if room.left_handed else (right, left)
