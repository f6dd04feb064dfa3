"""The one state that says what is on the table. Header, notice and buttons all follow from it."""

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType

from game.moves import Move
from game.session import Session
from web.signal import Signal

from .game_runner import Cause, Change, ClockHold, GameRunner


class Mark(Enum):
    HINT = auto()
    PLAYED = auto()


Marks = Mapping[Mark, Move]


class _Mode:
    marks: Marks = MappingProxyType({})
    """The moves that are ringed on the table."""


class Playing(_Mode):
    """The game in hand. Only this takes moves."""


class AwaitingDeal(_Mode):
    """The game in hand, about to be replaced by a deal that is still being looked for."""


class Reviewing(_Mode):
    def __init__(self, session: Session, *, is_replay: bool) -> None:
        self.session = session
        self.is_replay = is_replay
        """Whether it came from a link or a list, and not from the game in hand."""


class Watching(_Mode):
    """A winning line."""

    def __init__(self, session: Session, behind: Playing | Reviewing) -> None:
        self.session = session
        self.start = session.cursor
        self.behind = behind


Mode = Playing | AwaitingDeal | Reviewing | Watching


class TableState:
    def __init__(self, runner: GameRunner) -> None:
        self.runner = runner
        self.mode: Mode = Playing()
        self.changed: Signal[Change | None] = Signal()
        """Sent for anything new; with the `Change`, if the game in hand has another position."""
        self.switched: Signal[None] = Signal()
        """Sent first, when the mode is another or the game in hand has another position."""
        runner.changed.connect(self._follow)
        runner.noted.connect(self.changed.send)

    @property
    def session(self) -> Session:
        mode = self.mode
        return mode.session if isinstance(mode, Reviewing | Watching) else self.runner.session

    @property
    def is_playing(self) -> bool:
        return isinstance(self.mode, Playing)

    @property
    def shows_the_game(self) -> bool:
        return isinstance(self.mode, Playing | AwaitingDeal)

    @property
    def review(self) -> Reviewing | None:
        """The review that is open, be it behind a winning line."""
        mode = self.mode.behind if isinstance(self.mode, Watching) else self.mode
        return mode if isinstance(mode, Reviewing) else None

    def show(self, mode: Mode, change: Change | None = None) -> None:
        self.mode = mode
        self.runner.hold_clock(ClockHold.OFF_THE_TABLE, held=not self.is_playing)
        self.switched.send(None)
        self.changed.send(change)

    def close(self) -> None:
        """Back to what was there before."""
        self.show(self.mode.behind if isinstance(self.mode, Watching) else Playing())

    def point_out(self, mode: Mode, marks: Marks) -> None:
        """Also after the mode's session has gone to another position."""
        mode.marks = marks
        if mode is self.mode:
            self.changed.send(None)

    def _follow(self, change: Change) -> None:
        is_elsewhere = isinstance(self.mode, AwaitingDeal) or (
            self.review and self.review.is_replay
        )
        if change.cause is Cause.OVERTAKEN and is_elsewhere:
            self.changed.send(None)
        else:
            self.show(Playing(), change)
