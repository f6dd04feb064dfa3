"""The one state that says what is on the table. Header, notice and buttons all follow from it."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from game.deal import Dealt
from game.moves import Move, Moves
from game.phrase import Words
from game.rules import AnyGame
from game.session import Session
from web.signal import Signal

from .game_runner import Cause, Change, ClockHold, GameRunner

if TYPE_CHECKING:
    from game.solving import Verdict


class Mark(Enum):
    HINT = auto()
    PLAYED = auto()


Marks = Mapping[Mark, Move]


class PlanAhead(NamedTuple):
    moves: Moves = ()
    done: int = 0
    """How many of them have been made."""


_NO_PLAN = PlanAhead()


class _Mode:
    marks: Marks = MappingProxyType({})
    """The moves that are ringed on the table."""
    plan = _NO_PLAN
    """The moves that are numbered on it."""
    asked: int | None = None
    """The dealt place whose card the player is being asked for."""
    way_back: Callable[[], None] | None = None
    """While it is at a second step of its own, a step back does this and the mode stays."""


class Playing(_Mode):
    """The game in hand, in one position."""


class Correcting(Playing):
    """The same, while the player names another card for a dealt place."""

    def __init__(self, place: int) -> None:
        self.asked = place


class AwaitingDeal(_Mode):
    """The game in hand, about to be replaced by a deal that is still being looked for."""


class Reviewing(_Mode):
    def __init__(self, session: Session, *, is_replay: bool, dealt: Dealt = Dealt.RANDOM) -> None:
        self.session, self.dealt = session, dealt
        self.is_replay = is_replay
        """Whether it came from a link or a list, and not from the game in hand."""


class Trying(_Mode):
    """A position in which to find the best way on: a puzzle, or a mistake in a review."""

    def __init__(self, session: Session, behind: Playing | Reviewing, title: Words) -> None:
        self.session, self.start = session, session.cursor
        self.behind, self.title = behind, title
        self.is_decided = False


class Watching(_Mode):
    """A line that plays itself: a winning one, or a better plan."""

    def __init__(self, session: Session, behind: Playing | Reviewing, title: Words) -> None:
        self.session, self.start = session, session.cursor
        self.behind, self.title = behind, title


Mode = Playing | AwaitingDeal | Reviewing | Trying | Watching


class TableState:
    def __init__(self, runner: GameRunner) -> None:
        self.runner = runner
        self.mode: Mode = Playing()
        self.ruled_out: dict[tuple[AnyGame, Any, Move], Verdict] = {}
        """The moves that the player has been warned of, by position, and what each leads to."""
        self.changed: Signal[Change | None] = Signal()
        """Sent for anything new; with the `Change`, if the game in hand has another position."""
        self.switched: Signal[None] = Signal()
        """Sent first, when the mode is another or the game in hand has another position."""
        self.tried: Signal[int] = Signal()
        """Sent last for a move of a try, with the cursor before it."""
        runner.changed.connect(self._follow)
        runner.noted.connect(self.changed.send)

    @property
    def session(self) -> Session:
        mode = self.mode
        return self.runner.session if isinstance(mode, Playing | AwaitingDeal) else mode.session

    @property
    def is_playing(self) -> bool:
        return isinstance(self.mode, Playing)

    @property
    def takes_moves(self) -> bool:
        mode = self.mode
        is_open = self.is_playing or (isinstance(mode, Trying) and not mode.is_decided)
        return is_open and mode.asked is None and not self.session.awaits_cards

    @property
    def shows_the_game(self) -> bool:
        return isinstance(self.mode, Playing | AwaitingDeal)

    @property
    def review(self) -> Reviewing | None:
        """The review that is open, be it behind a try or a line."""
        mode = self.mode
        while isinstance(mode, Trying | Watching):
            mode = mode.behind
        return mode if isinstance(mode, Reviewing) else None

    @property
    def depth(self) -> int:
        """How many steps back it takes to be in the game again."""
        mode, depth = self.mode, 0
        if mode.way_back:
            depth += 1
        while isinstance(mode, Trying | Watching):
            mode = mode.behind
            depth += 1
        if isinstance(mode, Reviewing | AwaitingDeal | Correcting):
            depth += 1
        return depth

    def make(self, moves: Sequence[Move]) -> None:
        if isinstance(mode := self.mode, Trying):
            before = mode.session.cursor
            for move in moves:
                mode.session.play(move)
            self.show(mode)
            self.tried.send(before)
        else:
            self.runner.make(moves)

    def show(self, mode: Mode, change: Change | None = None) -> None:
        self.mode = mode
        self.runner.hold_clock(ClockHold.OFF_THE_TABLE, held=not self.is_playing)
        self.switched.send(None)
        self.changed.send(change)

    def close(self) -> None:
        """Back to what was there before."""
        self.show(self.mode.behind if isinstance(self.mode, Trying | Watching) else Playing())

    def set_way_back(self, back: Callable[[], None] | None) -> None:
        if back != self.mode.way_back:
            self.mode.way_back = back
            self.changed.send(None)

    def step_back(self) -> None:
        if self.mode.way_back:
            self.mode.way_back()
        else:
            self.close()

    def point_out(self, mode: Mode, marks: Marks, plan: PlanAhead = _NO_PLAN) -> None:
        """Also after the mode's session has gone to another position."""
        mode.marks, mode.plan = marks, plan
        if mode is self.mode:
            self.changed.send(None)

    def _follow(self, change: Change) -> None:
        is_elsewhere = isinstance(self.mode, AwaitingDeal | Trying) or (
            self.review and self.review.is_replay
        )
        if change.cause is Cause.OVERTAKEN and is_elsewhere:
            self.changed.send(None)
        else:
            self.show(Playing(), change)
