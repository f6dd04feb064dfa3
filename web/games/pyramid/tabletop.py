"""Pyramid on the table: where the pyramid and the piles lie, their cards, and its words."""

from collections.abc import Iterator
from typing import NamedTuple

from game.cards import Card, Cards
from game.games.pyramid.rules import COVERS, ROWS, Pyramid, PyramidPosition, is_king, partner_rank
from game.moves import Move, removal
from game.phrase import Phrase, Words, joined, say, say_count, with_commas
from game.rules import Tally
from game.view import View
from web.games.heaps import (
    covered_waste,
    recall_of_hidden,
    recall_of_stock,
    recall_of_waste,
    stock_cards,
    stock_top,
    stock_words,
)
from web.names import capitalised, listed, side_by_side
from web.scene import (
    CARD_HEIGHT,
    DRAW_BUTTON,
    STOCK,
    WASTE,
    Arrangement,
    Box,
    Caption,
    Feat,
    NoticePlace,
    OutOfSight,
    Room,
    Slot,
    Sprite,
    Tabletop,
)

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


PYRAMID_PILE, REMOVED = "pyramid", "removed"

_TILTS = (-4, 5)
_WORDY_FROM_PIXELS = 130
"""A narrower caption has no room for the pass, nor narrower piles for their button's word."""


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
    removed = _removed_pile((width - _BASE) / 2 + _MARGIN, tip.y)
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
    return PyramidPlaces(unit, tip, step, piles, _removed_pile(left, top), notice)


def _in_the_corners(room: Room) -> PyramidPlaces:
    """A wide screen: the piles lie on either side of the tip."""
    usable = max(1, room.height - room.notice)
    unit = min(room.width / _CORNERS, usable / (_LOWEST + 1), _LARGEST_PIXELS)
    middle, (step, top) = room.width / unit / 2, _step_and_top(usable / unit)
    piles = _piles(middle + _REACH - _PILES, top + _MARGIN, 1)
    removed = _removed_pile(middle - _BASE / 2 - _REMOVED, top + _MARGIN)
    return PyramidPlaces(unit, Box(middle - 0.5, top), step, piles, removed, NoticePlace())


def _step_and_top(height: float) -> tuple[float, float]:
    step = min(_WIDEST_STEP, (height - CARD_HEIGHT - 2 * _MARGIN) / _STEPS)
    return step, (height - CARD_HEIGHT - _STEPS * step) / 2


def _piles(x: float, y: float, size: float) -> Box:
    return Box(x, y, _PILES * size, CARD_HEIGHT * size)


def _removed_pile(x: float, y: float) -> Box:
    return Box(x, y, _REMOVED, _REMOVED * CARD_HEIGHT)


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
    position: PyramidPosition, places: PyramidPlaces, room: Room, state: Words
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
            sprite = Sprite(card, PYRAMID_PILE, places.card(row, across), 1 + 2 * row, look)
            if covers := [one.name for at in COVERS[place] if (one := position.pyramid[at])]:
                parts.append(say("covered by {cards}", cards=listed(covers)))
                # A classic face is read by its corner, so it can stay as it is.
                edge = "" if look == "classic" else "top"
                sprite = sprite._replace(edge=edge, strip=places.row_step, is_dimmed=True)
            yield sprite._replace(name=joined(say("; "), parts), is_free=not covers)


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


def _best_move(game: Pyramid, position: PyramidPosition, card: Card) -> Move | None:
    return removal(card) if removal(card) in game.legal_moves(position) else None


def _name_move(move: Move) -> Phrase:
    first, *others = move.cards
    if is_king(move):
        return say("{card}", card=first)
    return say("{card} with {other}", card=first, other=others[0])


def _tell_move(move: Move) -> Phrase:
    first, *others = (card.name for card in move.cards)
    if is_king(move):
        return say("{card} removed.", card=capitalised(first))
    return say("{card} and {other} removed.", card=capitalised(first), other=others[0])


def _tell_draw(before: PyramidPosition, shown: Words) -> Phrase:
    if not before.stock:
        return say("Turned the waste over. On the stock: {card}.", card=before.waste[0].name)
    if not shown:
        return say("{card} to the waste. The stock is empty.", card=_top(before.stock))
    return say("{card} to the waste. On the stock: {next}.", card=_top(before.stock), next=shown)


def _top(stock: Cards) -> Words:
    return capitalised(stock[0].name)


def _why_stuck(card: Card) -> Phrase:
    partner = Card(partner_rank(card.rank), 0)
    return say(
        "There is no uncovered {partner:rank} to pair with the {card}.", partner=partner, card=card
    )


def _why_lost(position: PyramidPosition) -> Phrase:
    # Late: the page's start has no use for the count test.
    from game.games.pyramid import losses

    return losses.cause_of_loss(position)


def _feat(before: PyramidPosition, after: PyramidPosition) -> Feat | None:
    rows = after.rows_cleared
    return Feat(say("Row cleared!"), 1 + rows // 4) if rows > before.rows_cleared else None


def _recall(view: View[PyramidPosition]) -> list[OutOfSight]:
    stock = recall_of_hidden(view.unseen) or recall_of_stock(view.position.stock[1:])
    return stock + recall_of_waste(view.position.waste)


TABLETOP = Tabletop(
    tip=say("Tap a king, or two cards that make 13. An ace is 1, a jack 11 and a queen 12."),
    reading_order=say("The pyramid row by row from its tip, then the stock from the top."),
    arrange=arrange,
    best_move=_best_move,
    name_move=_name_move,
    tell_move=_tell_move,
    tell_draw=_tell_draw,
    freed=lambda before, after: tuple(
        card for card in after.in_play() if card not in before.in_play()
    ),
    why_stuck=_why_stuck,
    why_lost=_why_lost,
    coming=lambda position: position.stock,
    feat=_feat,
    recall=_recall,
    usual_target=REMOVED,
)
