"""A Klondike position, the rules, and the points: Standard, Timed and Vegas."""

from collections.abc import Callable, Iterable
from itertools import accumulate, pairwise
from typing import NamedTuple

from ...cards import ACE, CLUBS, DECK, DIAMONDS, HEARTS, KING, SPADES, UNSEEN, Card, Cards
from ...diagram import Diagram, Location, Part, foundation, still_unread
from ...errors import IllegalMoveError
from ...moves import COLUMN_NAMES, DRAW, DRAW_CODE, FOUNDATION, Move, Notation, card_codes
from ...phrase import Phrase, say, say_as
from ...rules import MOST_UNSEEN_IN_A_FINISH, OPEN, Columns, Game, Option, Shape, Tally

COLUMNS = COLUMN_NAMES[:7]

COLUMN_SIZES = (1, 2, 3, 4, 5, 6, 7)
STOCK_SIZE = 24

_RED, _BLACK = (DIAMONDS, HEARTS), (CLUBS, SPADES)


class Column(NamedTuple):
    """Both parts run from the buried card up. `up` is empty only when `down` is."""

    down: Cards
    up: Cards

    def accepts(self, card: Card) -> bool:
        if not self.up:
            return card.rank == KING
        top = self.up[-1]
        return ACE <= card.rank == top.rank - 1 and card.red != top.red

    def keeping(self, count: int) -> "Column":
        """The column with only its first face-up cards; with none, the next card turns up."""
        if count or not self.down:
            return Column(self.down, self.up[:count])
        return Column(self.down[:-1], self.down[-1:])


class KlondikePosition(NamedTuple):
    columns: tuple[Column, ...]
    foundations: tuple[int, ...]
    """The height of each suit's foundation."""
    waste: Cards
    """The last card is on top."""
    stock: Cards
    """The first card is turned first."""
    turnovers_left: int | None
    """How often the waste may still be turned over; None for no limit."""
    unread: int = 0
    """How many of the waste's lowest cards were buried before the player began to look."""

    @property
    def face_down(self) -> int:
        return sum(len(column.down) for column in self.columns)

    @property
    def talon(self) -> Cards:
        return self.waste + self.stock

    @property
    def can_draw(self) -> bool:
        return bool(self.stock or (self.waste and self.turnovers_left != 0))

    def foundation_tops(self) -> list[Card]:
        return [Card(height, suit) for suit, height in enumerate(self.foundations) if height]

    def column_of(self, card: Card) -> int | None:
        """The index of the column in which the card lies face up."""
        for index, column in enumerate(self.columns):
            if card in column.up:
                return index
        return None

    def can_go_up(self, card: Card) -> bool:
        """Whether the card is the next one for its foundation."""
        return self.foundations[card.suit] + 1 == card.rank

    def is_hop(self, card: Card) -> bool:
        """Whether moving the card to a column only trades one place for its like.

        It goes from one twin onto the other, or it is a king that swaps empty columns.
        """
        if (index := self.column_of(card)) is None:
            return False
        down, up = self.columns[index]
        return card != up[0] or (card.rank == KING and not down)

    def is_safe(self, card: Card) -> bool:
        """Whether no other card can need this one in the columns.

        `packed.cardsets.safe_cards` says the same of all cards at once.
        """
        heights = self.foundations
        alike, unlike = (_RED, _BLACK) if card.red else (_BLACK, _RED)
        (twin,) = (heights[suit] for suit in alike if suit != card.suit)
        children_are_home = all(heights[suit] >= card.rank - 1 for suit in unlike)
        return (children_are_home or card.rank <= 2) and card.rank <= twin + 3


STANDARD, TIMED, VEGAS = "standard", "timed", "vegas"

WASTE_TO_COLUMN = 5
TO_FOUNDATION = 10
TURNED_UP = 5
FROM_FOUNDATION = -15
DRAW_1_TURNOVER = -100
DRAW_3_TURNOVER = -20
DRAW_3_FREE_TURNOVERS = 3

TICK_SECONDS, TICK_COST = 10, 2
SPEED_BONUS, SPEED_BONUS_AFTER_SECONDS = 700_000, 30

VEGAS_STAKE, VEGAS_PER_CARD = 52, 5


_COLUMN_STARTS = (0, *accumulate(COLUMN_SIZES))

# Right to left, a row at a time: first the face-down cards, then the face-up ones.
_DEALING_ORDER = (
    *(_COLUMN_STARTS[column] + row for row in range(6) for column in range(6, row, -1)),
    *(_COLUMN_STARTS[column] + column for column in range(6, -1, -1)),
    *range(_COLUMN_STARTS[-1], len(DECK)),
)


def _codes() -> dict[str, Move]:
    piles = {FOUNDATION: "0", **{column: column for column in COLUMNS}}
    return {DRAW_CODE: DRAW, **card_codes(piles)}


def _variant(draw: int, passes: int | None, is_open: bool) -> Phrase:
    return {
        (None, False): say("Draw {draw}", draw=draw),
        (1, False): say("Draw {draw}, one pass", draw=draw),
        (3, False): say("Draw {draw}, three passes", draw=draw),
        (None, True): say("Draw {draw}, face up", draw=draw),
        (1, True): say("Draw {draw}, one pass, face up", draw=draw),
        (3, True): say("Draw {draw}, three passes, face up", draw=draw),
    }[passes, is_open]


class Klondike(Game[KlondikePosition]):
    family = "klondike"
    title = say("Klondike")
    has_safe_moves = True
    suits_matter = True
    options = (
        Option(
            say_as("cards in a draw", "Turn"), {"-draw1": say("Draw 1"), "-draw3": say("Draw 3")}
        ),
        Option(
            say("Passes"),
            {
                "": say_as("passes", "Unlimited"),
                "-3pass": say_as("passes", "Three"),
                "-1pass": say_as("passes", "One"),
            },
        ),
        OPEN,
    )
    notation = Notation(_codes, examples=("draw", "7H-3", "AS-F"))
    shape = Shape(
        Columns("tableau", COLUMN_SIZES), stock_size=STOCK_SIZE, waste_returns=True, foundations=4
    )

    def __init__(self, *, draw: int, passes: int | None, is_open: bool) -> None:
        self.draw = draw
        self.passes = passes
        self.is_open = is_open
        self.name = self._name_with(f"-draw{draw}", f"-{passes}pass" if passes else "")
        self.variant = _variant(draw, passes, is_open)
        self.schemes = (STANDARD, TIMED, VEGAS) if draw == passes else (STANDARD, TIMED)

    @property
    def stock_is_free(self) -> bool:
        """Whether every stock card stays within reach, whatever is played from the waste."""
        return self.draw == 1 and self.passes is None

    def arrange(self, deck: Cards) -> Cards:
        return tuple(card for _, card in sorted(zip(_DEALING_ORDER, deck, strict=True)))

    def start(self, layout: Cards) -> KlondikePosition:
        piles = (
            layout[at : at + size] for at, size in zip(_COLUMN_STARTS, COLUMN_SIZES, strict=False)
        )
        return KlondikePosition(
            columns=tuple(Column(pile[:-1], pile[-1:]) for pile in piles),
            foundations=(0, 0, 0, 0),
            waste=(),
            stock=layout[-STOCK_SIZE:],
            turnovers_left=None if self.passes is None else self.passes - 1,
        )

    def position_in(self, diagram: Diagram[Card]) -> KlondikePosition:
        heights = {pile[0].suit: len(pile) for pile in diagram.foundations}
        return KlondikePosition(
            columns=_columns_in(diagram),
            foundations=tuple(heights.get(suit, 0) for suit in range(4)),
            waste=diagram.waste,
            stock=diagram.stock,
            turnovers_left=None if self.passes is None else self.passes - diagram.pass_number,
            unread=diagram.unread,
        )

    def diagram_of(self, position: KlondikePosition) -> Diagram[Card]:
        return Diagram(
            table=tuple(down + up for down, up in position.columns),
            face_down=tuple(len(column.down) for column in position.columns),
            waste=position.waste,
            stock=position.stock,
            foundations=tuple(map(foundation, position.foundation_tops())),
        )

    def fault_in_piles(self, diagram: Diagram[Card]) -> tuple[Phrase, Location] | None:
        for number, (down, up) in enumerate(_columns_in(diagram)):
            for at, (target, card) in enumerate(pairwise(up), len(down) + 1):
                if UNSEEN not in (target, card) and not Column((), (target,)).accepts(card):
                    words = say(
                        "The {card} does not go on the {target}, and both are face up.",
                        card=card,
                        target=target,
                    )
                    return words, Location(Part.TABLE, number, at)
        return None

    def legal_moves(self, position: KlondikePosition) -> list[Move]:
        if self.is_won(position):
            return []
        columns = position.columns
        tops = [*position.waste[-1:], *(column.up[-1] for column in columns if column.up)]
        moves = [Move(card, FOUNDATION) for card in tops if position.can_go_up(card)]
        in_columns = (card for column in columns for card in column.up)
        for card in (*in_columns, *position.waste[-1:], *position.foundation_tops()):
            moves += (
                Move(card, name)
                for name, column in zip(COLUMNS, columns, strict=True)
                if column.accepts(card)
            )
        return [*moves, DRAW] if position.can_draw else moves

    def play(self, position: KlondikePosition, move: Move) -> KlondikePosition:
        if self.is_won(position):
            raise IllegalMoveError(say("The game is already won."))
        if move.card is None:
            return self._draw(position)
        if move.to == FOUNDATION:
            return _send_up(position, move.card)
        if move.to in COLUMNS:
            return _build(position, move.card, COLUMNS.index(move.to))
        raise IllegalMoveError(
            say("In Klondike a move says where the card goes, such as 7H-3 or AS-F.")
        )

    def _draw(self, position: KlondikePosition) -> KlondikePosition:
        columns, foundations, waste, stock, left, unread = position
        if stock:
            return KlondikePosition(
                columns, foundations, waste + stock[: self.draw], stock[self.draw :], left, unread
            )
        if not waste:
            raise IllegalMoveError(say("The stock and the waste are empty."))
        if left == 0:
            raise IllegalMoveError(say("No passes are left."))
        return KlondikePosition(columns, foundations, (), waste, None if left is None else left - 1)

    def is_won(self, position: KlondikePosition) -> bool:
        return sum(position.foundations) == len(DECK)

    def cards_left(self, position: KlondikePosition) -> int:
        return len(DECK) - sum(position.foundations)

    def showing(self, position: KlondikePosition) -> Iterable[Card]:
        on_foundations = (card for card in DECK if card.rank <= position.foundations[card.suit])
        in_columns = (card for column in position.columns for card in column.up)
        return [*in_columns, *position.waste[position.unread :], *on_foundations]

    def relabel(
        self, position: KlondikePosition, replace: Callable[[Card], Card]
    ) -> KlondikePosition:
        waste, unread = position.waste, position.unread
        return position._replace(
            columns=tuple(Column(tuple(map(replace, down)), up) for down, up in position.columns),
            waste=(*map(replace, waste[:unread]), *waste[unread:]),
            stock=tuple(map(replace, position.stock)),
        )

    def tally(
        self, so_far: Tally, before: KlondikePosition, move: Move, after: KlondikePosition
    ) -> Tally:
        turnovers = so_far.turnovers
        if move.card is not None:
            gain = _points_for_card(before, move, after) + TURNED_UP * (
                before.face_down - after.face_down
            )
        elif before.stock:
            gain = 0
        else:
            turnovers += 1
            charge = DRAW_1_TURNOVER if self.draw == 1 else DRAW_3_TURNOVER
            gain = 0 if _free_turnovers(so_far, self.draw) else charge
        return Tally(points=max(0, so_far.points + gain), turnovers=turnovers)

    def score(self, scheme: str, tally: Tally, position: KlondikePosition, seconds: int) -> int:
        if scheme == VEGAS:
            return _vegas_score(position)
        if scheme == TIMED:
            return _timed_score(tally.points, seconds, won=self.is_won(position))
        return tally.points

    def safe_move(self, position: KlondikePosition) -> Move | None:
        # Taking a card from the waste changes which others come within reach.
        from_waste = position.waste[-1:] if self.stock_is_free else ()
        for card in (*(column.up[-1] for column in position.columns if column.up), *from_waste):
            if position.can_go_up(card) and position.is_safe(card):
                return Move(card, FOUNDATION)
        return None

    def nears_finish(self, position: KlondikePosition, unseen: int) -> bool:
        # Counting face-down cards keeps an open deal from being finished at its first move.
        return max(position.face_down, unseen) <= MOST_UNSEEN_IN_A_FINISH

    def with_free_passes_only(self, position: KlondikePosition, tally: Tally) -> KlondikePosition:
        free, left = _free_turnovers(tally, self.draw), position.turnovers_left
        return position._replace(turnovers_left=free if left is None else min(free, left))


def _columns_in(diagram: Diagram[Card]) -> tuple[Column, ...]:
    piles = (tuple(filter(None, pile)) for pile in diagram.table)
    return tuple(
        Column(pile[:down], pile[down:])
        for pile, down in zip(piles, diagram.face_down, strict=True)
    )


def _lift(position: KlondikePosition, card: Card) -> tuple[KlondikePosition, Cards]:
    """The position without the card and what lies on it, and those cards."""
    if card != UNSEEN:
        if card in position.waste[-1:]:
            waste = position.waste[:-1]
            return position._replace(waste=waste, unread=still_unread(position.unread, waste)), (
                card,
            )
        if (index := position.column_of(card)) is not None:
            column = position.columns[index]
            kept = column.up.index(card)
            return _with_column(position, index, column.keeping(kept)), column.up[kept:]
        if position.foundations[card.suit] == card.rank:
            return _with_height(position, card.suit, card.rank - 1), (card,)
    raise IllegalMoveError(say("The {card} is not free to move.", card=card))


def _send_up(position: KlondikePosition, card: Card) -> KlondikePosition:
    rest, run = _lift(position, card)
    if len(run) > 1:
        raise IllegalMoveError(say("The {card} has other cards on it.", card=card))
    if not position.can_go_up(card):
        raise IllegalMoveError(
            say("The {card} is not the next card for its foundation.", card=card)
        )
    return _with_height(rest, card.suit, card.rank)


def _build(position: KlondikePosition, card: Card, index: int) -> KlondikePosition:
    rest, run = _lift(position, card)
    down, up = column = position.columns[index]
    if not column.accepts(card):
        raise IllegalMoveError(
            say("The {card} does not go on the {target}.", card=card, target=up[-1])
            if up
            else say("Only a king fills an empty column.")
        )
    return _with_column(rest, index, Column(down, up + run))


def _with_column(position: KlondikePosition, index: int, column: Column) -> KlondikePosition:
    columns = position.columns
    return position._replace(columns=(*columns[:index], column, *columns[index + 1 :]))


def _with_height(position: KlondikePosition, suit: int, height: int) -> KlondikePosition:
    heights = position.foundations
    return position._replace(foundations=(*heights[:suit], height, *heights[suit + 1 :]))


def _free_turnovers(so_far: Tally, draw: int) -> int:
    """How many more cost nothing."""
    return 0 if draw == 1 else max(0, DRAW_3_FREE_TURNOVERS - so_far.turnovers)


def _points_for_card(before: KlondikePosition, move: Move, after: KlondikePosition) -> int:
    if move.to == FOUNDATION:
        return TO_FOUNDATION
    if before.waste != after.waste:
        return WASTE_TO_COLUMN
    return FROM_FOUNDATION if before.foundations != after.foundations else 0


def _timed_score(points: int, seconds: int, *, won: bool) -> int:
    bonus = SPEED_BONUS // seconds if won and seconds > SPEED_BONUS_AFTER_SECONDS else 0
    return max(0, points - TICK_COST * (seconds // TICK_SECONDS)) + bonus


def _vegas_score(position: KlondikePosition) -> int:
    return VEGAS_PER_CARD * sum(position.foundations) - VEGAS_STAKE


RULE_SETS = tuple(
    Klondike(draw=draw, passes=passes, is_open=is_open)
    for is_open in (False, True)
    for draw in (1, 3)
    for passes in (None, 3, 1)
)
