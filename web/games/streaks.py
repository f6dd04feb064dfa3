"""What TriPeaks and Golf share on the table: the stock, the waste, the streak, and their words."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from game.cards import Card, Cards
from game.games.streaks.rules import StreakGame, StreakPosition
from game.moves import Move
from game.phrase import Phrase, Words, say, say_as, say_count
from game.rules import Tally
from game.view import View
from web.games.heaps import recall_of_hidden, recall_of_stock
from web.names import capitalised
from web.scene import (
    CARD_HEIGHT,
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

from .heaps import covered_waste, stock_cards, stock_top

_PITCH, _ROW_STEP = 1.05, 0.55
_TALLEST_CARD = 1.8
_SMALL_BELOW_PIXELS, _MOST_SIDE_BY_SIDE = 54, 7
_CAPTION_PIXELS, _BESIDE_PIXELS = 28, 12
_COUNT_PIXELS, _STREAK_PIXELS = 76, 96

_SHOWN_FROM = 2
HOTTEST = 12


class Grid(NamedTuple):
    """A tableau's size, in cards."""

    across: int
    rows: int
    widest_pitch: float

    @property
    def rise(self) -> float:
        """From the first row to the last, where height is scarce."""
        return (self.rows - 1) * _ROW_STEP


class StreakPlaces(NamedTuple):
    unit: float
    corner: Box
    """A card at the top left of the tableau's bounding box."""
    pitch: float
    """From one card of a row to the next. Below 1, they overlap."""
    row_step: float
    look: str
    stock: Box
    waste: Box
    has_words_beside: bool
    """Whether the captions stand beside the stock and the waste, and not under them."""
    notice: NoticePlace

    def box(self, across: float, row: int) -> Box:
        return self.corner.moved(across * self.pitch, row * self.row_step)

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


def places_for(room: Room, grid: Grid) -> StreakPlaces:
    if room.width >= 1.2 * room.height:
        return _wide(room, grid)
    places = _upright(room, grid)
    is_clear = room.notice <= places.corner.y * places.unit
    return places if is_clear else _upright(room, grid, least_sky=room.notice)


def _upright(room: Room, grid: Grid, least_sky: float = 0) -> StreakPlaces:
    """The cards are low, near the thumb, and the notice has the sky above them.

    Ten cards side by side would be too narrow on a phone, so there the free ones overlap.
    """
    gaps, steps, rise = grid.across - 1, grid.rows - 1, grid.rise
    widest = max(room.width / (grid.across + 0.7), min(room.width / 7.8, _SMALL_BELOW_PIXELS))
    least = (5.75 if room.for_notices else 4.55) + rise
    unit = min(widest, (room.height - room.notice) / (4.55 + rise), room.height / least)
    width = room.width / unit
    pitch = min(_PITCH, (width - 1.16) / gaps)
    is_tall = (
        grid.across > _MOST_SIDE_BY_SIDE and unit <= _SMALL_BELOW_PIXELS and room.faces != "classic"
    )
    kept_free = min(room.for_notices, room.height - (5.35 + rise) * unit)
    sky = max(kept_free, least_sky, 0.15 * unit) / unit
    height = room.height / unit - sky

    card = min(_TALLEST_CARD, max(CARD_HEIGHT, height / 4.6)) if is_tall else CARD_HEIGHT
    size = min(1.6, max(1, height / 6))
    has_words_beside = height < 9.5
    under = 0.2 if has_words_beside else _CAPTION_PIXELS / unit
    free = height - card - size * CARD_HEIGHT - under
    step = min(0.7 * card, (free - 0.45) / steps)
    spare = free - steps * step
    gap = min(spare, 0.3 + spare * 0.35)
    top = sky + (spare - gap) * 0.55
    stock, waste = _piles(room, width / 2, top + steps * step + card + gap, size)
    corner = Box((width - gaps * pitch - 1) / 2, top, 1, card)
    look = "tall" if is_tall else room.look(unit)
    notice = NoticePlace(is_at_top=True)
    return StreakPlaces(unit, corner, pitch, step, look, stock, waste, has_words_beside, notice)


def _wide(room: Room, grid: Grid) -> StreakPlaces:
    """On a phone the piles move over to the thumb, and the notice goes beside them."""
    usable = room.height - (0 if room.is_short else room.notice)
    gaps, steps, least = grid.across - 1, grid.rows - 1, 3.3 + grid.rise
    unit = min(room.width / (gaps * _PITCH + 1.5), usable / least, 124)
    width, height = room.width / unit, usable / unit
    pitch = min(grid.widest_pitch, (width - 1.4) / gaps)
    step = min(0.8, _ROW_STEP + (height - least) / 6)
    size = min(1.15, 1 + (height - least) / 6)
    tableau = steps * step + CARD_HEIGHT
    spare = height - tableau - size * CARD_HEIGHT
    middle, notice = width / 2, NoticePlace()
    if room.is_short:
        inward = 1.2 * size + _COUNT_PIXELS / unit
        taken = (inward + 1.2 * size) * unit + _STREAK_PIXELS
        middle = inward if room.left_handed else width - inward
        notice = NoticePlace(left=taken) if room.left_handed else NoticePlace(right=taken)
    stock, waste = _piles(room, middle, tableau + spare * 0.78, size)
    corner = Box((width - gaps * pitch - 1) / 2, spare * (0.1 if room.is_short else 0.28))
    return StreakPlaces(unit, corner, pitch, step, room.look(unit), stock, waste, True, notice)


def _piles(room: Room, middle: float, y: float, size: float) -> tuple[Box, Box]:
    """The stock, on the side of the hand that plays, and the waste."""
    left, right = (Box(middle + x * size, y, size, size * CARD_HEIGHT) for x in (-1.18, 0.18))
    return (left, right) if room.left_handed else (right, left)


def streak_captions(streak: int, waste: Box, words: Box, kind: str = "streak") -> list[Caption]:
    """Both are always there, so that they fade in and out."""
    is_shown = streak >= _SHOWN_FROM
    heat = min(streak, HOTTEST) / HOTTEST if is_shown else 0
    text = say("Streak {count}", count=streak) if is_shown else ""
    return [Caption("glow", "", waste, heat), Caption(kind, text, words, heat)]


def with_piles(
    tableau: Iterable[Sprite],
    marks: Iterable[Caption],
    position: StreakPosition,
    tally: Tally,
    places: StreakPlaces,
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


def _captions(position: StreakPosition, tally: Tally, places: StreakPlaces) -> Iterator[Caption]:
    left, (side, box) = len(position.stock), places.words_for(places.stock)
    yield Caption(
        f"count{side}", say("{count} left", count=left) if left else say_as("stock", "Empty"), box
    )
    side, box = places.words_for(places.waste)
    yield from streak_captions(tally.streak, places.waste, box, f"streak{side}")


def recall(view: View[StreakPosition]) -> list[OutOfSight]:
    return recall_of_hidden(view.unseen) or recall_of_stock(view.position.stock)


def _best_move(game: StreakGame, position: StreakPosition, card: Card) -> Move | None:
    return Move(card) if card in game.playable(position) else None


def _tell_move(move: Move) -> Phrase:
    return say("{card} to the waste.", card=move.card and capitalised(move.card.name))


def _freed(before: StreakPosition, after: StreakPosition) -> Cards:
    return tuple(card for card in after.uncovered() if card not in before.uncovered())


def streak_tabletop(
    *,
    tip: Words,
    reading_order: Words,
    arrange: Callable[[Any, Any, Tally, Room], Arrangement],
    feat: Callable[[Any, Any], Feat | None],
) -> Tabletop:
    return Tabletop(
        tip=tip,
        reading_order=reading_order,
        arrange=arrange,
        best_move=_best_move,
        name_move=lambda move: say("{card}", card=move.card),
        tell_move=_tell_move,
        freed=_freed,
        why_lost=lambda _: say("The stock is empty, and no card fits."),
        coming=lambda position: position.stock,
        feat=feat,
        recall=recall,
        usual_target=WASTE,
    )
