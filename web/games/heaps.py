"""A stock and a waste, for any game: the one a squared pack, the other a loose heap."""

from collections.abc import Iterator
from typing import Protocol

from game.cards import UNSEEN, Cards
from game.phrase import Phrase, say, say_as
from web.scene import STOCK, WASTE, Box, OutOfSight, Room, Sprite

_PACKET, _PACKET_THICKNESS = 5, 0.03
_TILTS = (-5, 4, -2.5, 6)


def stock_top(box: Box, count: int, room: Room) -> Box:
    """The pack leans away from the hand, so its thickness shows how much is left."""
    rise = box.width * _PACKET_THICKNESS * (max(0, count - 1) // _PACKET)
    return box.moved(rise / 2 if room.left_handed else -rise / 2, -rise)


def stock_cards(cards: Cards, box: Box, room: Room, turned: int = 1) -> Iterator[Sprite]:
    """Placed from the bottom up, so that a draw changes only the cards that it turns."""
    for height, card in enumerate(reversed(cards)):
        is_stacked = height % _PACKET > 0
        is_buried = is_stacked and height < len(cards) - turned
        place = stock_top(box, height + 1, room)
        yield Sprite(card, STOCK, place, 1 + height, is_stacked=is_stacked, is_buried=is_buried)


def covered_waste(cards: Cards, box: Box, look: str) -> Iterator[Sprite]:
    """The cards under those in play. The uppermost lie askew, with their corners showing."""
    for height, card in enumerate(cards):
        yield Sprite(
            card,
            WASTE,
            box,
            1 + height,
            look,
            is_buried=height < len(cards) - len(_TILTS) + 1,
            tilt=_TILTS[height % len(_TILTS)],
        )


class PilesWithPasses(Protocol):
    """A position whose waste may be turned over."""

    @property
    def stock(self) -> Cards: ...
    @property
    def waste(self) -> Cards: ...
    @property
    def turnovers_left(self) -> int | None: ...
    @property
    def can_draw(self) -> bool: ...


def stock_words(position: PilesWithPasses, passes: int | None) -> list[Phrase]:
    if not position.can_draw:
        return [say("No passes left") if position.waste else say_as("stock", "Empty")]
    words = [say("{count} left", count=len(position.stock)) if position.stock else say("Turn over")]
    if passes and position.turnovers_left is not None:
        current = passes - position.turnovers_left
        words.append(say("pass {current} of {passes}", current=current, passes=passes))
    return words


def recall_of_stock(stock: Cards, draw: int = 1) -> list[OutOfSight]:
    """Once its order is known."""
    if not stock or UNSEEN in stock:
        return []
    return [OutOfSight(say("Stock, from the next card on"), stock, at_a_time=draw)]


def recall_of_waste(waste: Cards, draw: int = 1) -> list[OutOfSight]:
    """In the order in which the next pass will bring its cards."""
    return (
        [OutOfSight(say("Waste, from bottom to top"), waste, at_a_time=draw)] if waste[1:] else []
    )


def recall_of_hidden(unseen: Cards) -> list[OutOfSight]:
    return [OutOfSight(say("Still hidden"), unseen, in_order=False)] if unseen else []
