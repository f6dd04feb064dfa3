"""What a move or a plan does to the table, as a player would see it. The words stand on this."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ....cards import Card
from ....moves import DRAW, Move, Moves
from ..rules import COLUMNS, SpiderPosition, goes_on, read_move


class Shift(NamedTuple):
    """A move of cards, as it was played. Columns count from 0."""

    before: SpiderPosition
    after: SpiderPosition
    source: int
    target: int
    size: int

    @classmethod
    def of(cls, position: SpiderPosition, move: Move) -> "Shift":
        source, target, size = read_move(position, move)
        return cls(position, position.after(source, target, size), source, target, size)

    @property
    def card(self) -> Card:
        """The highest of those that move."""
        return self.before.columns[self.source].up[-self.size]

    @property
    def parent(self) -> Card | None:
        """What it lands on. None in an empty column."""
        return next(reversed(self.before.columns[self.target].up), None)

    @property
    def finishes_suit(self) -> bool:
        return len(self.after.finished) > len(self.before.finished)

    @property
    def digs(self) -> bool:
        """Whether it takes the last card off a face-down one."""
        down, up = self.before.columns[self.source]
        return bool(down) and len(up) == self.size

    @property
    def empties(self) -> bool:
        return bool(self.parent) and not self.after.columns[self.source].up

    @property
    def longer_run(self) -> int:
        """The length of the run that it makes, if that is longer than either was. Else 0."""
        if not self.parent or self.parent.suit != self.card.suit:
            return 0
        length = len(self.before.columns[self.target].run) + self.size
        return length if length > len(self.before.columns[self.source].run) else 0


class Course(NamedTuple):
    """A plan, up to any draw: that only covers what the moves before it have made."""

    start: SpiderPosition
    shifts: tuple[Shift, ...]
    draws: bool

    @classmethod
    def of(cls, start: SpiderPosition, moves: Moves) -> "Course":
        shifts = list[Shift]()
        for move in moves:
            if move == DRAW:
                break
            shifts.append(Shift.of(shifts[-1].after if shifts else start, move))
        return cls(start, tuple(shifts), len(shifts) < len(moves))

    @property
    def end(self) -> SpiderPosition:
        return self.shifts[-1].after if self.shifts else self.start

    @property
    def finishes_suit(self) -> bool:
        return len(self.end.finished) > len(self.start.finished)

    @property
    def dug(self) -> int | None:
        """The first column that has lost a face-down card."""
        pairs = enumerate(zip(self.start.columns, self.end.columns, strict=True))
        return next((index for index, (old, new) in pairs if len(new.down) < len(old.down)), None)

    def moves(self, card: Card) -> bool:
        return any(shift.card == card for shift in self.shifts)


def column_name(position: SpiderPosition, card: Card) -> str:
    """By this a sentence tells a face-up card from its twins."""
    return next(name for name, (_, up) in zip(COLUMNS, position.columns, strict=True) if card in up)


def empty_columns(position: SpiderPosition) -> list[str]:
    return [name for name, (_, up) in zip(COLUMNS, position.columns, strict=True) if not up]


def in_order(position: SpiderPosition) -> Iterator[tuple[Card, Card]]:
    """Each card that lies on the next rank up, with that card."""
    for _, up in position.columns:
        yield from ((card, parent) for parent, card in pairwise(up) if goes_on(card, parent))


def in_suit(position: SpiderPosition) -> list[Card]:
    """The cards that lie on the next one of their own suit."""
    return [card for card, parent in in_order(position) if card.suit == parent.suit]
