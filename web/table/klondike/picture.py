"""A Klondike position as a scene."""

from collections.abc import Iterator

from game.cards import CLUBS, DIAMONDS, HEARTS, SPADES, SUITS, Card
from game.klondike.position import COLUMNS, FOUNDATION, Column, KlondikePosition
from game.klondike.rules import Klondike
from game.rules import Tally
from game.words import count_of
from web.table.scene import CARD_HEIGHT, STOCK, WASTE, Box, Caption, Room, Scene, Slot, Sprite

from .plan import FAN_STEP, Plan, plan_for

_FOUNDATION_SUITS = {SPADES: "Spades", HEARTS: "Hearts", CLUBS: "Clubs", DIAMONDS: "Diamonds"}
_FACE_UP_STEP = {"large": 0.52, "classic": 0.32}
_ROOMY_STEP = 0.68
_FACE_DOWN_STEP, _TIGHTEST_FACE_DOWN_STEP = 0.2, 0.06

Placed = Iterator[tuple[Card, Sprite]]


def scene(game: Klondike, position: KlondikePosition, _tally: Tally, room: Room) -> Scene:
    plan = plan_for(room, game.draw)
    look = room.look(plan.unit)
    sprites = dict(_stock_and_waste(game, position, plan, look))
    slots = [_stock_slot(game, position, plan), _waste_slot(position, plan)]
    for (suit, suit_name), box in zip(_FOUNDATION_SUITS.items(), plan.foundations, strict=True):
        height = position.foundations[suit]
        for rank in range(1, height + 1):
            card, is_top = Card(rank, suit), rank == height
            name = f"{card.name}, foundation" if is_top else ""
            sprites[card] = Sprite(FOUNDATION, box, rank, look, name, is_top, is_stacked=rank > 1)
        name = f"{suit_name} foundation, {count_of(height, 'card') if height else 'empty'}"
        slots.append(Slot(FOUNDATION, box, box, name, SUITS[suit], is_exposed=not height))
    for pile, column, box in zip(COLUMNS, position.columns, plan.columns, strict=True):
        sprites.update(_column(pile, column, box, plan, look, is_open=game.is_open))
        reach = Box(box.x - (plan.pitch - 1) / 2, box.y, plan.pitch, plan.depth)
        slots.append(Slot(pile, box, reach, _column_name(pile, column), "K", not column.up))
    side = "count-left" if room.left_handed else "count-right"
    caption = Caption(side, _stock_words(game, position), plan.caption)
    return Scene(room.width / plan.unit, room.height / plan.unit, sprites, tuple(slots), (caption,))


def _stock_and_waste(game: Klondike, position: KlondikePosition, plan: Plan, look: str) -> Placed:
    for depth, card in enumerate(position.stock):
        yield card, Sprite(STOCK, plan.stock, 30 - depth, is_stacked=card != position.stock[-1])
    waste = position.waste
    first_shown = max(0, len(waste) - game.draw)
    for depth, card in enumerate(waste):
        box = plan.waste.moved(FAN_STEP * max(0, depth - first_shown), 0)
        sprite = Sprite(WASTE, box, 1 + depth, look, is_stacked=0 < depth <= first_shown)
        if card == waste[-1]:
            sprite = sprite._replace(name=f"{card.name}, waste", is_free=True)
        elif game.draw > 1 and depth >= first_shown:
            name = f"{card.name}, waste, under {waste[depth + 1].name}"
            sprite = sprite._replace(name=name, edge="left", strip=FAN_STEP)
        yield card, sprite


def _column(pile: str, column: Column, box: Box, plan: Plan, look: str, *, is_open: bool) -> Placed:
    down_step, up_step = _steps(column, plan.depth - CARD_HEIGHT, look, is_open=is_open)
    cards = column.down + column.up
    for depth, card in enumerate(cards):
        is_free = depth >= len(column.down)
        step = up_step if is_free else down_step
        if not (is_free or is_open):
            yield card, Sprite(pile, box, 1 + depth)
        elif card == cards[-1]:
            yield card, Sprite(pile, box, 1 + depth, look, f"{card.name}, column {pile}", is_free)
        else:
            name = f"{card.name}, column {pile}, under {cards[depth + 1].name}"
            name += "" if is_free else ", not yet free"
            yield card, Sprite(pile, box, 1 + depth, look, name, is_free, "top", step, not is_free)
        box = box.moved(0, step)


def _steps(column: Column, length: float, look: str, *, is_open: bool) -> tuple[float, float]:
    """How far apart face-down and face-up cards lie. The face-down ones give way first."""
    down, up = len(column.down), max(0, len(column.up) - 1)
    wanted = max(_FACE_UP_STEP[look], min(_ROOMY_STEP, length / 14))
    if is_open:
        step = min(wanted, length / max(1, down + up))
        return step, step
    loosest = _FACE_DOWN_STEP * min(1.2, wanted / _FACE_UP_STEP["large"] + 0.15)
    down_step = max(_TIGHTEST_FACE_DOWN_STEP, min(loosest, (length - up * wanted) / max(1, down)))
    return down_step, min(wanted, (length - down * down_step) / max(1, up))


def _column_name(pile: str, column: Column) -> str:
    covered = [f"{len(column.down)} covered"] * bool(column.down)
    return f"Column {pile}: {', '.join([*covered, *(card.name for card in column.up)]) or 'empty'}"


def _stock_slot(game: Klondike, position: KlondikePosition, plan: Plan) -> Slot:
    emblem = "" if position.stock else "again" if position.can_draw else "none"
    name = f"Stock, {_stock_words(game, position).replace(' ·', ',')}"
    return Slot(STOCK, plan.stock, plan.stock, name, emblem, is_exposed=True)


def _waste_slot(position: KlondikePosition, plan: Plan) -> Slot:
    return Slot(WASTE, plan.waste, plan.waste, f"Waste, {count_of(len(position.waste), 'card')}")


def _stock_words(game: Klondike, position: KlondikePosition) -> str:
    if not position.can_draw:
        return "No passes left" if position.waste else "Stock empty"
    words = f"{len(position.stock)} left" if position.stock else "Turn over"
    if game.passes and position.turnovers_left is not None:
        words += f" · pass {game.passes - position.turnovers_left} of {game.passes}"
    return words
