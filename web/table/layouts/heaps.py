"""A stock and a waste, for any game: the one a squared pack, the other a loose heap."""

from collections.abc import Iterator

from game.cards import Cards
from web.table.scene import STOCK, WASTE, Box, Room, Sprite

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
