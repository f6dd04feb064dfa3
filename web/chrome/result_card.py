"""A won game: the celebration, and then the result."""

from collections.abc import Callable

from game.wording.language import say
from web.browser.dialogs import Dialogs
from web.browser.dom import by_id, document, root, set_text, stamp
from web.browser.events import Timer, listen
from web.play.game_in_hand import GameInHand, Stake
from web.play.game_runner import Cause, Change
from web.play.notices import Message, Notices
from web.play.table_state import TableState
from web.table.live_picture import LivePicture

from .counters import Counters

_LANDING_MILLISECONDS = 320
_CELEBRATION_MILLISECONDS = 3600


class ResultCard:
    def __init__(
        self,
        state: TableState,
        counters: Callable[[], Counters],
        picture: LivePicture,
        notices: Notices,
        dialogs: Dialogs,
    ) -> None:
        self._state, self._counters, self._picture = state, counters, picture
        self._notices, self._dialogs = notices, dialogs
        self._is_up = False
        self._begin = Timer(self._celebrate)
        self._end = Timer(self._show)
        state.switched.connect(lambda _: self._take_down())
        state.changed.connect(self._changed)
        # On release, so that the result's buttons cannot appear under a finger.
        for kind in ("click", "keyup"):
            listen(document, kind, lambda _: self._skip())

    def _take_down(self) -> None:
        if self._is_up:
            self._is_up = False
            self._stop()
            by_id("result").hidden = True

    def _changed(self, change: Change | None) -> None:
        if self._is_up or not (self._state.is_playing and self._state.runner.play.is_won):
            return
        self._is_up, pace = True, self._picture.painter.pace
        if change and change.cause is Cause.MOVED and self._picture.celebrates:
            self._begin.start(self._picture.motion_milliseconds + _LANDING_MILLISECONDS * pace)
        else:
            self._show()

    def _celebrate(self) -> None:
        root.dataset.celebrating = ""
        self._end.start(_CELEBRATION_MILLISECONDS)

    def _skip(self) -> None:
        if root.hasAttribute("data-celebrating"):
            self._show()

    def _stop(self) -> None:
        self._begin.cancel()
        self._end.cancel()
        root.removeAttribute("data-celebrating")

    def _show(self) -> None:
        self._stop()
        play, counters = self._state.runner.play, self._counters()
        figures = {
            say("Time"): counters.time,
            say("Moves"): counters.moves,
            say("Longest streak"): counters.longest,
            say("Score"): counters.score,
            say("Total"): counters.total,
        }
        shown = [stamp("figure", name=name, value=text) for name, text in figures.items() if text]
        by_id("result-figures").replaceChildren(*shown)
        title, remark = say("Solved") if play.peeked else say("You won"), _remark(play)
        set_text(by_id("result-title"), title)
        set_text(by_id("result-remark"), remark)
        by_id("result").hidden = False
        self._notices.announce(Message(title, remark).in_one_line)
        if not self._dialogs.is_open:
            by_id("result").focus()


def _remark(play: GameInHand) -> str:
    if play.stake is Stake.PRACTICE:
        return say("This was practice, so your statistics stay as they were.")
    if play.peeked:
        return say("You saw the winning line, so this one is not counted as your win.")
    return say("Well played.") if play.undos or play.hints else say("With no undo and no hint.")
