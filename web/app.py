"""The parts of the page, and the way by which they find each other."""

from collections.abc import Callable
from typing import Any, TypeVar

from . import appearance, commands, first_frame
from .dom import by_id, document, root
from .notice import Notice
from .play import Play
from .referee import Referee
from .saves.shelf import Shelf
from .surface import Surface
from .table.table import Table
from .worker.client import Worker

Part = TypeVar("Part")


class App:
    def __init__(self, shelf: Shelf, play: Play) -> None:
        self.shelf = shelf
        self.settings = shelf.settings
        self.surface = Surface()
        first_frame.adopt_painted(self.surface)
        appearance.dress(self.surface, self.settings)
        self.settings.changed.connect(lambda _: appearance.dress(self.surface, self.settings))
        self.referee = Referee(shelf, play)
        self.notice = Notice()
        self.referee.changed.connect(lambda _: self.notice.clear())
        self.table = Table(self.referee, self.surface, self.notice)
        self.worker = Worker(self.notice)
        self._parts: dict[object, Any] = {}

    def part(self, kind: Callable[["App"], Part]) -> Part:
        """The one instance of a part, made when it is first asked for."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        found: Part = self._parts[kind]
        return found

    def run(self, command: str, *values: str) -> None:
        kind, method = commands.resolve(command)
        getattr(self.part(kind), method)(*values)

    @property
    def is_paused(self) -> bool:
        return bool(root.hasAttribute("data-paused"))

    def show_dialog(self, name: str) -> None:
        dialog = by_id(name)
        if not dialog.open:
            dialog.showModal()
            dialog.lastElementChild.scrollTop = 0  # focusing its main button may have scrolled it

    def close_dialogs(self) -> None:
        for dialog in reversed(list(document.querySelectorAll("dialog[open]"))):
            dialog.close()
