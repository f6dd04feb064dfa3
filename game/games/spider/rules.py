"""A Spider position, the rules, and the points."""

from collections.abc import Callable, Iterable
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple, cast

from ...cards import ACE, CLUBS, DIAMONDS, HEARTS, KING, SPADES, UNSEEN, Card, Cards
from ...diagram import Diagram, Location, Part
from ...errors import IllegalMoveError
from ...moves import COLUMN_NAMES, DRAW, DRAW_CODE, ColumnMove, Move, Notation
from ...phrase import Phrase, say, say_as, say_count
from ...rules import OPEN, Columns, Game, Option, Shape, Tally
from ...shuffle import dealt_in_rows, shuffled

COLUMNS = COLUMN_NAMES
COLUMN_SIZES = (6, 6, 6, 6, 5, 5, 5, 5, 5, 5)
STOCK_SIZE = 50
SUITS_TO_WIN = 8

STANDARD = "standard"
START_POINTS, SUIT_POINTS = 500, 100

_SUITS_OF_A_DECK = {
    1: (SPADES, SPADES, SPADES, SPADES),
    2: (SPADES, SPADES, HEARTS, HEARTS),
    4: (CLUBS, SPADES, HEARTS, DIAMONDS),
}


def goes_on(card: Card, target: Card) -> bool:
    return ACE <= card.rank == target.rank - 1


class Column(NamedTuple):
    """Both parts run from the buried card up. `up` is empty only when `down` is."""

    down: Cards
    up: Cards

    @property
    def run(self) -> Cards:
        """The cards at its end that go down in one suit, and so can move."""
        up, start = self.up, len(self.up) - 1
        while start > 0 and goes_on(up[start], up[start - 1]) and up[start - 1].suit == up[-1].suit:
            start -= 1
        return up[start:]

    @property
    def sequence(self) -> Cards:
        """The cards at its end that go down in any suits: one run, or several."""
        up, start = self.up, len(self.up) - 1
        while start > 0 and goes_on(up[start], up[start - 1]):
            start -= 1
        return up[start:]

    def without(self, count: int) -> "Column":
        """Less its last cards. If no other is face up, the next turns up."""
        if count < len(self.up) or not self.down:
            return Column(self.down, self.up[:-count])
        return Column(self.down[:-1], self.down[-1:])


class SpiderPosition(NamedTuple):
    columns: tuple[Column, ...]
    stock: Cards
    """The first card is dealt first."""
    finished: tuple[Cards, ...] = ()
    """The suits that have left, in the order in which they did, each from its ace."""

    @property
    def face_down(self) -> int:
        return sum(len(column.down) for column in self.columns)

    @property
    def draws_left(self) -> int:
        return len(self.stock) // len(COLUMNS)

    @property
    def can_draw(self) -> bool:
        if all(column.up for column in self.columns):
            return bool(self.stock)
        on_table = sum(len(down) + len(up) for down, up in self.columns)
        return bool(self.stock) and on_table < len(COLUMNS)

    def column_of(self, card: Card) -> int | None:
        """The index of the column in which this very card lies face up."""
        for index, column in enumerate(self.columns):
            if card in column.up:
                return index
        return None

    def runs_from_the_highest(self) -> list[tuple[int, Cards]]:
        """Each that can move, with the index of its column."""
        runs = [(index, run) for index, column in enumerate(self.columns) if (run := column.run)]
        return sorted(runs, key=lambda pair: -pair[1][0].rank)

    def joining_move(self) -> Move | None:
        """Of the highest run that can go whole onto its own suit."""
        for source, run in self.runs_from_the_highest():
            for target, (_, up) in enumerate(self.columns):
                if up and goes_on(run[0], up[-1]) and run[0].suit == up[-1].suit:
                    return self.move_of(source, target, len(run))
        return None

    def move_of(self, source: int, target: int, count: int) -> Move:
        """The move of a column's last cards to another. Columns count from 0."""
        run = self.columns[source].run
        needs_size = count < len(run) and not self.columns[target].up
        return ColumnMove(run[-count], COLUMNS[target], COLUMNS[source], count if needs_size else 0)

    def after(self, source: int, target: int, count: int) -> "SpiderPosition":
        """Once a column's last cards are on another. Only `Spider.play` checks that they may go."""
        columns = list(self.columns)
        down, up = columns[target]
        columns[target] = Column(down, up + columns[source].up[-count:])
        columns[source] = columns[source].without(count)
        return _less_finished_suits(self, columns)


def _codes() -> dict[str, Move]:
    """A capital for the column that is left, a small letter for a size, a digit for the other.

    No code begins with another, since saves compare their moves as text.
    """
    codes = {DRAW_CODE: DRAW}
    for letter, source in zip(ascii_uppercase, COLUMNS, strict=False):
        for digit, to in enumerate(COLUMNS):
            for size, small in enumerate(("", *ascii_lowercase[:KING])):
                codes[f"{letter}{small}{digit}"] = ColumnMove(UNSEEN, to, source, size)
    return codes


def _variant(suits: int, is_open: bool) -> Phrase:
    if is_open:
        return say_count("one suit, face up", "{count:words} suits, face up", suits)
    return say_count("one suit", "{count:words} suits", suits)


class Spider(Game[SpiderPosition]):
    family = "spider"
    title = say("Spider")
    suits_matter = True
    is_seldom_proven_lost = True
    has_own_levels = True
    move_cost = 1
    options = (
        Option(
            say("Suits"),
            {
                "-1suit": say_as("suits", "One"),
                "-2suit": say_as("suits", "Two"),
                "-4suit": say_as("suits", "Four"),
            },
        ),
        OPEN,
    )
    notation = Notation(_codes, examples=("draw", "3>7", "3>7x2"))
    shape = Shape(
        Columns("tableau", COLUMN_SIZES),
        stock_size=STOCK_SIZE,
        foundations=SUITS_TO_WIN,
        draws_a_row=True,
        finishes_suits=True,
    )
    schemes = (STANDARD,)

    def __init__(self, *, suits: int, is_open: bool) -> None:
        self.suits = suits
        self.is_open = is_open
        self.name = self._name_with(f"-{suits}suit")
        self.variant = _variant(suits, is_open)
        ranks = range(ACE, KING + 1)
        self.deck = 2 * tuple(
            Card(rank, suit) for suit in _SUITS_OF_A_DECK[suits] for rank in ranks
        )

    def shuffle(self, number: int) -> Cards:
        return shuffled(self.deck, number)

    def arrange(self, deck: Cards) -> Cards:
        return dealt_in_rows(deck, COLUMN_SIZES)

    def start(self, layout: Cards) -> SpiderPosition:
        piles = (layout[pile.start : pile.stop] for pile in self.shape.piles)
        columns = tuple(Column(pile[:-1], pile[-1:]) for pile in piles)
        return SpiderPosition(columns, layout[-STOCK_SIZE:])

    def position_in(self, diagram: Diagram[Card]) -> SpiderPosition:
        piles = (tuple(filter(None, pile)) for pile in diagram.table)
        columns = tuple(
            Column(pile[:down], pile[down:])
            for pile, down in zip(piles, diagram.face_down, strict=True)
        )
        return SpiderPosition(columns, diagram.stock, diagram.foundations)

    def diagram_of(self, position: SpiderPosition) -> Diagram[Card]:
        return Diagram(
            table=tuple(down + up for down, up in position.columns),
            face_down=tuple(len(column.down) for column in position.columns),
            stock=position.stock,
            foundations=position.finished,
        )

    def fault_in_piles(self, diagram: Diagram[Card]) -> tuple[Phrase, Location] | None:
        position = self.position_in(diagram)
        draws = STOCK_SIZE // len(COLUMNS) - position.draws_left
        for number, (down, up) in enumerate(position.columns):
            if fault := _fault_in_column(up, draws):
                words, at = fault
                return words, Location(Part.TABLE, number, len(down) + at)
        return None

    def legal_moves(self, position: SpiderPosition) -> list[Move]:
        moves: list[Move] = []
        for source, column in enumerate(position.columns):
            for count, card in enumerate(reversed(column.run), 1):
                moves += (
                    position.move_of(source, target, count)
                    for target, (_, up) in enumerate(position.columns)
                    if card != UNSEEN and (not up or goes_on(card, up[-1]))
                )
        return [*moves, DRAW] if position.can_draw else moves

    def name_card(self, position: SpiderPosition, move: Move) -> Move:
        return move if move == DRAW else position.move_of(*read_move(position, move))

    def play(self, position: SpiderPosition, move: Move) -> SpiderPosition:
        if self.is_won(position):
            raise IllegalMoveError(say("The game is already won."))
        if move == DRAW:
            return _draw(position)
        return position.after(*read_move(position, move))

    def is_won(self, position: SpiderPosition) -> bool:
        return len(position.finished) == SUITS_TO_WIN

    def cards_left(self, position: SpiderPosition) -> int:
        return KING * (SUITS_TO_WIN - len(position.finished))

    def showing(self, position: SpiderPosition) -> Iterable[Card]:
        piles = (*(column.up for column in position.columns), *position.finished)
        return [card for pile in piles for card in pile]

    def relabel(self, position: SpiderPosition, replace: Callable[[Card], Card]) -> SpiderPosition:
        return position._replace(
            columns=tuple(Column(tuple(map(replace, down)), up) for down, up in position.columns),
            stock=tuple(map(replace, position.stock)),
        )

    def tally(
        self, so_far: Tally, before: SpiderPosition, move: Move, after: SpiderPosition
    ) -> Tally:
        gain = SUIT_POINTS * (len(after.finished) - len(before.finished))
        return so_far._replace(points=so_far.points + gain - self.move_cost)

    def score(self, scheme: str, tally: Tally, position: SpiderPosition, seconds: int) -> int:
        return START_POINTS + tally.points

    def nears_finish(self, position: SpiderPosition, unseen: int) -> bool:
        """The rest is plain once each move joins two runs of a suit. No win can be shorter."""
        if position.stock or position.face_down:
            return False
        while move := position.joining_move():
            position = self.play(position, move)
        return self.is_won(position)


def read_move(position: SpiderPosition, move: Move) -> tuple[int, int, int]:
    """Of a legal move: the column that is left, the other, and how many cards go."""
    if not isinstance(move, ColumnMove):
        raise IllegalMoveError(say("In Spider a move goes from column to column, such as 3>7."))
    source, target = COLUMNS.index(move.source), COLUMNS.index(cast("str", move.to))
    run, under = position.columns[source].run, position.columns[target].up[-1:]
    if source == target:
        raise IllegalMoveError(say("A move has to go to another column."))
    if not run or UNSEEN in run:
        raise IllegalMoveError(say("Column {column} has no card to move.", column=move.source))
    if move.size > len(run):
        raise IllegalMoveError(say("Only cards that go down in one suit can move together."))
    count = move.size or len(run)
    if under and not move.size:
        count = min(max(under[0].rank - run[-1].rank, 1), len(run))
    if under and not goes_on(run[-count], under[0]):
        raise IllegalMoveError(
            say("The {card} does not go on the {target}.", card=run[-count], target=under[0])
        )
    return source, target, count


def _fault_in_column(up: Cards, draws: int) -> tuple[Phrase, int] | None:
    """With the index of the face-up card at fault. Only a draw puts a card where it does not go."""
    run = 1
    for at, (target, card) in enumerate(pairwise(up), 1):
        fits = goes_on(card, target)
        run = run + 1 if fits and card.suit == target.suit else 1
        if run == KING:
            return say("This card finishes a suit, which would have left the table."), at
        if not fits and card.rank and target.rank:
            draws -= 1
        if draws < 0:
            words = say(
                "The {card} does not go on the {target}, and both are face up. "
                "Too few draws have been made for that.",
                card=card,
                target=target,
            )
            return words, at
    return None


def _draw(position: SpiderPosition) -> SpiderPosition:
    if not position.stock:
        raise IllegalMoveError(say("The stock is empty."))
    if not position.can_draw:
        raise IllegalMoveError(say("Fill every empty column before you draw."))
    dealt = zip(position.columns, position.stock, strict=False)
    columns = [Column(down, (*up, card)) for (down, up), card in dealt]
    return _less_finished_suits(position._replace(stock=position.stock[len(columns) :]), columns)


def _less_finished_suits(position: SpiderPosition, columns: list[Column]) -> SpiderPosition:
    """The position with these columns, once each whole suit has left them."""
    finished = position.finished
    for index, column in enumerate(columns):
        if len(column.up) >= KING and len(run := column.run) == KING:
            finished += (run[::-1],)
            columns[index] = column.without(KING)
    return SpiderPosition(tuple(columns), position.stock, finished)


RULE_SETS = tuple(
    Spider(suits=suits, is_open=is_open) for is_open in (False, True) for suits in (1, 2, 4)
)
