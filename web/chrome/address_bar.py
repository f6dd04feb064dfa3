"""Keeps the address naming what is on the table, and opens the links that arrive in it."""

from game.errors import InputError
from game.phrase import Words, say
from game.session import Session
from game.text.links import REPLAY_LIMIT, Link, link_to, parse_link
from web.browser import location
from web.browser.dom import document
from web.page import Page
from web.play.clock import today
from web.play.first_game import Replay
from web.play.notices import Message

from .way_back import WayBack


class AddressBar:
    def __init__(self, page: Page) -> None:
        self._state, self._notices, self._dialogs = page.state, page.notices, page.dialogs
        self._open_replay = page.replay_arrived.send
        self._named: Link | None = None
        page.state.switched.connect(lambda _: self._name_the_table())
        page.part(WayBack).link_arrived.connect(lambda _: self.open_link(location.fragment()))
        page.part(WayBack).stepped.connect(lambda _: self._name_it_again())

    def complain(self, reason: Words) -> None:
        self._notices.show(Message(say("That link does not open"), reason, is_failure=True))

    def _name_the_table(self) -> None:
        link, review = link_to(self._state.runner.session), self._state.review
        if review and review.is_replay and len(review.session.line) <= REPLAY_LIMIT:
            link = Link(review.session.deal, tuple(review.session.line), proof=review.proof)
        if link != self._named:
            self._named = link
            location.replace_fragment(str(link))
            document.title = str(say("{game} · Fair Deal", game=link.deal.game.title))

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
            reached = Session(link.deal, link.replay or link.played)
        except InputError as error:
            self.complain(error.words)
            return
        self._dialogs.close_all()
        if link.replay:
            self._open_replay(Replay(reached, link.proof))
        else:
            runner.saved.keep_wins_to_beat(link)
            runner.deal(link.deal, moves=link.played)
