"""Where the pyramid and the piles go in a room of a given shape."""

from typing import NamedTuple

from game.games.pyramid.position import ROWS
from web.table.scene import CARD_HEIGHT, Box, NoticePlace, Room

_PITCH = 1.04
_STEPS = len(ROWS) - 1
_BASE = _STEPS * _PITCH + 1
_TIGHTEST_STEP, _WIDEST_STEP = 0.5, 0.78
_LOWEST = _STEPS * _TIGHTEST_STEP + CARD_HEIGHT
_MARGIN = 0.13
_UPRIGHT = _LOWEST + 2 * _MARGIN + CARD_HEIGHT
"""The least height of the pyramid with the piles below it."""

_BUTTON, _GAP = 0.86, 0.12
_PILES = 2 + _BUTTON + 2 * _GAP
"""The width of the waste, the button and the stock, at the size of the pyramid's cards."""
_REACH = 2.7 + _PILES
_CORNERS = 2 * _REACH + 0.5
"""The width of the table with the piles beside the tip."""
_REMOVED = 0.8
_CAPTION_PIXELS = 28
_EASY_PIXELS, _LARGEST_PIXELS = 48, 124


class PyramidPlaces(NamedTuple):
    unit: float
    tip: Box
    row_step: float
    piles: Box
    """Round the waste, the button that draws, and the stock."""
    removed: Box
    notice: NoticePlace
    is_mirrored: bool = False

    def card(self, row: int, across: int) -> Box:
        return self.tip.moved((across - row / 2) * _PITCH, row * self.row_step)

    @property
    def stock_and_waste(self) -> tuple[Box, Box]:
        left = self.piles._replace(width=self.piles.width / _PILES)
        right = left.moved(self.piles.width - left.width, 0)
        return (left, right) if self.is_mirrored else (right, left)

    @property
    def button(self) -> Box:
        (x, y), size = self.piles.centre, self.piles.width / _PILES
        return Box(x - _BUTTON * size / 2, y - size / 2, _BUTTON * size, size)

    @property
    def caption(self) -> Box:
        """Under the piles. Where those lie below the pyramid, it may be as wide as that."""
        is_below = self.piles.y >= self.card(_STEPS, 0).y + CARD_HEIGHT
        width = _BASE if is_below else self.piles.width
        x, y = self.piles.centre[0] - width / 2, self.piles.y + self.piles.height
        return Box(x, y, width, _CAPTION_PIXELS / self.unit)


def places_for(room: Room) -> PyramidPlaces:
    places = _for_the_right_hand(room)
    if not room.left_handed:
        return places

    def mirrored(box: Box) -> Box:
        return box._replace(x=room.width / places.unit - box.x - box.width)

    notice = places.notice._replace(left=places.notice.right, right=places.notice.left)
    tip, piles, removed = map(mirrored, (places.tip, places.piles, places.removed))
    return places._replace(tip=tip, piles=piles, removed=removed, notice=notice, is_mirrored=True)


def _for_the_right_hand(room: Room) -> PyramidPlaces:
    if room.is_short:
        return _beside(room)
    if room.width >= max(1.2 * room.height, _CORNERS * _EASY_PIXELS):
        return _in_the_corners(room)
    # In a low room, as beside a review, the cards do not shrink for a notice that may never come.
    to_spare = room.height - _CAPTION_PIXELS - _UPRIGHT * _EASY_PIXELS
    places = _below(room, min(room.for_notices, max(0, to_spare)))
    return places if room.notice <= places.tip.y * places.unit else _below(room, room.notice)


def _below(room: Room, sky_pixels: float) -> PyramidPlaces:
    """Upright: the piles lie under the thumb, and the notice has the sky above the tip."""
    free_pixels = max(1, room.height - sky_pixels - _CAPTION_PIXELS)
    unit = min(room.width / (_BASE + 2 * _MARGIN), free_pixels / _UPRIGHT, _LARGEST_PIXELS)
    width, spare = room.width / unit, max(0, free_pixels / unit - _UPRIGHT)
    size = min(1.5, 1 + spare / 4)
    spare -= (size - 1) * CARD_HEIGHT
    step = min(_WIDEST_STEP, _TIGHTEST_STEP + 0.8 * spare / _STEPS)
    spare -= (step - _TIGHTEST_STEP) * _STEPS
    tip = Box(width / 2 - 0.5, (sky_pixels + 0.01) / unit + 0.35 * spare)
    y = tip.y + _STEPS * step + CARD_HEIGHT + 1.9 * _MARGIN + 0.35 * spare
    piles = _piles((width - _PILES * size) / 2, y, size)
    removed = _removed((width - _BASE) / 2 + _MARGIN, tip.y)
    return PyramidPlaces(unit, tip, step, piles, removed, NoticePlace(is_at_top=True))


def _beside(room: Room) -> PyramidPlaces:
    """A phone on its side: the piles lie by the thumb, and the notice above them."""
    least = _BASE + _PILES + 5 * _MARGIN
    unit = min(room.width / least, room.height / (_LOWEST + 2 * _MARGIN))
    width, height = room.width / unit, room.height / unit
    step, top = _step_and_top(height)
    left = _MARGIN + (width - least) / 2
    tip = Box(left + _BASE / 2 - 0.5, top)
    y = height - CARD_HEIGHT - _CAPTION_PIXELS / unit
    piles = _piles(left + _BASE + 3 * _MARGIN, y, 1)
    rows_beside = max(0, (room.height / 2 / unit - top) // step)
    notice = NoticePlace(is_at_top=True, left=(tip.x + 1 + rows_beside * _PITCH / 2) * unit + 1)
    return PyramidPlaces(unit, tip, step, piles, _removed(left, top), notice)


def _in_the_corners(room: Room) -> PyramidPlaces:
    """A wide screen: the piles lie on either side of the tip."""
    usable = max(1, room.height - room.notice)
    unit = min(room.width / _CORNERS, usable / (_LOWEST + 1), _LARGEST_PIXELS)
    middle, (step, top) = room.width / unit / 2, _step_and_top(usable / unit)
    piles = _piles(middle + _REACH - _PILES, top + _MARGIN, 1)
    removed = _removed(middle - _BASE / 2 - _REMOVED, top + _MARGIN)
    return PyramidPlaces(unit, Box(middle - 0.5, top), step, piles, removed, NoticePlace())


def _step_and_top(height: float) -> tuple[float, float]:
    step = min(_WIDEST_STEP, (height - CARD_HEIGHT - 2 * _MARGIN) / _STEPS)
    return step, (height - CARD_HEIGHT - _STEPS * step) / 2


def _piles(x: float, y: float, size: float) -> Box:
    return Box(x, y, _PILES * size, CARD_HEIGHT * size)


def _removed(x: float, y: float) -> Box:
    return Box(x, y, _REMOVED, _REMOVED * CARD_HEIGHT)
