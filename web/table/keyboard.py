"""The keys that work on the table itself."""

from web.browser.dom import document
from web.browser.events import Event, listen
from web.play.table_state import TableState
from web.scene import Spot

from . import focus, intents
from .intents import Selection
from .live_picture import LivePicture
from .table_actions import TableActions

_ARROWS = {
    "ArrowLeft": (focus.across, -1),
    "ArrowRight": (focus.across, 1),
    "ArrowUp": (focus.along, -1),
    "ArrowDown": (focus.along, 1),
}

_PILES = {"0": "10"}
"""Any other pile's key is its name."""


class Keyboard:
    def __init__(self, state: TableState, picture: LivePicture, actions: TableActions) -> None:
        self._state, self._picture, self._actions = state, picture, actions
        listen(document, "keydown", self._key)
        listen(picture.painter.board, "focusin", self._focused)

    def _focused(self, event: Event) -> None:
        spot = self._picture.painter.spot_of(event.target)
        if spot and spot != self._picture.focus:
            self._picture.move_focus(spot)

    def _key(self, event: Event) -> None:
        picture, target = self._picture, event.target
        if event.ctrlKey or event.metaKey or event.altKey or target.closest("dialog, #side"):
            return
        if picture.painter.board.contains(target):
            if picture.focus and self._on_table(event.key, picture.focus):
                event.preventDefault()
        elif event.key in _ARROWS:
            event.preventDefault()
            picture.take_focus()

    def _on_table(self, key: str, spot: Spot) -> bool:
        session, obey = self._state.session, self._actions.obey
        scene, selected = self._picture.scene, self._picture.selected
        source, pile = selected or spot, _PILES.get(key, key.upper())
        if key in _ARROWS:
            find, step = _ARROWS[key]
            self._picture.move_focus(find(scene, spot, step))
        elif selected and (key == "Escape" or (key == " " and spot == selected)):
            obey(Selection(None))
        elif key == " " and not selected and intents.can_select(session, scene, spot):
            obey(Selection(spot))
        elif key in ("Enter", " "):
            self._actions.tap(spot)
        elif source.is_card and scene.slots_of(pile):
            obey(intents.sent(session, scene, source, pile))
        else:
            return False
        return True
