"""The keys that work on the table itself."""

from game.cards import Card
from game.moves import Move
from web.dom import Event, document, listen

from . import focus, intents
from .intents import Selection
from .table import Table

_ARROWS = {
    "ArrowLeft": (focus.across, -1),
    "ArrowRight": (focus.across, 1),
    "ArrowUp": (focus.along, -1),
    "ArrowDown": (focus.along, 1),
}


class Keyboard:
    def __init__(self, table: Table) -> None:
        self._table = table
        listen(document, "keydown", self._key)
        listen(table.painter.board, "focusin", self._focused)

    def _focused(self, event: Event) -> None:
        spot = self._table.painter.spot_of(event.target)
        if spot is not None and spot != self._table.focus:
            self._table.move_focus(spot)

    def _key(self, event: Event) -> None:
        table, target = self._table, event.target
        if event.ctrlKey or event.metaKey or event.altKey or target.closest("dialog, #side"):
            return
        if table.painter.board.contains(target):
            if self._on_table(event.key):
                event.preventDefault()
        elif event.key in _ARROWS:
            event.preventDefault()
            table.move_focus(table.focus)

    def _on_table(self, key: str) -> bool:
        table, spot = self._table, self._table.focus
        card = table.selected or spot
        if key in _ARROWS:
            find, step = _ARROWS[key]
            table.move_focus(find(table.scene, spot, step))
        elif key == "Escape" or (key == " " and spot == table.selected):
            table.obey(Selection(None))
        elif key == " " and not table.selected and intents.can_select(table.session, spot):
            table.obey(Selection(spot if isinstance(spot, Card) else None))
        elif key in ("Enter", " "):
            table.tap(spot)
        elif isinstance(card, Card) and key.upper() in {slot.pile for slot in table.scene.slots}:
            table.obey(intents.attempt(table.session, Move(card, key.upper()), card))
        else:
            return False
        return True
