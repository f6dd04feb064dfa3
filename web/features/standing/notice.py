"""What the table says by itself: a wait, a loss, the offer to finish, what is at stake, a tip."""

from game.daily import day_served
from game.moves import Moves
from game.phrase import Words, say
from game.results.dailies import finish_misses_goal
from game.rules import Outcome
from web.browser.dom import by_id
from web.browser.events import Timer
from web.features.finish.offer import FinishOffer
from web.games import tabletop_of
from web.page import Page
from web.play.first_game import Replay
from web.play.game_kind import kind_of
from web.play.game_runner import Cause, Change
from web.play.live_stars import Star, live_stars
from web.play.notices import Message
from web.play.table_state import AwaitingDeal
from web.worker.questions import IsDeadEnd
from web.worker_client import SETTLE_MILLISECONDS, Topic

from .words import after_a_loss, what_is_at_stake

_REPLAY_COSTS_A_STAR = Message(
    say("This counts as a hint"), say("You have yet to win this daily, so it costs one star.")
)


class StandingNotice:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._state, self._finish, self._notices = state, page.part(FinishOffer), page.notices
        self._settings = page.settings
        self._replay_warning = Timer(lambda: page.notices.show(_REPLAY_COSTS_A_STAR))
        self._has_moved = False
        """Since the game came onto the table, or back onto it."""
        state.switched.connect(lambda _: setattr(self, "_has_moved", False))
        state.changed.connect(self._changed)
        page.replay_arrived.connect(self._replay_arrived)
        page.part(FinishOffer).changed.connect(lambda _: self._say())

    def _changed(self, change: Change | None) -> None:
        session = self._state.runner.session
        if change and change.cause in (Cause.MOVED, Cause.UNDONE, Cause.REDONE):
            self._has_moved = True
            if change.cause is Cause.MOVED and session.line[change.from_cursor].card:
                self._settings.drop_tip(session.game)
        self._say()

    def _replay_arrived(self, replay: Replay) -> None:
        """A link opens with no question, so what it costs is said once its review is up."""
        deal = replay.session.deal
        history = self._state.runner.saved.histories.of(deal)
        if day_served(deal) and not (history.result or history.helped or history.lost_games):
            self._replay_warning.start()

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
            return after_a_loss(runner, why)
        if finish := self._finish.standing:
            return Message(say("The win is certain"), self._about(finish))
        return self._introduction() if kind.shows_tips else None

    def _about(self, finish: Moves) -> Words:
        in_hand = self._state.runner.in_hand
        goal_is_open = live_stars(self._state.runner)[-1:] == (Star.OPEN,)
        if goal_is_open and finish_misses_goal(in_hand.session, len(finish)):
            return say("Finish would miss the goal. By hand, you may reach it.")
        return tabletop_of(in_hand.session.game).why_certain

    def _introduction(self) -> Message | None:
        runner, game = self._state.runner, self._state.runner.session.game
        tip = tabletop_of(game).tip if self._settings.shows_tip(game) else ""
        if not self._has_moved and (stake := what_is_at_stake(runner, tip)):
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
