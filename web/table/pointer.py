"""Mouse and finger: tap, drag, and press and hold."""

from dataclasses import dataclass, field
from math import hypot

from game.cards import Card
from web.dom import Event, Timer, listen
from web.referee import Referee

from . import intents
from .intents import Selection
from .scene import STOCK, Spot
from .table import Table

_HOLD_MILLISECONDS = 500
_DOUBLE_CLICK_MILLISECONDS = 300
_DRAG_FROM_PIXELS = 5
_WOBBLE = 0.3
"""A press that strays less than this many card widths is still a tap, as from a shaky hand."""


@dataclass
class _Press:
    pointer: int
    spot: Spot
    x: float
    y: float
    unit: float
    origin: tuple[float, float]
    """The board's corner, in the window."""
    carried: list[Card] = field(default_factory=list)
    strayed: float = 0
    is_spent: bool = False
    """Whether letting go has nothing more to do."""


class Pointer:
    def __init__(self, table: Table, referee: Referee) -> None:
        self._table = table
        self._press: _Press | None = None
        self._last_card_tap = float("-inf")
        self._hold_timer = Timer(self._hold)
        board = table.painter.board
        listen(board, "pointerdown", self._down)
        listen(board, "pointermove", self._move)
        listen(board, "pointerup", self._up)
        listen(board, "pointercancel", lambda _: self._release())
        listen(board, "mousedown", self._mouse_down)
        listen(board, "click", self._click)
        listen(board, "contextmenu", lambda event: self._press and event.preventDefault())
        referee.changed.connect(lambda _: self._release())

    def _down(self, event: Event) -> None:
        table = self._table
        if event.button or table.is_exhibiting:
            return
        self._release()
        board = table.painter.board.getBoundingClientRect()
        unit = board.width / table.scene.width
        x, y = (event.clientX - board.left) / unit, (event.clientY - board.top) / unit
        # A screen reader presses the middle of a card, even where another lies on it.
        spot = table.painter.spot_of(event.target)
        if not (isinstance(spot, Card) and table.scene.at(spot).box.holds(x, y)):
            spot = table.scene.spot_at(x, y)
        if spot is None:
            table.obey(Selection(None))
            return
        corner = (board.left, board.top)
        self._press = _Press(event.pointerId, spot, event.clientX, event.clientY, unit, corner)
        self._hold_timer.start(_HOLD_MILLISECONDS)
        if event.isTrusted:
            table.painter.board.setPointerCapture(event.pointerId)

    def _mouse_down(self, event: Event) -> None:
        event.preventDefault()  # the keyboard's focus stays where it is
        # People double-click cards out of habit; the second click must not move the next one.
        press, pause = self._press, event.timeStamp - self._last_card_tap
        if press and event.detail == 2 and pause < _DOUBLE_CLICK_MILLISECONDS:
            press.is_spent = self._table.scene.at(press.spot).pile != STOCK

    def _move(self, event: Event) -> None:
        press, table = self._press, self._table
        if not press or event.pointerId != press.pointer:
            return
        across, down = event.clientX - press.x, event.clientY - press.y
        press.strayed = max(press.strayed, hypot(across, down))
        if not press.carried and press.strayed > _DRAG_FROM_PIXELS:
            spot = press.spot
            if isinstance(spot, Card) and table.scene.sprites[spot].is_free:
                press.carried = table.scene.run_from(spot)
                table.painter.finish_dealing()
                table.painter.hold(press.carried)
        table.painter.carry(press.carried, across, down)

    def _hold(self) -> None:
        press, table = self._press, self._table
        if not press or press.strayed >= _WOBBLE * press.unit or table.selected:
            return
        if isinstance(press.spot, Card) and intents.can_select(table.session, press.spot):
            press.is_spent = True
            table.obey(Selection(press.spot))

    def _up(self, event: Event) -> None:
        press, table = self._press, self._table
        if not press or event.pointerId != press.pointer:
            return
        self._release()
        if press.carried and press.strayed >= _WOBBLE * press.unit:
            self._drop(press, event.clientX, event.clientY)
        elif not press.is_spent and press.strayed < press.unit:
            if isinstance(press.spot, Card):
                self._last_card_tap = event.timeStamp
            table.tap(press.spot)

    def _drop(self, press: _Press, x: float, y: float) -> None:
        table, unit, (left, top) = self._table, press.unit, press.origin
        held = table.scene.at(press.spot).box.moved((x - press.x) / unit, (y - press.y) / unit)
        moves = intents.moves_of(table.session, press.spot)
        move = intents.drop(table.scene, moves, held, (x - left) / unit, (y - top) / unit)
        table.obey(move or Selection(None))

    def _release(self) -> None:
        if press := self._press:
            self._press = None
            self._hold_timer.cancel()
            self._table.painter.let_go(press.carried)

    def _click(self, event: Event) -> None:
        """Assistive technology clicks without a pointer."""
        if not event.detail and (spot := self._table.painter.spot_of(event.target)) is not None:
            self._table.tap(spot)
