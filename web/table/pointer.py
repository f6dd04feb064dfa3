"""Mouse and finger on the table: tap, drag, press and hold, and sending up what is safe."""

from dataclasses import dataclass, field
from math import hypot

from web.browser.dom import by_id, window
from web.browser.events import Event, Timer, listen
from web.play.table_state import TableState
from web.scene import Box, Scene, Spot, Sprite
from web.signal import Signal

from . import intents
from .intents import Selection, Tap, aimed_at
from .live_picture import LivePicture
from .press_guard import PressGuard, is_real
from .table_actions import TableActions

_HOLD_MILLISECONDS = 500
_DRAG_FROM_PIXELS = 5
_WOBBLE_CARD_WIDTHS, _FINGER_WOBBLE_PIXELS = 0.3, 24
_MAIN_BUTTON = 1
_MOUSE_BLUNTNESS = 0.3

_RIGHT_BUTTON = 2


@dataclass
class _Press:
    spot: Spot
    pile: str
    x: float
    y: float
    began: float
    board: Box
    """Its corner in the window, and as its width that of a card, in pixels."""
    wobble: float
    """A press that strays less than this is still a tap, as from a shaky hand."""
    is_second_tap: bool
    has_selected: bool = False
    """Whether it was held long enough for that, so that letting go is no tap."""
    carried: list[Spot] = field(default_factory=list)
    strayed: float = 0


class Pointer:
    """Two thumbs that take turns often overlap, so each pointer has a press of its own."""

    def __init__(
        self, state: TableState, picture: LivePicture, actions: TableActions, guard: PressGuard
    ) -> None:
        self._state, self._picture, self._actions, self._guard = state, picture, actions, guard
        self._painter = picture.painter
        self._presses: dict[int, _Press] = {}
        self.pressed_felt: Signal[Event] = Signal()
        self._hold_timer = Timer(self._hold)
        board = self._painter.board
        listen(board, "pointerdown", self._down)
        listen(board, "mousedown", self._mouse_down)
        listen(board, "pointermove", self._move)
        listen(board, "pointerup", self._up)
        listen(board, "click", self._click)
        listen(board, "contextmenu", lambda event: self._presses and event.preventDefault())
        listen(board, "pointercancel", lambda event: self._release(event.pointerId))
        listen(board, "lostpointercapture", self._capture_lost)
        listen(window, "blur", lambda _: self._release_all())
        state.changed.connect(lambda _: self._release_outdated())

    def _down(self, event: Event) -> None:
        scene = self._picture.scene
        if event.button or not (is_real(event) and self._state.takes_moves):
            return
        self._release(event.pointerId)
        rect = self._painter.board.getBoundingClientRect()
        board = Box(rect.left, rect.top, rect.width / scene.width)
        x, y = _on_table(board, event.clientX, event.clientY)
        spot = self._spot_meant(event, x, y, board.width)
        if _is_felt(scene, spot, x, y):
            self.pressed_felt.send(event)
        if spot is None:
            self._actions.obey(Selection(None))
            return
        finger = 0 if event.pointerType == "mouse" else _FINGER_WOBBLE_PIXELS
        self._presses[event.pointerId] = _Press(
            spot,
            scene.at(spot).pile,
            event.clientX,
            event.clientY,
            event.timeStamp,
            board,
            wobble=max(finger, _WOBBLE_CARD_WIDTHS * board.width),
            is_second_tap=self._guard.is_second_tap,
        )
        self._hold_timer.start(_HOLD_MILLISECONDS)
        if event.isTrusted:
            self._painter.board.setPointerCapture(event.pointerId)

    def _spot_meant(self, event: Event, x: float, y: float, card_pixels: float) -> Spot | None:
        scene, target = self._picture.scene, self._painter.spot_of(event.target)
        # A screen reader presses the middle of a card, even where another lies on it.
        is_on_target = target and target.is_card and scene.at(target).box.holds(x, y)
        if is_on_target and target != scene.spot_at(x, y):
            return target
        bluntness = _MOUSE_BLUNTNESS if event.pointerType == "mouse" else 1
        playable = intents.playable(self._state.session)
        return aimed_at(scene, playable, x, y, bluntness / card_pixels)

    def _mouse_down(self, event: Event) -> None:
        event.preventDefault()  # the keyboard's focus stays where it is
        for press in self._presses.values():
            press.is_second_tap |= self._guard.is_second_tap

    def _move(self, event: Event) -> None:
        if not (self._presses and (press := self._presses.get(event.pointerId))):
            return
        # With a second button down, letting go of the first is only told as a move.
        if event.isTrusted and not event.buttons & _MAIN_BUTTON:
            self._release(event.pointerId)
            return
        scene, across, down = self._picture.scene, event.clientX - press.x, event.clientY - press.y
        press.strayed = max(press.strayed, hypot(across, down))
        is_free = press.spot.is_card and scene.sprites[press.spot].is_free
        if is_free and not press.carried and press.strayed > _DRAG_FROM_PIXELS:
            press.carried = scene.run_from(press.spot)
            self._picture.catch_up()
            self._painter.hold(press.carried)
        self._painter.carry(press.carried, across, down)

    def _hold(self) -> None:
        picture = self._picture
        for press in self._presses.values():
            is_still = press.strayed < press.wobble and not picture.selected
            if is_still and intents.can_select(self._state.session, picture.scene, press.spot):
                press.has_selected = True
                self._actions.obey(Selection(press.spot))

    def _up(self, event: Event) -> None:
        if not (press := self._release(event.pointerId)):
            return
        if press.carried and press.strayed >= press.wobble:
            self._drop(press, event.clientX, event.clientY)
        elif not press.has_selected and press.strayed < max(press.wobble, press.board.width):
            self._tap(press)

    def _tap(self, press: _Press) -> None:
        if press.is_second_tap:
            self._actions.pass_over(press.spot)
            return
        pressed = self._picture.scene.at(press.spot)
        exposed = pressed.exposed if isinstance(pressed, Sprite) else pressed.box
        box = _in_window(press.board, exposed)
        place = box if box.holds(press.x, press.y) else None
        is_a_draw = press.spot == self._picture.scene.draw
        self._guard.note(None if is_a_draw else Tap(press.x, press.y, press.began, place))
        self._actions.tap(press.spot)

    def _drop(self, press: _Press, x: float, y: float) -> None:
        scene, unit = self._picture.scene, press.board.width
        held = scene.at(press.spot).box.moved((x - press.x) / unit, (y - press.y) / unit)
        session, point = self._state.session, _on_table(press.board, x, y)
        move = intents.dropped(scene, intents.offers_from(session, scene, press.spot), held, *point)
        under = scene.spot_at(*point)
        pile = scene.at(under).pile if under else ""
        self._actions.obey(move or intents.put_back(session, scene, press.spot, pile))

    def _click(self, event: Event) -> None:
        """Assistive technology clicks without a press."""
        if not self._guard.click_had_press and (spot := self._painter.spot_of(event.target)):
            self._actions.tap(spot)

    def _capture_lost(self, event: Event) -> None:
        if event.target == self._painter.board:
            self._release(event.pointerId)

    def _release(self, pointer: int) -> _Press | None:
        if press := self._presses.pop(pointer, None):
            self._hold_timer.cancel()
            self._painter.let_go(press.carried)
        return press

    def _release_all(self) -> None:
        for pointer in list(self._presses):
            self._release(pointer)

    def _release_outdated(self) -> None:
        """A press lasts while what it began on lies where it lay."""
        scene = self._picture.scene
        for pointer, press in list(self._presses.items()):
            there = scene.sprites.get(press.spot) or scene.slots.get(press.spot)
            if not (self._state.takes_moves and there and there.pile == press.pile):
                self._release(pointer)


def _is_felt(scene: Scene, spot: Spot | None, x: float, y: float) -> bool:
    """A column's place reaches far beyond its cards, and there it counts as felt."""
    if spot is None:
        return True
    return not (spot.is_card or spot == scene.draw or scene.at(spot).box.holds(x, y))


def _on_table(board: Box, x: float, y: float) -> tuple[float, float]:
    return (x - board.x) / board.width, (y - board.y) / board.width


def _in_window(board: Box, box: Box) -> Box:
    return Box(*(length * board.width for length in box)).moved(board.x, board.y)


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
