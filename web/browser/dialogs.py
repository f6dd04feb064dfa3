"""Opening and closing the page's modal dialogs."""

from collections.abc import Callable
from typing import NamedTuple

from game.phrase import Words
from web.signal import Signal

from .dom import Element, bring_into_view, by_id, document, set_text, stamp
from .events import Event, listen, proxy


class Confirmation(NamedTuple):
    """Asked before something that cannot be taken back."""

    title: Words
    text: Words
    yes: Words
    no: Words
    deletes: bool = False


class Dialogs:
    def __init__(self) -> None:
        self.changed: Signal[None] = Signal()
        self._order: list[Element] = []
        self._ways_back: dict[str, Callable[[], None] | None] = {}
        self._pressed_outside = False
        self._if_confirmed: Callable[[], object] = lambda: None
        listen(document, "close", self._closed, first=True)
        listen(by_id("question-yes"), "click", lambda _: self._confirmed())
        # Safari lacks `closedby`, and sends a click only to an element that listens for one.
        pressed, clicked = proxy(self._pressed), proxy(self._clicked)
        for dialog in document.querySelectorAll("dialog[data-tap-outside]"):
            dialog.addEventListener("pointerdown", pressed)
            dialog.addEventListener("click", clicked)

    @property
    def is_open(self) -> bool:
        return bool(document.querySelector("dialog[open]"))

    @property
    def depth(self) -> int:
        """How many steps back it takes until none is open."""
        shown = document.querySelectorAll("dialog[open]")
        return sum(2 if self._ways_back.get(dialog.id) else 1 for dialog in shown)

    def show(self, name: str) -> None:
        dialog = by_id(name)
        if not dialog.open:
            dialog.showModal()
            dialog.lastElementChild.scrollTop = 0  # focusing its main button may have scrolled it
            self._order = [*(other for other in self._order if other != dialog), dialog]
            self.changed.send(None)

    def ask(self, question: Confirmation, if_confirmed: Callable[[], object]) -> None:
        for name in ("title", "text", "yes", "no"):
            set_text(by_id(f"question-{name}"), getattr(question, name))
        by_id("question-yes").className = "danger" if question.deletes else "primary"
        self._if_confirmed = if_confirmed
        self.show("question")

    def _confirmed(self) -> None:
        if by_id("question").open:
            by_id("question").close()
            self._if_confirmed()

    def set_way_back(self, name: str, back: Callable[[], None] | None) -> None:
        """While a dialog shows a second page, a step back does this and leaves it open."""
        self._ways_back[name] = back
        self.changed.send(None)

    def step_back(self) -> None:
        dialog = self._uppermost_first()[0]
        if back := self._ways_back.get(dialog.id):
            back()
        else:
            dialog.close()

    def close_all(self) -> None:
        for dialog in self._uppermost_first():
            dialog.close()

    def tell(self, text: Words) -> bool:
        """Put an alert into the uppermost dialog. False if none is open."""
        dialog = next(iter(self._uppermost_first()), None)
        if dialog is None:
            return False
        _remove_alert(dialog)
        alert = stamp("dialog-alert", text=text)
        dialog.firstElementChild.after(alert)
        bring_into_view(alert)
        return True

    def _uppermost_first(self) -> list[Element]:
        shown = [dialog for dialog in reversed(self._order) if dialog.open]
        # Help can also be opened before Python is up.
        return shown + [
            one for one in document.querySelectorAll("dialog[open]") if one not in shown
        ]

    def _pressed(self, event: Event) -> None:
        self._pressed_outside = _is_outside(event)

    def _clicked(self, event: Event) -> None:
        if self._pressed_outside and _is_outside(event):
            event.target.close()

    def _closed(self, event: Event) -> None:
        _remove_alert(event.target)
        self.changed.send(None)


def _is_outside(event: Event) -> bool:
    """A dialog's backdrop counts as the dialog, so only the place tells them apart."""
    if event.target != event.currentTarget:
        return False
    box = event.target.getBoundingClientRect()
    return not (box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom)


def _remove_alert(dialog: Element) -> None:
    if alert := dialog.querySelector(".dialog-alert"):
        alert.remove()
