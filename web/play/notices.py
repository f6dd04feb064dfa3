"""What the page has to say: one message at the table's edge, and words for a screen reader."""

from collections.abc import Callable
from typing import NamedTuple

from game.phrase import Phrase, Words, paragraph, say
from web.signal import Signal


class Action(NamedTuple):
    label: Words
    command: str
    """Its name."""


GO_BACK = Action(say("Back to where I could still win"), "last-winnable")
NEXT_DEAL = Action(say("Next deal"), "next-deal")
RESTART = Action(say("Restart"), "restart")


class Message(NamedTuple):
    title: Words
    text: Words = ""
    actions: tuple[Action, ...] = ()
    is_brief: bool = False
    is_failure: bool = False
    """Such a one is also told in a dialog, if that is where the player is looking."""
    cancel: Callable[[], object] | None = None
    """Of a message about a wait: what dismissing it does."""

    @property
    def in_one_line(self) -> Phrase:
        return paragraph([say("{title:sentence}", title=self.title), self.text])


class Notices:
    """A passing message, such as a hint, lies over the standing one, such as a loss."""

    def __init__(self) -> None:
        self.passing: Message | None = None
        self._standing: Message | None = None
        self._is_dismissed = False
        self.changed: Signal[None] = Signal()
        self.arrived: Signal[Message] = Signal()
        self.announced: Signal[Words] = Signal()

    @property
    def current(self) -> Message | None:
        return self.passing or (None if self._is_dismissed else self._standing)

    def show(self, message: Message) -> None:
        self.passing = message
        self.changed.send(None)
        self.arrived.send(message)

    def clear(self) -> None:
        if self.passing:
            self.passing = None
            self.changed.send(None)

    def stand(self, message: Message | None) -> None:
        if message != self._standing:
            self._standing, self._is_dismissed = message, False
            self.changed.send(None)
            if message:
                self.arrived.send(message)

    def dismiss(self) -> None:
        message = self.current
        self._is_dismissed |= not self.passing
        self.passing = None
        self.changed.send(None)
        if message and message.cancel:
            message.cancel()

    def announce(self, text: Words) -> None:
        """For a screen reader only."""
        self.announced.send(text)
