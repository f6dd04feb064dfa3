"""FreeCell on the table: where its piles and cards lie, where a tap sends a card, and its words."""

from collections.abc import Iterator
from typing import NamedTuple

from game.cards import Card
from game.errors import IllegalMoveError
from game.games.freecell.rules import (
    COLUMNS,
    FreeCell,
    FreeCellPosition,
    goes_on,
    run_at_end,
    why_too_long,
)
from game.moves import CELL, FOUNDATION, Move
from game.phrase import Phrase, say
from game.rules import Tally
from web.games import columns
from web.games.columns import Lane
from web.names import capitalised
from web.scene import CARD_HEIGHT, Arrangement, Box, Obstacle, Room, Slot, Sprite, Tabletop

_SMALL_PILE = 0.88
"""Where room is short, a smaller pile stands apart from its neighbours."""


class PilePlaces(NamedTuple):
    unit: float
    lanes: list[Lane]
    cells: list[Box]
    foundations: list[Box]


def _piles_above(room: Room, cells: int) -> PilePlaces:
    """The cells are on the left, where people know them from. Left-handed is the mirror image."""
    unit, row = columns.row_of(len(COLUMNS), room, 0.16, least_height=7)
    size = _SMALL_PILE if row[1].x - row[0].x < 1.15 else 1
    pitch = size + 0.05
    first = row[0].x if room.left_handed else row[-1].x + 1 - size - 3 * pitch
    foundations = [Box(first + at * pitch, row[0].y, size, size * CARD_HEIGHT) for at in range(4)]
    heads = [box.moved(0, CARD_HEIGHT + 0.24) for box in row]
    lanes = columns.lanes_to_the_bottom(heads, room, unit)
    return PilePlaces(unit, lanes, row[-cells:] if room.left_handed else row[:cells], foundations)


def _piles_beside(room: Room, cells: int) -> PilePlaces:
    """A phone on its side: the columns get the whole height."""
    pitch, top, margin, size = 1.06, 0.06, 0.5, _SMALL_PILE
    step = size + 0.06
    pair = step + size
    span = 2 * (pair + margin) + 7 * pitch + 1
    unit = min(room.width / (span + 0.24), room.height / 4.7)
    left = (room.width / unit - span) / 2
    heads = [Box(left + pair + margin + at * pitch, top) for at in range(len(COLUMNS))]
    corners = (Box(x, top, size, size * CARD_HEIGHT) for x in (left, left + span - pair))
    blocks = [
        [corner.moved(at % 2 * step, at // 2 * step * CARD_HEIGHT) for at in range(4)]
        for corner in corners
    ]
    for_cells, foundations = reversed(blocks) if room.left_handed else blocks
    depth, easy_depth = ((room.height - kept) / unit - 2 * top for kept in (room.notice, 0))
    lanes = columns.lanes_from(heads, depth, easy_depth)
    return PilePlaces(unit, lanes, for_cells[:cells], foundations)


def arrange(_game: FreeCell, position: FreeCellPosition, _tally: Tally, room: Room) -> Arrangement:
    places = (_piles_beside if room.is_short else _piles_above)(room, len(position.cells))
    look, heights = room.look(places.unit), position.foundations
    sprites = list(_cell_cards(position, places.cells, look))
    sprites += columns.foundation_cards(heights, places.foundations, look, can_come_back=False)
    slots = list(_cell_slots(position, places.cells))
    slots += columns.foundation_slots(heights, places.foundations)
    for lane, column in zip(places.lanes, position.columns, strict=True):
        stuck = len(column) - len(run_at_end(column))
        sprites += columns.column_cards(lane, column, look, stuck=stuck)
        slots.append(columns.column_slot(lane, column))
    return Arrangement(places.unit, sprites, slots)


def _cell_cards(position: FreeCellPosition, boxes: list[Box], look: str) -> Iterator[Sprite]:
    for card, box in zip(position.cells, boxes, strict=True):
        if card:
            yield Sprite(card, CELL, box, 1, look, say("{card}, in a cell", card=card.name), True)


def _cell_slots(position: FreeCellPosition, boxes: list[Box]) -> Iterator[Slot]:
    for card, box in zip(position.cells, boxes, strict=True):
        name = say("Cell: {card}", card=card.name) if card else say("Free cell")
        yield Slot(CELL, box, box, name, is_exposed=not card)


def best_move(game: FreeCell, position: FreeCellPosition, card: Card) -> Move | None:
    """Up, else onto a card, else into an empty column, and last of all into a cell."""
    moves = {move.to: move for move in game.legal_moves(position) if move.card == card}
    if FOUNDATION in moves:
        return moves[FOUNDATION]
    targets = [pile for pile in _columns_worth_trying(position, card) if pile in moves]
    if not targets:
        return moves.get(CELL)
    return moves[targets[0]]


def _columns_worth_trying(position: FreeCellPosition, card: Card) -> list[str]:
    """Where the card fits, the best first. Of two parents, cover the one that can wait longer."""

    def wait(pile: str) -> int:
        return min(one.rank - position.foundations[one.suit] for one in piles[pile])

    piles = dict(zip(COLUMNS, position.columns, strict=True))
    parents = [pile for pile, column in piles.items() if column and goes_on(card, column[-1])]
    parents.sort(key=wait, reverse=True)
    if any(column[0] == card for column in position.columns if column):
        return parents  # It would only swap one empty column for another.
    return parents + [pile for pile, column in piles.items() if not column]


def why_not(game: FreeCell, position: FreeCellPosition, card: Card, pile: str) -> Obstacle | None:
    """Only a run that is too long needs a notice. For the rest, the table shows why."""
    if card in position.foundation_tops():
        return Obstacle(say("A card that has gone up stays there."))
    if not pile:
        pile = next(iter(_columns_worth_trying(position, card)), "")
    if not pile:
        return None
    if length := _length_of_run_that_fits(position, card, pile):
        is_empty = not position.columns[COLUMNS.index(pile)]
        if length > position.longest_move(to_empty_column=is_empty):
            why = why_too_long(position, length, to_empty_column=is_empty)
            return Obstacle(say("Not enough room"), why)
    try:
        game.play(position, Move(card, pile))
    except IllegalMoveError as error:
        return Obstacle(error.words)
    return None


def _length_of_run_that_fits(position: FreeCellPosition, card: Card, pile: str) -> int:
    """Of the run from the card on, if it would go on that pile. Otherwise 0."""
    if pile not in COLUMNS:
        return 0
    target = position.columns[COLUMNS.index(pile)]
    if target and not goes_on(card, target[-1]):
        return 0
    runs = map(run_at_end, position.columns)
    return next((len(run) - run.index(card) for run in runs if card in run), 0)


def _name_move(move: Move) -> Phrase:
    if move.to == CELL:
        return say("{card} to a cell", card=move.card)
    return columns.name_move(move)


def _tell_move(move: Move) -> Phrase:
    if move.card and move.to == CELL:
        return say("{card} to a cell.", card=capitalised(move.card.name))
    return columns.tell_move(move)


TABLETOP = Tabletop(
    tip=say("Tap a card to move it: a black 9 goes on a red 10, or into a cell. Dig out the aces."),
    reading_order=say(
        "Column by column from the left, buried card first. "
        "Or in rows, or as Freecell Solver and PySolFC write a board."
    ),
    arrange=arrange,
    best_move=best_move,
    name_move=_name_move,
    tell_move=_tell_move,
    why_lost=lambda _: say("The moves that are left only go round in circles."),
    why_certain=say("Finish sends up the rest for you."),
    feat=columns.suit_done,
    why_not=why_not,
)
