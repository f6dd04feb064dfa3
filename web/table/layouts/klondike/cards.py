"""Where each Klondike card lies, and what it is called."""

from collections.abc import Iterator

from game.cards import CLUBS, DIAMONDS, HEARTS, SPADES, SUITS, Card
from game.games.klondike.position import COLUMNS, FOUNDATION, Column, KlondikePosition
from game.games.klondike.rules import Klondike
from game.rules import Tally
from game.wording.language import say, say_count, with_commas
from web.table.layouts.heaps import covered_waste, stock_cards, stock_top, stock_words
from web.table.scene import CARD_HEIGHT, STOCK, WASTE, Box, Caption, Room, Slot, Sprite
from web.table.table_layout import Arrangement
from web.wording.names import side_by_side

from .piles import FAN_STEP, PilePlaces, places_for

_FOUNDATIONS = {
    SPADES: say("Spades foundation"),
    HEARTS: say("Hearts foundation"),
    CLUBS: say("Clubs foundation"),
    DIAMONDS: say("Diamonds foundation"),
}
_FACE_UP_STEP = {"large": 0.52, "classic": 0.32}
_WIDEST_FACE_UP_STEP = {"large": 0.72, "classic": 0.38}
_FACE_DOWN_STEP, _TIGHTEST_FACE_DOWN_STEP, _WIDEST_FACE_DOWN_STEP = 0.16, 0.06, 0.44


def arrange(game: Klondike, position: KlondikePosition, _tally: Tally, room: Room) -> Arrangement:
    places = places_for(room, game.draw)
    look, words = room.look(places.unit), stock_words(position, game.passes)
    sprites = list(stock_cards(position.stock, places.stock, room, game.draw))
    sprites += _waste(game, position, places.waste, look)
    pack = stock_top(places.stock, len(position.stock), room)
    slots = [_stock_slot(position, pack, words), _waste_slot(position, places)]
    for suit, box in zip(_FOUNDATIONS, places.foundations, strict=True):
        height = position.foundations[suit]
        sprites += _foundation(suit, height, box, look)
        name = _foundation_name(suit, height)
        slots.append(Slot(FOUNDATION, box, box, name, SUITS[suit], is_exposed=not height))
    for pile, column, box in zip(COLUMNS, position.columns, places.columns, strict=True):
        sprites += _column(pile, column, box, places, look, is_open=game.is_open)
        reach = Box(box.x - (places.pitch - 1) / 2, box.y, places.pitch, places.depth)
        slots.append(Slot(pile, box, reach, _column_name(pile, column), "K", not column.up))
    side = "count" if room.is_short else "count-left" if room.left_handed else "count-right"
    caption = Caption(side, side_by_side(*words), places.caption)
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


def _foundation(suit: int, height: int, box: Box, look: str) -> Iterator[Sprite]:
    for rank in range(1, height + 1):
        card, is_top = Card(rank, suit), rank == height
        name = say("{card}, foundation", card=card.name) if is_top else ""
        yield Sprite(card, FOUNDATION, box, rank, look, name, is_top, is_stacked=rank > 1)


def _column(
    pile: str, column: Column, box: Box, places: PilePlaces, look: str, *, is_open: bool
) -> Iterator[Sprite]:
    down_step, up_step = _steps(column, places, look, is_open=is_open)
    cards = column.down + column.up
    for depth, card in enumerate(cards):
        is_free = depth >= len(column.down)
        step = up_step if is_free else down_step
        if not (is_free or is_open):
            yield Sprite(card, pile, box, 1 + depth)
        elif card == cards[-1]:
            name = say("{card}, column {column}", card=card.name, column=pile)
            yield Sprite(card, pile, box, 1 + depth, look, name, is_free)
        else:
            name = _covered_name(card, pile, cards[depth + 1], is_free=is_free)
            yield Sprite(card, pile, box, 1 + depth, look, name, is_free, "top", step, not is_free)
        box = box.moved(0, step)


def _steps(column: Column, places: PilePlaces, look: str, *, is_open: bool) -> tuple[float, float]:
    """How far apart face-down and face-up cards lie.

    They spread as far as they can and still be clear of a notice. Where even the usual steps do not
    fit, the face-down ones give way first.
    """
    down, up = len(column.down), max(0, len(column.up) - 1)
    if is_open:
        down, up = 0, down + up
    length, easy_length = (depth - CARD_HEIGHT for depth in (places.depth, places.easy_depth))
    down_step, up_step = _FACE_DOWN_STEP, _FACE_UP_STEP[look]
    spare = min(length, easy_length) - down * down_step - up * up_step
    if spare > 0:
        more_down = max(0, min(_WIDEST_FACE_DOWN_STEP, easy_length / 12) - down_step)
        more_up = max(0, min(_WIDEST_FACE_UP_STEP[look], easy_length / 6.5) - up_step)
        share = spare / max(spare, down * more_down + up * more_up)
        down_step, up_step = down_step + share * more_down, up_step + share * more_up
    else:
        left_over = (length - up * up_step) / max(1, down)
        down_step = max(_TIGHTEST_FACE_DOWN_STEP, min(down_step, left_over))
        up_step = min(up_step, (length - down * down_step) / max(1, up))
    return up_step if is_open else down_step, up_step


def _covered_name(card: Card, pile: str, cover: Card, *, is_free: bool) -> str:
    if is_free:
        return say(
            "{card}, column {column}, under {cover}", card=card.name, column=pile, cover=cover.name
        )
    return say(
        "{card}, column {column}, under {cover}, not yet free",
        card=card.name,
        column=pile,
        cover=cover.name,
    )


def _foundation_name(suit: int, height: int) -> str:
    pile = _FOUNDATIONS[suit]
    if not height:
        return say("{pile}, empty", pile=pile)
    return say_count("{pile}, {count} card", "{pile}, {count} cards", height, pile=pile)


def _column_name(pile: str, column: Column) -> str:
    cards = with_commas(card.name for card in column.up)
    if column.down:
        covered = len(column.down)
        return say(
            "Column {column}: {covered} covered, {cards}", column=pile, covered=covered, cards=cards
        )
    if cards:
        return say("Column {column}: {cards}", column=pile, cards=cards)
    return say("Column {column}: empty", column=pile)


def _stock_slot(position: KlondikePosition, pack: Box, words: list[str]) -> Slot:
    emblem = "" if position.stock else "again" if position.can_draw else "none"
    name = say("Stock, {state}", state=with_commas(words))
    return Slot(STOCK, pack, pack, name, emblem, is_exposed=True)


def _waste_slot(position: KlondikePosition, places: PilePlaces) -> Slot:
    name = say_count("Waste, {count} card", "Waste, {count} cards", len(position.waste))
    return Slot(WASTE, places.waste, places.waste, name)
