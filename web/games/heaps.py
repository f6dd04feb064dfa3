"""A stock and a waste, for any game: the one a squared pack, the other a loose heap."""

from collections.abc import Iterator
from typing import Protocol

from game.cards import UNSEEN, Cards
from game.phrase import Phrase, joined, paragraph, say, with_commas
from web.scene import STOCK, WASTE, Box, Room, Sprite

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
        return [say("No passes left") if position.waste else say("Stock empty")]
    words = [say("{count} left", count=len(position.stock)) if position.stock else say("Turn over")]
    if passes and position.turnovers_left is not None:
        current = passes - position.turnovers_left
        words.append(say("pass {current} of {passes}", current=current, passes=passes))
    return words


def recall_of_piles(stock: Cards, waste: Cards, draw: int = 1) -> Phrase:
    """Both as a player would remember them."""
    lines = []
    if stock and UNSEEN not in stock:
        lines.append(say("Next in the stock: {cards}.", cards=_in_turns(stock, draw)))
    if waste[1:]:
        lines.append(say("Waste, bottom first: {cards}.", cards=_in_turns(waste, draw)))
    return paragraph(lines)


def _in_turns(cards: Cards, draw: int) -> Phrase:
    turns = (cards[at : at + draw] for at in range(0, len(cards), draw))
    labels = [joined("\N{NO-BREAK SPACE}", turn) for turn in turns]
    return with_commas(labels) if draw > 1 else joined(" ", labels)
