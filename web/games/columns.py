"""Fanned columns and foundations, for any game: where their cards lie, and their words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from game.cards import CLUBS, DIAMONDS, HEARTS, KING, SPADES, SUITS, Card, Cards
from game.moves import COLUMN_NAMES, FOUNDATION, Move
from game.phrase import Phrase, say, say_count, with_commas
from web.names import capitalised
from web.scene import CARD_HEIGHT, Box, Feat, Room, Slot, Sprite

PHONE_BELOW_PIXELS = 600
_LARGEST_CARD_PIXELS = 124

_FOUNDATIONS = {
    SPADES: say("Spades foundation"),
    HEARTS: say("Hearts foundation"),
    CLUBS: say("Clubs foundation"),
    DIAMONDS: say("Diamonds foundation"),
}
_FACE_UP_STEP = {"large": 0.52, "classic": 0.32}
_WIDEST_FACE_UP_STEP = {"large": 0.72, "classic": 0.38}
_FACE_DOWN_STEP, _TIGHTEST_FACE_DOWN_STEP, _WIDEST_FACE_DOWN_STEP = 0.16, 0.06, 0.44


class Lane(NamedTuple):
    """The room that one column has."""

    pile: str
    box: Box
    """Where its first card lies."""
    pitch: float
    depth: float
    """The length that it may grow to."""
    easy_depth: float
    """The length that it may spread over, and stay clear of any notice."""


def row_of(count: int, room: Room, y: float, least_height: float = 6.5) -> tuple[float, list[Box]]:
    """The unit, and places across the table. `least_height` is the table's, in card widths."""
    unit = min(room.width / (count + 0.5), room.height / least_height, _LARGEST_CARD_PIXELS)
    width, gaps = room.width / unit, count - 1
    pitch = min(1.24, (width - 1.16) / gaps)
    return unit, [Box((width - gaps * pitch - 1) / 2 + place * pitch, y) for place in range(count)]


def lanes_from(heads: Sequence[Box], depth: float, easy_depth: float) -> list[Lane]:
    pitch = heads[1].x - heads[0].x
    return [Lane(COLUMN_NAMES[at], box, pitch, depth, easy_depth) for at, box in enumerate(heads)]


def lanes_to_the_bottom(heads: Sequence[Box], room: Room, unit: float) -> list[Lane]:
    """For a table with nothing under its columns but the notice."""
    kept_free = room.for_notices if room.height > room.width else 0
    depth, easy_depth = (
        (room.height - kept) / unit - heads[0].y - 0.08 for kept in (room.notice, kept_free)
    )
    return lanes_from(heads, depth, easy_depth)


def fanned(lane: Lane, down: int, up: int, look: str) -> tuple[float, float]:
    """How far apart a column's face-down cards lie, and its face-up ones.

    They spread as far as they can and still be clear of a notice. Where even the usual steps do not
    fit, the face-down ones give way first.
    """
    up = max(0, up - 1)
    length, easy_length = lane.depth - CARD_HEIGHT, lane.easy_depth - CARD_HEIGHT
    down_step, up_step = _FACE_DOWN_STEP, _FACE_UP_STEP[look]
    spare = min(length, easy_length) - down * down_step - up * up_step
    if spare > 0:
        more_down = max(0, min(_WIDEST_FACE_DOWN_STEP, easy_length / 12) - down_step)
        more_up = max(0, min(_WIDEST_FACE_UP_STEP[look], easy_length / 6.5) - up_step)
        share = spare / max(spare, down * more_down + up * more_up)
        return down_step + share * more_down, up_step + share * more_up
    left_over = (length - up * up_step) / max(1, down)
    down_step = max(_TIGHTEST_FACE_DOWN_STEP, min(down_step, left_over))
    return down_step, min(up_step, (length - down * down_step) / max(1, up))


def column_cards(
    lane: Lane, cards: Cards, look: str, *, face_down: int = 0, stuck: int = 0, dimmed: int = 0
) -> Iterator[Sprite]:
    """Each count is from the buried end. `stuck` cards cannot be picked up."""
    pile, box = lane.pile, lane.box
    down_step, step = fanned(lane, face_down, len(cards) - face_down, look)
    for depth, card in enumerate(cards):
        is_free = depth >= stuck
        if depth < face_down:
            yield Sprite(card, pile, box, 1 + depth)
        elif depth == len(cards) - 1:
            name = card_name(pile, cards, depth, is_free=is_free)
            yield Sprite(card, pile, box, 1 + depth, look, name, is_free)
        else:
            name = card_name(pile, cards, depth, is_free=is_free)
            yield Sprite(
                card, pile, box, 1 + depth, look, name, is_free, "top", step, depth < dimmed
            )
        box = box.moved(0, down_step if depth < face_down else step)


def card_name(pile: str, cards: Cards, depth: int, *, is_free: bool) -> Phrase:
    card = cards[depth]
    if depth == len(cards) - 1:
        return say("{card}, column {column}", card=card.name, column=pile)
    cover = cards[depth + 1]
    if is_free:
        return say(
            "{card}, column {column}, under {cover}", card=card.name, column=pile, cover=cover.name
        )
    return say(
        "{card}, column {column}, under {cover}, cannot move yet",
        card=card.name,
        column=pile,
        cover=cover.name,
    )


def column_slot(lane: Lane, up: Cards, covered: int = 0, emblem: str = "") -> Slot:
    pile, box, cards = lane.pile, lane.box, with_commas(card.name for card in up)
    if covered:
        name = say(
            "Column {column}: {covered} covered, {cards}", column=pile, covered=covered, cards=cards
        )
    elif up:
        name = say("Column {column}: {cards}", column=pile, cards=cards)
    else:
        name = say("Column {column}: empty", column=pile)
    reach = Box(box.x - (lane.pitch - 1) / 2, box.y, lane.pitch, lane.depth)
    return Slot(pile, box, reach, name, emblem, is_exposed=not up)


def foundation_cards(
    heights: Sequence[int], boxes: Sequence[Box], look: str, *, can_come_back: bool
) -> Iterator[Sprite]:
    """`heights` is by suit, and `boxes` from the left."""
    for suit, box in zip(_FOUNDATIONS, boxes, strict=True):
        for rank in range(1, heights[suit] + 1):
            card, is_top = Card(rank, suit), rank == heights[suit]
            name = say("{card}, foundation", card=card.name) if is_top else ""
            is_free = is_top and can_come_back
            yield Sprite(card, FOUNDATION, box, rank, look, name, is_free, is_stacked=rank > 1)


def foundation_slots(heights: Sequence[int], boxes: Sequence[Box]) -> Iterator[Slot]:
    for (suit, pile), box in zip(_FOUNDATIONS.items(), boxes, strict=True):
        if count := heights[suit]:
            name = say_count("{pile}, {count} card", "{pile}, {count} cards", count, pile=pile)
        else:
            name = say("{pile}, empty", pile=pile)
        yield Slot(FOUNDATION, box, box, name, SUITS[suit], is_exposed=not count)


def name_move(move: Move) -> Phrase:
    card = move.card
    if move.to == FOUNDATION:
        return say("{card} to its foundation", card=card)
    return say("{card} to column {column}", card=card, column=move.to)


def tell_move(move: Move) -> Phrase:
    card = move.card and capitalised(move.card.name)
    if move.to == FOUNDATION:
        return say("{card} to its foundation.", card=card)
    return say("{card} to column {column}.", card=card, column=move.to)


class WithFoundations(Protocol):
    @property
    def foundations(self) -> tuple[int, ...]: ...


def suit_done(before: WithFoundations, after: WithFoundations) -> Feat | None:
    done = after.foundations.count(KING)
    if done <= before.foundations.count(KING):
        return None
    return Feat(say("Suit done!"), done, is_at_target=True)
