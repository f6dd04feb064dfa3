"""The commands that act on the game directly."""

from typing import TYPE_CHECKING

from game.moves import DRAW

from .table import intents
from .table.scene import STOCK

if TYPE_CHECKING:
    from .app import App


class Actions:
    def __init__(self, app: "App") -> None:
        self._referee, self._table, self._notice = app.referee, app.table, app.notice

    def draw(self) -> None:
        table = self._table
        table.obey(intents.attempt(table.session, DRAW, table.scene.slot_of(STOCK)))

    def undo(self) -> None:
        if not self._table.is_exhibiting:
            self._referee.undo()

    def redo(self) -> None:
        if not self._table.is_exhibiting:
            self._referee.redo()

    def restart(self) -> None:
        self._referee.go_back(0)

    def finish(self) -> None:
        session = self._referee.session
        if line := session.game.finish(session.view(), session.tally):
            self._referee.make(line)

    def dismiss(self) -> None:
        self._notice.dismiss()
        if not self._table.is_exhibiting:
            self._table.point_out({})
