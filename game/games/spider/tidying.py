"""Takes the detours out of a line: a win, or a plan that ends in an unseen card.

Here a move is "this very card onto that one", wherever the two lie. So a move can be left out, or
sent straight to where its card goes next, and the rest played on. If the table then comes to be
what it was anyway, the move was a detour.
"""

from typing import NamedTuple

from ...cards import KING, Cards
from ...jobs import Job
from ...moves import DRAW, Moves
from .rules import COLUMNS, Spider, SpiderPosition, read_move
from .steps import WHOLE_SUITS, byte_of

_FACE_DOWN = 128
_RUNS = b"\xff".join(WHOLE_SUITS)
_SLICE = 8


class _Table(NamedTuple):
    """A card is its own number, and `_FACE_DOWN` more until it turns up."""

    columns: list[bytes]
    stock: bytes

    def is_like(self, other: "_Table") -> bool:
        if self.stock:
            return self == other
        return sorted(self.columns) == sorted(other.columns)  # Only a draw minds their order.


class _Shift(NamedTuple):
    card: int
    onto: int | None
    """None for an empty column."""
    gap: int
    """The empty column that is preferred."""


_Line = list[_Shift | None]
"""None is a draw."""


def shortened(game: Spider, position: SpiderPosition, moves: Moves) -> Job[Moves]:
    """Named moves with the same end, but for the order of the columns once the stock is empty."""
    tidier = _Tidier(game, position, moves)
    yield None
    length = len(moves) + 1
    while len(tidier.line) < length:
        length = len(tidier.line)
        for index in reversed(range(length - 1)):
            tidier.shorten_at(index)
            if index % _SLICE == 0:
                yield None
    moves = tidier.moves()
    yield None
    return moves


class _Tidier:
    def __init__(self, game: Spider, position: SpiderPosition, moves: Moves) -> None:
        self._game, self._position = game, position
        faces = bytearray()

        def numbered(cards: Cards, extra: int = 0) -> bytes:
            first = len(faces) + extra
            faces.extend(map(byte_of, cards))
            return bytes(range(first, first + len(cards)))

        columns = [numbered(down, _FACE_DOWN) + numbered(up) for down, up in position.columns]
        table = _Table(columns, numbered(position.stock))
        self._faces = bytes(faces.ljust(256, b"\0"))
        self.line: _Line = []
        self._tables = [table]
        """Before each move of the line, and after the last."""
        for move in moves:
            shift = None
            if move != DRAW:
                source, target, count = read_move(position, move)
                onto = table.columns[target][-1] if table.columns[target] else None
                shift = _Shift(table.columns[source][-count], onto, target)
            position, table = game.play(position, move), self._play(table, shift) or table
            self.line.append(shift)
            self._tables.append(table)

    def shorten_at(self, index: int) -> None:
        """Tries to do without the move at this place in the line, or its card's next one."""
        if index >= len(self.line) or not (shift := self.line[index]) or self._replace(index, []):
            return
        for later in self.line[index + 1 :]:
            if later and later.card == shift.card:
                self._replace(index, [later])
                return

    def _replace(self, index: int, instead: _Line) -> bool:
        """Only if the line then rejoins itself, and is shorter."""
        table, line, tables = self._tables[index], _Line(), []
        for end, shift in enumerate(instead + self.line[index + 1 :], index + 2 - len(instead)):
            if (after := self._play(table, shift)) is None:
                return False
            if after is not table:
                line.append(shift)
                tables.append(table := after)
            if table.is_like(self._tables[end]):
                if is_shorter := len(line) < end - index:
                    self.line[index:end], self._tables[index + 1 : end + 1] = line, tables
                return is_shorter
        return False

    def _play(self, table: _Table, shift: _Shift | None) -> _Table | None:
        """None if it is not legal; the same table if the card is there already."""
        columns, stock = table
        if shift is None:
            if not all(columns) and sum(map(len, columns)) >= len(COLUMNS):
                return None
            dealt = (column + stock[at : at + 1] for at, column in enumerate(columns))
            return _Table(list(map(self._settled, dealt)), stock[len(COLUMNS) :])
        if (found := self._find(columns, shift)) is None:
            return None
        source, target, start = found
        if source == target:
            return table
        columns = columns.copy()
        columns[target] = self._settled(columns[target] + columns[source][start:])
        columns[source] = self._settled(columns[source][:start])
        return _Table(columns, stock)

    def _find(self, columns: list[bytes], shift: _Shift) -> tuple[int, int, int] | None:
        """The card's column, the one that it goes to, and its index. None if it cannot go."""
        card, onto, gap = shift
        source = target = None
        for index, column in enumerate(columns):
            if card in column:
                source = index
            elif column and column[-1] == onto:
                target = index
        if source is None:
            return None
        start = columns[source].index(card)
        if onto is not None:
            if start and columns[source][start - 1] == onto:
                return source, source, start
        elif not columns[gap]:
            target = gap
        elif not start:
            return source, source, start
        elif not all(columns):
            target = columns.index(b"")
        if target is None or columns[source][start:].translate(self._faces) not in _RUNS:
            return None
        return source, target, start

    def _settled(self, column: bytes) -> bytes:
        """Once a whole suit has left it, and its last card is face up."""
        if len(column) >= KING and column[-KING:].translate(self._faces) in WHOLE_SUITS:
            column = column[:-KING]
        if column and column[-1] >= _FACE_DOWN:
            return column[:-1] + bytes((column[-1] - _FACE_DOWN,))
        return column

    def moves(self) -> Moves:
        position, table, moves = self._position, self._tables[0], []
        for shift in self.line:
            move = DRAW
            if shift and (found := self._find(table.columns, shift)):
                source, target, start = found
                if source == target:
                    continue
                move = position.move_of(source, target, len(table.columns[source]) - start)
            position, table = self._game.play(position, move), self._play(table, shift) or table
            moves.append(move)
        return tuple(moves)
