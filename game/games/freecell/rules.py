"""A FreeCell position, the rules, and Microsoft's deal numbers."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from ...cards import ACE, CLUBS, DECK, DIAMONDS, HEARTS, SPADES, UNSEEN, Card, Cards
from ...diagram import Diagram, Location, Part, foundation
from ...errors import IllegalMoveError
from ...moves import CELL, COLUMN_NAMES, FOUNDATION, Move, Notation, card_codes
from ...phrase import NOTHING, Phrase, paragraph, say, say_as, say_count
from ...rules import Columns, Game, Option, Shape, Tally
from ...shuffle import checked_number, dealt_in_rows, shuffled_by

COLUMNS = COLUMN_NAMES[:8]
COLUMN_SIZES = (7, 7, 7, 7, 6, 6, 6, 6)

_RED, _BLACK = (DIAMONDS, HEARTS), (CLUBS, SPADES)


def goes_on(card: Card, target: Card) -> bool:
    return ACE <= card.rank == target.rank - 1 and card.red != target.red


def run_at_end(column: Cards) -> Cards:
    """The cards that are built on each other, down to the column's last."""
    start = len(column) - 1
    while start > 0 and goes_on(column[start], column[start - 1]):
        start -= 1
    return column[start:]


class FreeCellPosition(NamedTuple):
    columns: tuple[Cards, ...]
    """Each with its buried card first."""
    cells: tuple[Card | None, ...]
    foundations: tuple[int, ...]
    """The height of each suit's foundation."""

    @property
    def free_cells(self) -> int:
        return self.cells.count(None)

    @property
    def empty_columns(self) -> int:
        return self.columns.count(())

    def longest_move(self, *, to_empty_column: bool) -> int:
        """How many cards can move as one."""
        spare_columns = self.empty_columns - 1 if to_empty_column else self.empty_columns
        return (self.free_cells + 1) << spare_columns

    def uncovered(self) -> list[Card]:
        """Each column's last card, and those in the cells."""
        return [*(column[-1] for column in self.columns if column), *filter(None, self.cells)]

    def foundation_tops(self) -> list[Card]:
        return [Card(height, suit) for suit, height in enumerate(self.foundations) if height]

    def column_of(self, card: Card) -> int | None:
        for index, column in enumerate(self.columns):
            if card in column:
                return index
        return None

    def can_go_up(self, card: Card) -> bool:
        """Whether the card is the next one for its foundation."""
        return self.foundations[card.suit] + 1 == card.rank

    def is_safe(self, card: Card) -> bool:
        """Whether no other card can need this one in the columns."""
        children = _BLACK if card.red else _RED
        return card.rank <= 2 or all(self.foundations[suit] >= card.rank - 1 for suit in children)


def _codes() -> dict[str, Move]:
    return card_codes({FOUNDATION: "0", **{column: column for column in COLUMNS}, CELL: "9"})


_VARIANTS = {4: NOTHING, 3: say("three cells"), 2: say("two cells")}


class FreeCell(Game[FreeCellPosition]):
    family = "freecell"
    title = say("FreeCell")
    has_luck = False
    has_best_lines = True
    has_own_levels = True
    has_safe_moves = True
    microsoft_end = 2**33
    suits_matter = True
    options = (
        Option(
            say("Free cells"),
            {
                "": say_as("cells", "Four"),
                "-3cell": say_as("cells", "Three"),
                "-2cell": say_as("cells", "Two"),
            },
        ),
    )
    notation = Notation(_codes, examples=("7H-3", "AS-F", "KD-C"))
    is_open = True
    schemes = ()
    # Those of the first million. Fewer cells cannot win what four do not.
    lost_deals = (11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948)

    def __init__(self, *, cells: int) -> None:
        self.name = self.family if cells == 4 else f"{self.family}-{cells}cell"
        self.variant = _VARIANTS[cells]
        self.shape = Shape(Columns("tableau", COLUMN_SIZES), foundations=4, cells=cells)

    def shuffle(self, number: int) -> Cards:
        if checked_number(number) >= self.microsoft_end:
            return super().shuffle(number)
        return shuffled_by(_microsoft_partners, tuple(sorted(self.deck)), number)

    def arrange(self, deck: Cards) -> Cards:
        return dealt_in_rows(deck, COLUMN_SIZES)

    def start(self, layout: Cards) -> FreeCellPosition:
        columns = tuple(layout[pile.start : pile.stop] for pile in self.shape.piles)
        return FreeCellPosition(columns, (None,) * self.shape.cells, (0, 0, 0, 0))

    def position_in(self, diagram: Diagram[Card]) -> FreeCellPosition:
        heights = {pile[0].suit: len(pile) for pile in diagram.foundations}
        return FreeCellPosition(
            columns=tuple(tuple(filter(None, pile)) for pile in diagram.table),
            cells=diagram.cells,
            foundations=tuple(heights.get(suit, 0) for suit in range(4)),
        )

    def diagram_of(self, position: FreeCellPosition) -> Diagram[Card]:
        return Diagram(
            table=position.columns,
            foundations=tuple(map(foundation, position.foundation_tops())),
            cells=position.cells,
        )

    def fault_in_piles(self, diagram: Diagram[Card]) -> tuple[Phrase, Location] | None:
        for number, column in enumerate(self.position_in(diagram).columns):
            for at in range(COLUMN_SIZES[number], len(column)):
                target, card = column[at - 1 : at + 1]
                if UNSEEN not in (target, card) and not goes_on(card, target):
                    words = say(
                        "The {card} does not go on the {target}, "
                        "and only {count:words} cards are dealt here.",
                        card=card,
                        target=target,
                        count=COLUMN_SIZES[number],
                    )
                    return words, Location(Part.TABLE, number, at)
        return None

    def legal_moves(self, position: FreeCellPosition) -> list[Move]:
        ups = filter(position.can_go_up, position.uncovered())
        moves = [Move(card, FOUNDATION) for card in ups]
        in_cells = [(card,) for card in position.cells if card]
        for run in (*map(run_at_end, position.columns), *in_cells):
            for at, card in enumerate(run):
                moves += (
                    Move(card, name)
                    for name, column in zip(COLUMNS, position.columns, strict=True)
                    if (not column or goes_on(card, column[-1]))
                    and len(run) - at <= position.longest_move(to_empty_column=not column)
                )
        if position.free_cells:
            moves += (Move(column[-1], CELL) for column in position.columns if column)
        return [move for move in moves if move.card != UNSEEN]

    def play(self, position: FreeCellPosition, move: Move) -> FreeCellPosition:
        if self.is_won(position):
            raise IllegalMoveError(say("The game is already won."))
        if move.card is None:
            raise IllegalMoveError(say("FreeCell has no stock to draw from."))
        if move.to == FOUNDATION:
            return _send_up(position, move.card)
        if move.to == CELL:
            return _park(position, move.card)
        if move.to in COLUMNS:
            return _build(position, move.card, COLUMNS.index(move.to))
        raise IllegalMoveError(
            say("In FreeCell a move says where the card goes, such as 7H-3, AS-F or KD-C.")
        )

    def is_won(self, position: FreeCellPosition) -> bool:
        return sum(position.foundations) == len(DECK)

    def cards_left(self, position: FreeCellPosition) -> int:
        return len(DECK) - sum(position.foundations)

    def showing(self, position: FreeCellPosition) -> Iterable[Card]:
        on_foundations = (card for card in DECK if card.rank <= position.foundations[card.suit])
        in_columns = (card for column in position.columns for card in column)
        return [*in_columns, *filter(None, position.cells), *on_foundations]

    def relabel(
        self, position: FreeCellPosition, replace: Callable[[Card], Card]
    ) -> FreeCellPosition:
        return position._replace(
            columns=tuple(tuple(map(replace, column)) for column in position.columns),
            cells=tuple(replace(card) if card else None for card in position.cells),
        )

    def tally(
        self, so_far: Tally, before: FreeCellPosition, move: Move, after: FreeCellPosition
    ) -> Tally:
        return so_far

    def score(self, scheme: str, tally: Tally, position: FreeCellPosition, seconds: int) -> int:
        return 0

    def safe_move(self, position: FreeCellPosition) -> Move | None:
        for card in position.uncovered():
            if position.can_go_up(card) and position.is_safe(card):
                return Move(card, FOUNDATION)
        return None

    def nears_finish(self, position: FreeCellPosition, unseen: int) -> bool:
        """The rest is plain once sending cards up is all that it takes."""
        while card := next(filter(position.can_go_up, position.uncovered()), None):
            position = _send_up(position, card)
        return self.is_won(position)


def _microsoft_partners(number: int, swaps: range) -> Iterator[int]:
    """The C runtime's generator, as FreeCell Pro widens it for numbers from 2³¹."""
    state = number
    for i in swaps:
        state = (state * 214013 + 2531011) % 2**32
        high = state >> 16
        if number < 2**31:
            yield (high & 0x7FFF) % (i + 1)
        elif number < 2**32:
            yield (high | 0x8000) % (i + 1)
        else:
            yield (high + 1) % (i + 1)


def _lift(position: FreeCellPosition, card: Card) -> tuple[FreeCellPosition, Cards]:
    """The position without the card and what lies on it, and those cards."""
    if card != UNSEEN:
        if card in position.cells:
            cells = tuple(None if held == card else held for held in position.cells)
            return position._replace(cells=cells), (card,)
        if (index := position.column_of(card)) is not None:
            column = position.columns[index]
            kept = column.index(card)
            return _with_column(position, index, column[:kept]), column[kept:]
    raise IllegalMoveError(say("The {card} is not free to move.", card=card))


def _lift_alone(position: FreeCellPosition, card: Card) -> FreeCellPosition:
    rest, lifted = _lift(position, card)
    if len(lifted) > 1:
        raise IllegalMoveError(say("The {card} has other cards on it.", card=card))
    return rest


def _send_up(position: FreeCellPosition, card: Card) -> FreeCellPosition:
    rest = _lift_alone(position, card)
    if not position.can_go_up(card):
        raise IllegalMoveError(
            say("The {card} is not the next card for its foundation.", card=card)
        )
    heights = position.foundations
    return rest._replace(foundations=(*heights[: card.suit], card.rank, *heights[card.suit + 1 :]))


def _park(position: FreeCellPosition, card: Card) -> FreeCellPosition:
    rest, cells = _lift_alone(position, card), position.cells
    if card in cells:
        raise IllegalMoveError(say("The {card} is already in a cell.", card=card))
    if None not in cells:
        raise IllegalMoveError(say("No cell is free."))
    free = cells.index(None)
    return rest._replace(cells=(*cells[:free], card, *cells[free + 1 :]))


def _build(position: FreeCellPosition, card: Card, index: int) -> FreeCellPosition:
    rest, run = _lift(position, card)
    column = position.columns[index]
    if not all(goes_on(upper, lower) for lower, upper in pairwise(run)):
        raise IllegalMoveError(say("The cards on the {card} are not a run.", card=card))
    if column and not goes_on(card, column[-1]):
        raise IllegalMoveError(
            say("The {card} does not go on the {target}.", card=card, target=column[-1])
        )
    if len(run) > position.longest_move(to_empty_column=not column):
        raise IllegalMoveError(why_too_long(position, len(run), to_empty_column=not column))
    return _with_column(rest, index, column + run)


def why_too_long(position: FreeCellPosition, length: int, *, to_empty_column: bool) -> Phrase:
    limit = say_count(
        "That run has {length:words} cards, and you can move only one.",
        "That run has {length:words} cards, and you can move only {count:words}.",
        position.longest_move(to_empty_column=to_empty_column),
        length=length,
    )
    if position.free_cells:
        cells = say_count(
            "You have one free cell to move them through.",
            "You have {count:words} free cells to move them through.",
            position.free_cells,
        )
    else:
        cells = say("You have no free cell to move them through.")
    if to_empty_column:
        columns = say("The empty column that they go to does not count.")
    elif position.empty_columns:
        columns = say("Each empty column doubles the number.")
    else:
        columns = NOTHING
    return paragraph([limit, cells, columns])


def _with_column(position: FreeCellPosition, index: int, column: Cards) -> FreeCellPosition:
    columns = position.columns
    return position._replace(columns=(*columns[:index], column, *columns[index + 1 :]))


RULE_SETS = tuple(FreeCell(cells=cells) for cells in (4, 3, 2))
