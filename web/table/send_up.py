"""The two gestures that send up all that is safe: a right click, and a double tap on the felt."""

from web.browser.dom import by_id
from web.browser.events import Event, listen
from web.play.table_state import TableState

from .double_tap import Tap
from .pointer import Pointer
from .table_actions import TableActions

_RIGHT_BUTTON = 2


class SendUpGestures:
    def __init__(self, state: TableState, pointer: Pointer, actions: TableActions) -> None:
        self._state, self._actions = state, actions
        self._first: Tap | None = None
        pointer.pressed_felt.connect(self._pressed_felt)
        listen(by_id("board"), "pointerdown", self._down)
        listen(by_id("board"), "contextmenu", self._menu)
        state.switched.connect(lambda _: setattr(self, "_first", None))

    def _pressed_felt(self, event: Event) -> None:
        x, y, first = event.clientX, event.clientY, self._first
        if first and first.is_doubled_by(x, y, event.timeStamp):
            self._first = None
            self._actions.send_up()
        else:
            self._first = Tap(x, y, event.timeStamp, shown=event.timeStamp)

    def _down(self, event: Event) -> None:
        """Not on `contextmenu`, which a finger's long press sends too."""
        if event.button == _RIGHT_BUTTON:
            self._actions.send_up()

    def _menu(self, event: Event) -> None:
        if self._state.session.game.has_safe_moves:
            event.preventDefault()
