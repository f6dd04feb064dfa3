"""The Hint button. A second press shows the second choice, and a third the first again."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.moves import DRAW, Move
from game.phrase import Words, say
from game.session import Session
from game.solving import Verdict
from web.browser.events import Timer
from web.page import Page
from web.play.game_kind import kind_of
from web.play.game_runner import Cause, Change
from web.play.notices import NEXT_DEAL, Action, Message
from web.play.table_state import Mark, PlanAhead
from web.worker.questions import HintAnswer, WhichMove, WhichSecondChoice
from web.worker_client import Topic

if TYPE_CHECKING:
    from game.coach.report import RunnerUp

_PATIENCE_MILLISECONDS = 350


def _ways_on(session: Session) -> tuple[Action, ...]:
    """For a hint that has no move to offer."""
    if session.deal.unknown:
        return ()
    if session.deal.is_known_lost or not session.cursor:
        return (NEXT_DEAL,)
    return (kind_of(session.deal).after_a_loss,)


class HintGiver:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._state, self._runner, self._notices = state, state.runner, page.notices
        self._settings = page.settings
        self._topic = Topic(page.worker)
        self._answer: HintAnswer | None = None
        self._plan = PlanAhead()
        self._first_choice: Message | None = None
        """For this position, unless the second choice has been shown since."""
        self._is_unasked = False
        self.keeps_to_its_plan = True
        """Not while somebody has it volunteer a hint for each position."""
        self._waiting = Timer(self._say_thinking)
        state.switched.connect(lambda _: self._topic.cancel())
        state.runner.changed.connect(self._changed)

    def volunteer(self) -> None:
        """Unasked. A first press of the button then shows it again, and not the second choice."""
        if self._answer:
            self.show()
        else:
            self.ask()
        self._is_unasked = True

    def withdraw(self) -> None:
        self._topic.cancel()
        self._notices.clear()
        self._point_out(PlanAhead())

    def ask(self) -> None:
        session, fail = self._runner.session, self._notices.show
        was_unasked, self._is_unasked = self._is_unasked, False
        is_on_screen = self._first_choice and self._notices.passing is self._first_choice
        if self._topic.is_waiting:
            return
        if not self._answer:
            self._runner.note_help(session.deal)
            self._topic.ask(WhichMove(session), self._answered, fail)
        elif is_on_screen and self._answer.plan and not was_unasked:
            question = WhichSecondChoice(session, dealt=self._runner.in_hand.dealt)
            self._topic.ask(question, self._show_second, fail)
        else:
            self.show()
        self._waiting.start(_PATIENCE_MILLISECONDS)

    def show(self) -> None:
        if self._answer:
            plan, title, reason = self._answer
            ways_on = () if plan else _ways_on(self._runner.session)
            self._first_choice = Message(title, self._warning_about(plan) or reason, ways_on)
            self._notices.show(self._first_choice)
            self._point_out(PlanAhead(tuple(plan)))

    def _show_second(self, second: "RunnerUp") -> None:
        self._first_choice = None
        self._notices.show(
            Message(second.title, self._warning_about(second.moves) or second.reason)
        )
        if second.moves:
            self._point_out(PlanAhead(second.moves))

    def _warning_about(self, plan: Sequence[Move]) -> Words:
        """The hint cannot know what the solver has told the player, so the page says it."""
        session = self._runner.session
        position = session.position
        for move in plan:
            verdict = self._state.ruled_out.get((session.game, position, move))
            if verdict is Verdict.UNWINNABLE:
                return say(
                    "The hint only knows the cards you can see. With the hidden ones, this loses."
                )
            if verdict is Verdict.UNKNOWN:
                return say("This is how you played it before, and no win was found after it.")
            position = session.game.play(position, move)
        return ""

    def _point_out(self, plan: PlanAhead) -> None:
        self._plan, ahead = plan, plan.moves[plan.done :]
        self._state.point_out(self._state.mode, {Mark.HINT: ahead[0]} if ahead else {}, plan)

    def _say_thinking(self) -> None:
        if self._topic.is_waiting:
            self._notices.show(Message(say("Looking for a good move…"), cancel=self._topic.cancel))

    def _go_on(self, answer: HintAnswer) -> None:
        """The draws are for a card, and the hint stays until it has said where that goes."""
        self._answer = answer
        self.show()

    def _answered(self, answer: HintAnswer) -> None:
        self._answer = answer
        if answer.plan and self._settings.is_on("nudge") and not self._warning_about(answer.plan):
            title = (
                say("No card is worth moving just now")
                if answer.plan[0] == DRAW
                else say("There is a good card to move")
            )
            self._notices.show(Message(title, actions=(Action(say("Show me"), "show-hint"),)))
        else:
            self.show()

    def _changed(self, change: Change) -> None:
        """A plan stays on the cards while it is followed, until a new card may change it."""
        shown = self._answer if self._first_choice else None
        plan = self._plan
        self._answer, self._first_choice, self._plan = None, None, PlanAhead()
        session = self._runner.session
        made = session.moves[change.from_cursor :]
        done = plan.done + len(made)
        is_followed = change.cause is Cause.MOVED and plan.moves[plan.done : done] == made
        has_new_card = session.stages[session.cursor].last_shown > change.from_cursor
        if not (self.keeps_to_its_plan and is_followed) or has_new_card or done == len(plan.moves):
            return
        if shown and made == (DRAW,):
            if plan.moves[done] == DRAW:  # The title still holds, but the reason may not.
                self._go_on(shown._replace(plan=shown.plan[1:]))
            self._topic.ask(WhichMove(session), self._go_on, self._notices.show)
        else:
            self._point_out(PlanAhead(plan.moves, done))
