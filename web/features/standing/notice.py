"""What the table says by itself: a wait, a loss, the offer to finish, what is at stake, a tip."""

from game.moves import Moves
from game.phrase import Words, say
from game.results.dailies import finish_misses_goal
from game.rules import Outcome
from web.browser.dom import by_id
from web.browser.events import Timer
from web.features.finish.offer import FinishOffer
from web.games import tabletop_of
from web.page import Page
from web.play.game_in_hand import Stake
from web.play.game_kind import kind_of
from web.play.game_runner import Cause, Change
from web.play.notices import Action, Message
from web.play.table_state import AwaitingDeal
from web.worker.questions import IsDeadEnd
from web.worker_client import SETTLE_MILLISECONDS, Topic

from .words import how_close, what_is_at_stake

_NEXT_DEAL = Action(say("Next deal"), "next-deal")
_REVIEW = Action(say("Review"), "review")


class StandingNotice:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._state, self._finish, self._notices = state, page.part(FinishOffer), page.notices
        self._settings = page.settings
        self._has_moved = False
        """Since the game came onto the table, or back onto it."""
        state.switched.connect(lambda _: setattr(self, "_has_moved", False))
        state.changed.connect(self._changed)
        page.part(FinishOffer).changed.connect(lambda _: self._say())

    def _changed(self, change: Change | None) -> None:
        session = self._state.runner.session
        if change and change.cause in (Cause.MOVED, Cause.UNDONE, Cause.REDONE):
            self._has_moved = True
            if change.cause is Cause.MOVED and session.line[change.from_cursor].card:
                self._settings.drop_tip(session.game)
        self._say()

    def _say(self) -> None:
        by_id("finish").hidden = not (self._finish.standing and self._state.is_playing)
        self._notices.stand(self._message())

    def _message(self) -> Message | None:
        state, runner = self._state, self._state.runner
        game, kind = runner.session.game, kind_of(runner.session.deal)
        if isinstance(state.mode, AwaitingDeal):
            text = say("Shuffling until one is sure to have a way to win.")
            return Message(say("Finding a winnable deal…"), text, cancel=state.close)
        if not state.is_playing or runner.outcome is Outcome.WON:
            return None
        if runner.outcome is Outcome.LOST:
            tabletop, position = tabletop_of(game), runner.session.view().position
            why = (tabletop.traditional_result or tabletop.why_lost)(position)
            ways_on = (kind.after_a_loss, _REVIEW, _NEXT_DEAL)
            if not runner.session.cursor:
                is_a_deal = runner.session.deal.outline is None
                title = say("This deal cannot be won") if is_a_deal else say("No win is left")
                return Message(title, why, (_NEXT_DEAL,))
            return Message(how_close(runner.session), why, ways_on)
        if finish := self._finish.standing:
            return Message(say("The win is certain"), self._about(finish))
        return self._introduction() if kind.shows_tips else None

    def _about(self, finish: Moves) -> Words:
        in_hand = self._state.runner.in_hand
        has_stars = in_hand.stake is not Stake.PRACTICE and not in_hand.peeked
        if has_stars and finish_misses_goal(in_hand.session, len(finish)):
            return say("Finish would miss the goal. By hand, you may reach it.")
        return tabletop_of(in_hand.session.game).why_certain

    def _introduction(self) -> Message | None:
        runner, game = self._state.runner, self._state.runner.session.game
        tip = tabletop_of(game).tip if self._settings.shows_tip(game) else ""
        if not self._has_moved and (stake := what_is_at_stake(runner.in_hand, runner.saved, tip)):
            return stake
        return Message(say("How to play"), tip) if tip else None


class DeadEndCheck:
    def __init__(self, page: Page) -> None:
        self._runner = page.runner
        self._topic = Topic(page.worker)
        self._timer = Timer(self._look)
        page.runner.changed.connect(lambda _: self._changed())

    def _changed(self) -> None:
        self._topic.cancel()
        self._timer.start(SETTLE_MILLISECONDS)

    def _look(self) -> None:
        runner, session = self._runner, self._runner.session
        may_be_lost = session.cursor or session.game.is_open or session.game.can_look_lost_as_dealt
        if session.outcome is Outcome.PLAYING and may_be_lost and not session.awaits_cards:
            self._topic.ask(IsDeadEnd(session), lambda so: runner.note_dead_end(is_dead_end=so))
