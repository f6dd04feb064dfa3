"""The card of words at the table's edge, and the live region. Neither ever blocks the table."""

from typing import NamedTuple

from .dom import Timer, by_id, command_button, document, set_text
from .wording import spoken

_BRIEF_MILLISECONDS = 4000


class Action(NamedTuple):
    label: str
    command: str


class Message(NamedTuple):
    title: str
    text: str = ""
    actions: tuple[Action, ...] = ()
    is_brief: bool = False


class Notice:
    """A passing message, such as a hint, lies over the standing one, such as "no moves left"."""

    def __init__(self) -> None:
        self._passing: Message | None = None
        self._standing: Message | None = None
        self._dismissed: Message | None = None
        self._shown: Message | None = None
        self._to_say: list[str] = []
        self._expiry = Timer(self.clear)
        self._speech = Timer(self._speak)

    def show(self, message: Message) -> None:
        self._passing = message
        self._expiry.cancel()
        if message.is_brief:
            self._expiry.start(_BRIEF_MILLISECONDS)
        self._render()
        self._read_out(message)

    def clear(self) -> None:
        self._passing = None
        self._render()

    def stand(self, message: Message | None) -> None:
        if message != self._standing:
            self._standing, self._dismissed = message, None
            self._render()
            if message:
                self._read_out(message)

    def dismiss(self) -> None:
        if not self._passing:
            self._dismissed = self._standing
        self.clear()

    def announce(self, text: str) -> None:
        """For a screen reader only. What is said in one go becomes one announcement."""
        self._to_say.append(spoken(text))
        self._speech.start()

    def _read_out(self, message: Message) -> None:
        title = message.title if message.title[-1] in ".…?!" else f"{message.title}."
        self.announce(f"{title} {message.text}".strip())

    def _speak(self) -> None:
        # A fresh node is announced even when its words are the same as the last.
        line = document.createElement("p")
        line.textContent = " ".join(self._to_say)
        self._to_say.clear()
        by_id("announcer").replaceChildren(line)

    def _render(self) -> None:
        standing = None if self._standing == self._dismissed else self._standing
        message = self._passing or standing
        if message == self._shown:
            return
        self._shown = message
        notice = by_id("notice")
        had_focus = notice.contains(document.activeElement)
        notice.hidden = message is None
        notice.toggleAttribute("data-standing", not self._passing)
        title, text, actions, _ = message or Message("")
        set_text(by_id("notice-title"), title)
        set_text(by_id("notice-text"), text)
        buttons = [command_button("action", command, label=label) for label, command in actions]
        by_id("notice-actions").replaceChildren(*buttons)
        if had_focus:
            (buttons[0] if buttons else document.querySelector('#board > [tabindex="0"]')).focus()
