"""“Can I still win?”, and the way back to where the answer was yes."""

from game.coach.report import Pitfalls
from game.deal import Deal
from game.moves import Move
from game.solving import Verdict
from game.wording.language import say, say_count
from web.play.button_commands import Command
from web.play.notices import Action, Message, Notices
from web.play.table_state import Mark, TableState
from web.worker.questions import IsWinnable, LastWinnable, WhatToAvoid, WhereLastWinnable

from .worker_client import Topic, WorkerClient

_GO_BACK = (Action(say("Back to where I could still win"), Command.LAST_WINNABLE),)
_WATCH = (Action(say("Show a winning line"), Command.WINNING_LINE),)
_AVOID = (Action(say("Which move should I avoid?"), Command.WHAT_TO_AVOID),)
_NEXT_DEAL = (Action(say("Next deal"), Command.NEXT_DEAL),)
_RESTART = (Action(say("Restart"), Command.RESTART),)


def looking(deal: Deal) -> Message:
    text = (
        say("This goes by all the cards that you have entered.")
        if deal.companion
        else say("This looks at the hidden cards too.")
    )
    return Message(say("Looking for a win…"), text)


def verdict_message(verdict: Verdict, deal: Deal) -> Message:
    return _with_the_rule(_bare_verdict(verdict, deal), deal)


def _with_the_rule(verdict: Message, deal: Deal) -> Message:
    """The same deal may have another verdict in another app."""
    return verdict._replace(text=f"{verdict.text} {deal.game.disputed_rule}".strip())


def _bare_verdict(verdict: Verdict, deal: Deal) -> Message:
    if verdict is Verdict.WINNABLE:
        return Message(
            say("Yes, you can still win"), say("There is a way to win from here."), _WATCH
        )
    if verdict is Verdict.UNKNOWN and deal.unknown:
        text = say("{count} cards are still unknown.", count=len(deal.unknown))
        return Message(say("Too early to say"), text)
    if deal.unknown:
        text = say("However the unknown cards lie, every way of playing on loses.")
        return Message(say("No, not from here"), text, _RESTART)
    if verdict is Verdict.UNKNOWN:
        return Message(say("Not sure"), say("No win was found, but there may be one."))
    text = say("Even with every card known, every way of playing on loses.")
    return Message(say("No, not from here"), text, _GO_BACK)


class WinnableCheck:
    def __init__(self, state: TableState, notices: Notices, worker: WorkerClient) -> None:
        self._state, self._runner, self._notices = state, state.runner, notices
        self._topic = Topic(worker)
        state.switched.connect(lambda _: self._topic.cancel())

    def ask(self) -> None:
        show, deal = self._notices.show, self._runner.session.deal
        self._runner.note_help(deal)
        show(looking(deal)._replace(cancel=self._topic.cancel))
        question = IsWinnable.about(self._runner.session)
        self._topic.ask(question, lambda verdict: show(verdict_message(verdict, deal)), show)

    def go_back(self) -> None:
        show = self._notices.show
        show(Message(say("Looking for where you could still win…"), cancel=self._topic.cancel))
        self._topic.ask(WhereLastWinnable.about(self._runner.session), self._found, show)

    def what_to_avoid(self) -> None:
        session, show = self._runner.session, self._notices.show
        wait = looking(session.deal)
        show(wait._replace(title=say("Trying each move…"), cancel=self._topic.cancel))
        question = WhatToAvoid.about(session, tuple(session.line[: session.cursor + 1]))
        self._topic.ask(question, self._warn, show)

    def _warn(self, found: Pitfalls) -> None:
        for move in found.moves:
            self._rule_out(move, Verdict.UNWINNABLE)
        self._notices.show(Message(say("With every card known"), found.text))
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
            message = Message(title, say("From here the game can be won."), _AVOID + _WATCH)
        elif found.verdict_after is Verdict.UNWINNABLE:
            text = say("No play would have won it.")
            never = Message(say("This deal was never winnable"), text, _NEXT_DEAL)
            message = _with_the_rule(never, self._runner.session.deal)
        else:
            text = say("This deal is too hard to tell whether it can be won at all.")
            message = Message(say("No way back to a win was found"), text, _NEXT_DEAL)
        self._notices.show(message)
