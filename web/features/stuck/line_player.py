"""Plays a line on the table, with pause and step: a winning line, or a better plan."""

from game.moves import Moves
from game.phrase import Words, say, say_as
from game.session import Session
from web.browser.dom import by_id, document, set_text
from web.browser.events import Timer, listen, on_choice, on_press
from web.games import move_name
from web.names import moves_count
from web.page import Page
from web.play.table_state import Mark, PlanAhead, Playing, Watching
from web.table import speech

_CARD_MILLISECONDS, _DRAW_MILLISECONDS = 700, 380
_FIRST_LOOK_MILLISECONDS = 700
_LONGEST_NUMBERED = 30


class LinePlayer:
    def __init__(self, page: Page) -> None:
        self._state, self._notices, self._dialogs = page.state, page.notices, page.dialogs
        self._is_running = False
        self._timer = Timer(lambda: self._step(1))
        page.dialogs.changed.connect(lambda _: self._pause_if_unseen())
        listen(document, "visibilitychange", lambda _: self._pause_if_unseen())
        on_press("watch-toggle", self._toggle)
        on_choice("watch", self._step_by_hand)

    def play(
        self, start: Session, moves: Moves, title: Words, about: Words, *, has_choice: bool = False
    ) -> None:
        """From the session's position. Closing leads back to what is on the table now."""
        line = Session(start.deal, (*start.moves, *moves))
        line.seek(start.cursor)
        set_text(by_id("watch-about"), about)
        by_id("watch-aims").hidden = not has_choice
        behind = self._state.review or Playing()
        self._state.show(Watching(line, behind, title))
        self._is_running = not self._dialogs.is_open
        self._step(0)

    def wait(self, why: Words) -> None:
        """Pauses, while another line is looked for."""
        self._step_by_hand("0")
        set_text(by_id("watch-about"), why)
        self._notices.announce(why)

    def _toggle(self) -> None:
        session = self._state.session
        self._is_running = not self._is_running
        self._step(0 if session.can_redo else -session.cursor)

    def _step_by_hand(self, by: str) -> None:
        self._is_running = False
        self._step(int(by))

    def _pause_if_unseen(self) -> None:
        if self._is_running and (self._dialogs.is_open or document.hidden):
            self._step_by_hand("0")

    def _step(self, by: int) -> None:
        self._timer.cancel()
        if not isinstance(mode := self._state.mode, Watching):
            return
        session, before = mode.session, mode.session.cursor
        session.seek(min(max(before + by, mode.start), len(session.line)))
        if session.cursor != before:
            tell = speech.moves_made if session.cursor > before else speech.moves_undone
            self._notices.announce(tell(session, before))
        coming = session.line[session.cursor] if session.can_redo else None
        moves = tuple(session.line[mode.start :])
        plan = PlanAhead(
            moves if len(moves) <= _LONGEST_NUMBERED else (), session.cursor - mode.start
        )
        self._state.point_out(mode, {Mark.HINT: coming} if coming else {}, plan)
        self._is_running &= coming is not None
        is_won = session.game.is_won(session.position)
        end = (
            say("Won in {moves}", moves=moves_count(len(moves)))
            if is_won
            else say("That is the plan")
        )
        set_text(by_id("watch-move"), coming_move(session, mode.start) or end)
        to_start = say_as("a replay", "Play") if coming else say("Watch again")
        set_text(
            by_id("watch-toggle"), say_as("a replay", "Pause") if self._is_running else to_start
        )
        if self._is_running and coming:
            wait = _CARD_MILLISECONDS if coming.card else _DRAW_MILLISECONDS
            self._timer.start(wait + _FIRST_LOOK_MILLISECONDS * (session.cursor == mode.start))


def coming_move(session: Session, start: int = 0) -> Words:
    """Counted from `start`. Empty after the last move."""
    if not session.can_redo:
        return ""
    return say(
        "Move {number} of {total}: {move}",
        number=session.cursor - start + 1,
        total=len(session.line) - start,
        move=move_name(session.game, session.line[session.cursor]),
    )
