"""What every feature is given: the game, the table, the notices, the dialogs and the worker."""

from collections.abc import Callable
from typing import Any, TypeVar

from game.phrase import say

from .browser.dialogs import Confirmation, Dialogs
from .browser.dom import DomWriter
from .play.commands import Command, on_offer
from .play.first_game import Replay
from .play.game_runner import ClockHold, GameRunner
from .play.live_stars import help_costs_a_star
from .play.notices import Notices
from .play.table_state import TableState
from .signal import Signal
from .table.counters import CarriedTotal, Counters, counters_of_game
from .table.keyboard import Keyboard
from .table.live_picture import LivePicture, keep_dressed
from .table.pointer import Pointer, SendUpGestures
from .table.press_guard import PressGuard
from .table.table_actions import TableActions
from .worker_client import WorkerClient

Part = TypeVar("Part")

_SPEND_A_STAR = Confirmation(
    say("This costs a star"),
    say("One of this daily’s three stars is for winning with no undo, hint or other help."),
    yes=say("Go ahead"),
    no=say("Keep the star"),
)


class Page:
    def __init__(self, runner: GameRunner, commands: tuple[Command, ...]) -> None:
        self.runner: GameRunner = runner
        self.commands = commands
        self.saved, self.settings = runner.saved, runner.saved.settings
        self.notices, self.dialogs = Notices(), Dialogs()
        self.writer, self.worker = DomWriter(), WorkerClient()
        self.replay_arrived: Signal[Replay] = Signal()
        self._parts: dict[object, Any] = {}

        # Made first, so that the total is up to date when the table tells of a change.
        self._carried = CarriedTotal(runner, self.saved)
        self.state: TableState = TableState(runner)
        self.state.switched.connect(lambda _: self.notices.clear())
        self.dialogs.changed.connect(
            lambda _: runner.hold_clock(ClockHold.DIALOG, held=self.dialogs.is_open)
        )

        keep_dressed(self.writer, self.settings)
        self.picture = LivePicture(self.state, self.settings, self.writer)
        self.actions: TableActions = TableActions(self.state, self.picture, self.notices)
        pointer = Pointer(self.state, self.picture, self.actions, PressGuard())
        SendUpGestures(self.state, pointer, self.actions)
        Keyboard(self.state, self.picture, self.actions)

    def part(self, kind: Callable[["Page"], Part]) -> Part:
        """The page's one part of this class, which is made when it is first asked for."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        part: Part = self._parts[kind]
        return part

    def counters(self) -> Counters:
        return counters_of_game(self.runner, self.settings, self._carried)

    def offers(self, name: str) -> bool:
        return on_offer(self.commands, name, self.state) is not None

    def run(self, name: str) -> None:
        if not (command := on_offer(self.commands, name, self.state)):
            return
        if command.is_help and help_costs_a_star(self.runner):
            self.dialogs.ask(_SPEND_A_STAR, lambda: self._run_if_still_offered(command))
        else:
            command.run(self)

    def _run_if_still_offered(self, command: Command) -> None:
        """Another tab may have finished the game while the question was open."""
        if command.is_offered(self.state):
            command.run(self)
