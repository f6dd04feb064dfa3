"""Makes every part of the page, gives each what it needs, and says what each command does.

No part is given this object. Those behind a `cached_property` are loaded when first used.
"""

from functools import cached_property, partial
from typing import TYPE_CHECKING, assert_never

from .advice.dead_end_check import DeadEndCheck
from .advice.finish_offer import FinishOffer
from .advice.winnable_light import WinnableLight
from .advice.worker_client import WorkerClient
from .browser.dialogs import Dialogs
from .browser.dom import by_id
from .browser.dom_writer import DomWriter
from .browser.events import listen, on_choice
from .chrome.address_bar import AddressBar
from .chrome.appearance import keep_dressed
from .chrome.buttons import Buttons
from .chrome.counters import counters_of_game
from .chrome.export_reminder import ExportReminder
from .chrome.first_frame import FirstFrame
from .chrome.focus_keeper import FocusKeeper
from .chrome.header import Header
from .chrome.narrator import Narrator
from .chrome.notice_card import NoticeCard
from .chrome.result_card import ResultCard
from .chrome.side_panel import SidePanel
from .chrome.standing_notice import StandingNotice
from .chrome.storage_banner import warn_of_trouble
from .chrome.tab_sync import TabSync
from .chrome.way_back import WayBack
from .feedback.feedback import Feedback
from .play.button_commands import Command
from .play.carried_total import CarriedTotal
from .play.game_runner import ClockHold, GameRunner
from .play.notices import Notices
from .play.table_state import TableState
from .saves.saved_data import SavedData
from .table import speech
from .table.intents import Selection
from .table.keyboard import Keyboard
from .table.live_picture import LivePicture
from .table.pointer import Pointer
from .table.press_guard import PressGuard
from .table.send_up import SendUpGestures
from .table.table_actions import TableActions

if TYPE_CHECKING:
    from game.session import Session

    from .advice.deal_prefetch import DealPrefetch
    from .advice.hint import HintGiver
    from .advice.winnable_check import WinnableCheck
    from .chrome.result_details import ResultDetails
    from .chrome.share import Share
    from .panels.backup import BackupPanel
    from .panels.companion.dock import CompanionDock
    from .panels.companion.start import CompanionStart
    from .panels.daily import DailyPanel
    from .panels.find_it import FindItPanel
    from .panels.help import HelpPanel
    from .panels.line_player import LinePlayer
    from .panels.menu import Menu
    from .panels.new_game import NewGamePanel
    from .panels.own_deal import OwnDealPanel
    from .panels.practice import PracticePanel
    from .panels.review import ReviewPanel
    from .panels.settings import SettingsPanel
    from .panels.stats import StatsPanel
    from .panels.winning_line import WinningLinePanel


class Page:
    def __init__(self, saved: SavedData, runner: GameRunner) -> None:
        """Parts hear of a change in the order in which they are made here."""
        self.saved, self.runner, settings = saved, runner, saved.settings
        counters = partial(counters_of_game, runner, settings, CarriedTotal(runner, saved))
        self._counters = counters
        notices = self.notices = Notices()
        dialogs = self.dialogs = Dialogs()
        writer, self.worker = DomWriter(), WorkerClient()
        state = self.state = TableState(runner)
        state.switched.connect(lambda _: notices.clear())
        dialogs.changed.connect(lambda _: runner.hold_clock(ClockHold.DIALOG, held=dialogs.is_open))
        keep_dressed(writer, settings)
        SidePanel(state)
        state.switched.connect(lambda _: state.session.deal.companion and self.companion_dock)

        picture = self.picture = LivePicture(state, settings, writer)
        actions = self.actions = TableActions(state, picture, notices)
        SendUpGestures(state, Pointer(state, picture, actions, PressGuard()), actions)
        Keyboard(state, picture, actions)

        self.finish = FinishOffer(state, self.worker, actions.make)
        DeadEndCheck(runner, self.worker)
        WinnableLight(state, settings, self.worker)

        NoticeCard(notices, dialogs)
        Header(state, settings, counters, writer)
        way_back = WayBack(state, dialogs)
        Buttons(state, settings, writer, dialogs, self.run)
        Narrator(state, notices)
        Feedback(state, saved, picture, actions, notices, writer)
        StandingNotice(state, settings, self.finish, notices)
        ResultCard(state, lambda: self.result_details, picture, notices, dialogs)
        ExportReminder(runner, saved.log)
        FocusKeeper(state, picture, notices, dialogs)
        TabSync(state, saved, notices)
        warn_of_trouble(saved.store, notices)
        self.address_bar = AddressBar(state, notices, dialogs, way_back, self._open_replay)
        self.first_frame = FirstFrame(state, saved.store, picture, writer)
        on_choice("banners", lambda banner: setattr(by_id(banner), "hidden", True))
        listen(by_id("import-file"), "change", lambda _: self._import_chosen_file())

    def run(self, command: Command) -> None:  # noqa: C901 - a case for each command
        runner, state = self.runner, self.state
        match command:
            case Command.DRAW:
                self.actions.draw()
            case Command.UNDO:
                runner.undo()
            case Command.REDO:
                runner.redo()
            case Command.RESTART:
                runner.go_back(0)
            case Command.FINISH:
                self.finish.accept()
            case Command.SEND_UP:
                self.actions.send_up()
            case Command.HINT:
                self.hint.ask()
            case Command.SHOW_HINT:
                self.hint.show()
            case Command.CAN_I_WIN:
                self.winnable_check.ask()
            case Command.LAST_WINNABLE:
                self.winnable_check.go_back()
            case Command.WHAT_TO_AVOID:
                self.winnable_check.what_to_avoid()
            case Command.WINNING_LINE:
                self.winning_line.offer(runner.session)
            case Command.REVIEW:
                self.review.open()
            case Command.PRACTICE:
                self.practice.open()
            case Command.COMPANION:
                self.companion_start.open()
            case Command.NEXT_DEAL if runner.play.is_companion:
                self.companion_start.begin(runner.session.game)
            case Command.NEXT_DEAL:
                self.prefetch.deal(runner.session.game, give_up=True)
            case Command.NEW:
                self.new_game.open()
            case Command.DAILY:
                self.daily.open()
            case Command.NEXT_DAILY:
                self.daily.play_next()
            case Command.SHARE_DAY:
                self.share.day()
            case Command.SHARE:
                self.share.deal_on_table()
            case Command.MORE:
                self.menu.open()
            case Command.PAUSE:
                self.menu.pause()
            case Command.HELP:
                self.help.open()
            case Command.SHOW_STOCK:
                self.menu.show_stock()
            case Command.STATS:
                self.stats.open()
            case Command.SETTINGS:
                self.settings.open()
            case Command.EXPORT:
                self.backup.export()
            case Command.READ_TABLE:
                self.notices.announce(speech.whole_table(self.picture.scene))
            case Command.DISMISS:
                self._dismiss()
            case Command.CLOSE_SIDE:
                state.close()
            case _:
                assert_never(command)

    def warm_up(self) -> None:
        self.worker.start()
        self.prefetch.stock_up()
        from .advice.background_review import BackgroundReview

        BackgroundReview(self.runner, self.saved, self.worker).look_soon()
        _ = self.help  # Help may have been opened before Python was up.

    def _dismiss(self) -> None:
        self.notices.dismiss()
        if self.state.is_playing:
            self.actions.obey(Selection(None))
            self.state.point_out(self.state.mode, {})

    def _open_replay(self, session: "Session", proof: str) -> None:
        self.review.open_replay(session, proof)

    def _open_own_replay(self, session: "Session") -> None:
        self.review.open_replay(session, is_own=True)

    def _practise(self, puzzle_set: str) -> None:
        self.practice.begin(puzzle_set)

    def _import_chosen_file(self) -> None:
        self.settings.open()
        self.backup.import_chosen_file()

    @cached_property
    def hint(self) -> "HintGiver":
        from .advice.hint import HintGiver

        return HintGiver(self.state, self.saved.settings, self.notices, self.worker)

    @cached_property
    def winnable_check(self) -> "WinnableCheck":
        from .advice.winnable_check import WinnableCheck

        return WinnableCheck(self.state, self.notices, self.worker)

    @cached_property
    def prefetch(self) -> "DealPrefetch":
        from .advice.deal_prefetch import DealPrefetch

        return DealPrefetch(self.state, self.saved, self.notices, self.worker)

    @cached_property
    def result_details(self) -> "ResultDetails":
        from .chrome.result_details import ResultDetails

        return ResultDetails(self.state, self._counters, self.worker)

    @cached_property
    def share(self) -> "Share":
        from .chrome.share import Share

        return Share(self.state, self.saved, self.notices, self.dialogs)

    @cached_property
    def menu(self) -> "Menu":
        from .panels.menu import Menu

        return Menu(self.state, self.dialogs)

    @cached_property
    def new_game(self) -> "NewGamePanel":
        from .panels.new_game import NewGamePanel

        return NewGamePanel(
            self.runner, self.saved, self.dialogs, self.prefetch, lambda: self.own_deal
        )

    @cached_property
    def own_deal(self) -> "OwnDealPanel":
        from .panels.own_deal import OwnDealPanel

        return OwnDealPanel(
            self.runner, self.dialogs, self.worker, self.share, self.winning_line, self.address_bar
        )

    @cached_property
    def companion_start(self) -> "CompanionStart":
        from .panels.companion.start import CompanionStart

        return CompanionStart(self.runner, self.dialogs)

    @cached_property
    def companion_dock(self) -> "CompanionDock":
        from .panels.companion.dock import CompanionDock

        return CompanionDock(
            self.state, self.picture, self.notices, self.dialogs, self.hint, self.worker
        )

    @cached_property
    def daily(self) -> "DailyPanel":
        from .panels.daily import DailyPanel

        return DailyPanel(self.runner, self.saved, self.dialogs, self.share)

    @cached_property
    def stats(self) -> "StatsPanel":
        from .panels.stats import StatsPanel

        return StatsPanel(
            self.runner, self.saved, self.dialogs, self._open_own_replay, self.help.show_tip
        )

    @cached_property
    def settings(self) -> "SettingsPanel":
        from .panels.settings import SettingsPanel

        return SettingsPanel(self.saved.settings, self.dialogs, self.backup)

    @cached_property
    def backup(self) -> "BackupPanel":
        from .panels.backup import BackupPanel

        return BackupPanel(self.runner, self.saved, self.dialogs)

    @cached_property
    def review(self) -> "ReviewPanel":
        from .panels.retry import Retry
        from .panels.review import ReviewPanel
        from .panels.review_lesson import LessonCard

        lesson = LessonCard(self.line_player, self.find_it, self.help.show_tip, self.state.close)
        retry = Retry(self.runner, self.dialogs)
        return ReviewPanel(
            self.state, self.notices, self.worker, self.share, self.winning_line, lesson, retry
        )

    @cached_property
    def line_player(self) -> "LinePlayer":
        from .panels.line_player import LinePlayer

        return LinePlayer(self.state, self.notices, self.dialogs)

    @cached_property
    def find_it(self) -> "FindItPanel":
        from .panels.find_it import FindItPanel

        return FindItPanel(self.state, self.worker, self.line_player)

    @cached_property
    def practice(self) -> "PracticePanel":
        from .panels.practice import PracticePanel

        return PracticePanel(self.state, self.saved.puzzles, self.dialogs, self.find_it)

    @cached_property
    def help(self) -> "HelpPanel":
        from .panels.help import HelpPanel

        return HelpPanel(self.dialogs, self._practise)

    @cached_property
    def winning_line(self) -> "WinningLinePanel":
        from .panels.winning_line import WinningLinePanel

        return WinningLinePanel(
            self.state,
            self.saved.histories,
            self.notices,
            self.dialogs,
            self.line_player,
            self.worker,
        )
