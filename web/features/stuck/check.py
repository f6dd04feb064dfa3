"""Whether the game can still be won, the way back to where it could, and the winning line."""

from collections.abc import Callable

from game.coach.report import Pitfalls
from game.deal import Deal
from game.moves import Move
from game.phrase import paragraph, say, say_count
from game.session import Session
from game.solving import Solution, Verdict
from web.browser.dialogs import Confirmation
from web.page import Page
from web.play.game_kind import kind_of
from web.play.live_stars import goal_is_left
from web.play.notices import GO_BACK, NEXT_DEAL, RESTART, Action, Message
from web.play.table_state import Mark
from web.worker.questions import HowToWin, IsWinnable, LastWinnable, WhatToAvoid, WhereLastWinnable
from web.worker_client import Topic

from .line_choice import LineChoice

_WATCH = (Action(say("Show the solution"), "watch"),)
_AVOID = (Action(say("Which move should I avoid?"), "what-to-avoid"),)
_NEVER_WINNABLE = Message(
    say("This deal cannot be won"), say("Nobody could have won it."), (NEXT_DEAL,)
)
_COSTS_THE_GOAL = Confirmation(
    say("Show the solution?"),
    say("Once you have seen it, you can no longer earn the star for this daily’s goal."),
    say("Show it"),
    say("Not now"),
)


def looking(deal: Deal) -> Message:
    return Message(say("Looking for a win…"), kind_of(deal).solver_sees)


def verdict_message(verdict: Verdict, session: Session) -> Message:
    return _with_the_rule(_bare_verdict(verdict, session), session.deal)


def _with_the_rule(verdict: Message, deal: Deal) -> Message:
    """The same deal may have another verdict in another app."""
    return verdict._replace(text=paragraph([verdict.text, deal.game.disputed_rule]))


def _bare_verdict(verdict: Verdict, session: Session) -> Message:
    if verdict is Verdict.WINNABLE:
        return Message(say("You can still win"), say("There is a way from here."), _WATCH)
    if session.deal.is_known_lost:
        return _NEVER_WINNABLE
    if unknown := len(session.deal.unknown):
        if verdict is Verdict.UNKNOWN:
            text = say_count(
                "{count} card is still unknown.", "{count} cards are still unknown.", unknown
            )
            return Message(say("Too early to say"), text)
        text = say("However the unknown cards lie, every move from here loses.")
        return Message(say("No win is left from here"), text, (RESTART,) if session.cursor else ())
    ways_on = (GO_BACK,) if session.cursor else (NEXT_DEAL,)
    if verdict is Verdict.UNKNOWN:
        return Message(say("No win was found"), say("There may still be one."), ways_on)
    if not session.cursor and session.deal.outline:
        text = say("Every way of playing the table that you entered loses.")
        return Message(say("No win was left"), text, (NEXT_DEAL,))
    if not session.cursor:
        return _NEVER_WINNABLE
    text = say("Whatever you play, the game is lost.")
    return Message(say("No win is left from here"), text, ways_on)


class WinnableCheck:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._state, self._runner, self._notices = state, state.runner, page.notices
        self._topic = Topic(page.worker)
        state.switched.connect(lambda _: self._topic.cancel())

    def ask(self) -> None:
        self._runner.note_help(self._runner.session.deal)
        show, session = self._notices.show, self._runner.session
        show(looking(session.deal)._replace(cancel=self._topic.cancel))
        question = IsWinnable(session)
        self._topic.ask(question, lambda verdict: show(verdict_message(verdict, session)), show)

    def go_back(self) -> None:
        show = self._notices.show
        show(Message(say("Looking for where you could still win…"), cancel=self._topic.cancel))
        self._topic.ask(WhereLastWinnable(self._runner.session), self._found, show)

    def what_to_avoid(self) -> None:
        session, show = self._runner.session, self._notices.show
        wait = looking(session.deal)
        show(wait._replace(title=say("Trying each move…"), cancel=self._topic.cancel))
        question = WhatToAvoid(session)
        self._topic.ask(question, self._warn, show)

    def _warn(self, found: Pitfalls) -> None:
        for move in found.moves:
            self._rule_out(move, Verdict.UNWINNABLE)
        has_luck = self._runner.session.game.has_luck
        title = say("With every card known") if has_luck else say("Moves to avoid")
        self._notices.show(Message(title, found.text))
        self._state.point_out(
            self._state.mode, {Mark.PLAYED: found.moves[0]} if found.moves else {}
        )

    def _rule_out(self, move: Move, verdict: Verdict) -> None:
        session = self._runner.session
        self._state.ruled_out[session.game, session.position, move] = verdict

    def _found(self, found: LastWinnable) -> None:
        if found.cursor is not None:
            taken_back = self._runner.session.moves[found.cursor :]
            count = len(taken_back)
            self._runner.go_back(found.cursor)
            if taken_back:
                self._rule_out(taken_back[0], found.verdict_after)
            title = say_count("Back {count} move", "Back {count} moves", count)
            is_in_doubt = found.verdict_after is Verdict.UNKNOWN
            # Asking which move loses would then be a long wait for no answer.
            avoid = (
                () if is_in_doubt and self._runner.session.game.is_seldom_proven_lost else _AVOID
            )
            message = Message(title, say("From here you can win."), avoid + _WATCH)
        elif found.verdict_after is Verdict.UNWINNABLE:
            message = verdict_message(Verdict.UNWINNABLE, Session(self._runner.session.deal))
        else:
            text = say("It is too hard to tell whether this deal can be won at all.")
            message = Message(say("No way back to a win was found"), text, (NEXT_DEAL,))
        self._notices.show(message)


def _cost_of_a_line(deal: Deal) -> Confirmation:
    cost = say("Once you have seen it, this deal counts as solved, and not as your win.")
    daily = say("It will earn no stars, and will not count for your days in a row.")
    text = paragraph([cost, daily if deal.date else ""])
    return Confirmation(say("Show the solution?"), text, say("Show it"), say("Not now"))


class WinningLinePanel:
    def __init__(self, page: Page) -> None:
        self._state, self._notices, self._dialogs = page.state, page.notices, page.dialogs
        self._histories, self._choice = page.saved.histories, page.part(LineChoice)
        self._topic = Topic(page.worker)
        page.state.switched.connect(lambda _: self._topic.cancel())

    def offer(self, start: Session, first: Callable[[], None] = lambda: None) -> None:
        """From this position. `first` is done once the player has agreed, before the search."""

        def agreed() -> None:
            first()
            self._look_for(Session(start.deal, start.moves))

        self.ask_first(start.deal, agreed)

    def ask_first(self, deal: Deal, agreed: Callable[[], None]) -> None:
        """If seeing a winning line of this deal would cost a win, or a star."""

        def go_on() -> None:
            self._dialogs.close_all()
            agreed()

        if self._histories.line_would_cost_a_win(deal):
            self._dialogs.ask(_cost_of_a_line(deal), go_on)
        elif goal_is_left(self._state.runner.saved, deal):
            self._dialogs.ask(_COSTS_THE_GOAL, go_on)
        else:
            go_on()

    def _look_for(self, start: Session) -> None:
        show = self._notices.show
        show(looking(start.deal)._replace(cancel=self._topic.cancel))
        self._topic.ask(HowToWin(start), lambda found: self._found(start, found), show)

    def _found(self, start: Session, found: Solution) -> None:
        state, deal = self._state, start.deal
        if found.verdict is not Verdict.WINNABLE:
            state.runner.note_help(deal)
            self._notices.show(verdict_message(found.verdict, start))
            return
        state.runner.note_line_shown(deal)
        kind = kind_of(deal)
        about = kind.about_a_winning_line
        cost = "" if self._was_won(deal) else kind.cost_of_a_winning_line
        self._choice.begin(start, found.moves, paragraph([about, cost]))

    def _was_won(self, deal: Deal) -> bool:
        result = self._histories.of(deal).result
        return bool(result and result.won)
