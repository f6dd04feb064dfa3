"""Keeps the address naming what is on the table, and opens the links that arrive in it."""

from collections.abc import Callable

from game.errors import InputError
from game.session import Session
from game.text.links import REPLAY_LIMIT, Link, link_to, parse_link
from game.wording.language import say
from web.browser import location
from web.browser.dialogs import Dialogs
from web.browser.dom import document
from web.play.clock import today
from web.play.first_game import companion_of
from web.play.notices import Message, Notices
from web.play.table_state import TableState

from .way_back import WayBack


class AddressBar:
    def __init__(
        self,
        state: TableState,
        notices: Notices,
        dialogs: Dialogs,
        way_back: WayBack,
        open_replay: Callable[[Session, str], None],
    ) -> None:
        self._state, self._notices, self._dialogs = state, notices, dialogs
        self._open_replay = open_replay
        self._named: Link | None = None
        state.switched.connect(lambda _: self._name_the_table())
        way_back.link_arrived.connect(lambda _: self.open_link(location.fragment()))
        way_back.stepped.connect(lambda _: self._name_it_again())

    def complain(self, reason: str) -> None:
        self._notices.show(Message(say("That link does not open"), reason, is_failure=True))

    def _name_the_table(self) -> None:
        link, review = link_to(self._state.runner.session), self._state.review
        if review and review.is_replay and len(review.session.line) <= REPLAY_LIMIT:
            link = Link(review.session.deal, tuple(review.session.line), proof=review.proof)
        if link != self._named:
            self._named = link
            location.replace_fragment(str(link))
            document.title = say("{game} · Fair Deal", game=link.deal.game.title)

    def _name_it_again(self) -> None:
        self._named = None
        self._name_the_table()

    def open_link(self, text: str) -> None:
        if text:
            self._open(text)
        self._name_it_again()

    def _open(self, text: str) -> None:
        runner = self._state.runner
        try:
            link = parse_link(text, today())
            companion = companion_of(runner.saved, link) if link.deal.companion else None
            replay = None if link.replay is None else Session(link.deal, link.replay)
        except InputError as error:
            self.complain(str(error))
            return
        self._dialogs.close_all()
        if replay:
            self._open_replay(replay, link.proof)
        elif companion:
            runner.begin(companion)
        else:
            runner.saved.keep_wins_to_beat(link)
            runner.deal(link.deal)
