"""The page's address and the browser's history: links that arrive, and the way back.

The history gets an entry for each thing that is open over the game, at the press that opens it:
Chrome's Back button skips entries that were made at any other time. Closing by a button leaves the
entry there for the next step to use, since going back by script is slow and would race with a link
or a reload.
"""

from game.errors import InputError
from game.phrase import Words, say
from game.session import Session
from game.text.links import REPLAY_LIMIT, Link, link_to, parse_link
from web.browser import location
from web.browser.dom import document, root, window
from web.browser.events import Event, listen
from web.page import Page
from web.play.clock import today
from web.play.first_game import Replay
from web.play.notices import Message
from web.signal import Signal


class WayBack:
    def __init__(self, page: Page) -> None:
        self._state, self._dialogs = page.state, page.dialogs
        self._entry = location.entry()
        self.link_arrived: Signal[None] = Signal()
        self.stepped: Signal[None] = Signal()
        """The browser is at another entry of this visit, whose address may be out of date."""
        page.state.changed.connect(lambda _: self._make_entries())
        page.dialogs.changed.connect(lambda _: self._make_entries())
        listen(window, "popstate", lambda _: self._history_moved())
        listen(document, "keydown", self._key)
        listen(document, "cancel", self._close_requested, first=True)

    @property
    def steps(self) -> int:
        return self._state.depth + self._dialogs.depth

    def close_one(self) -> None:
        """Dialogs lie over everything else, whichever was opened first."""
        if self._dialogs.is_open:
            self._dialogs.step_back()
        elif self._state.depth:
            self._state.step_back()

    def _make_entries(self) -> None:
        while self._entry.depth < self.steps:
            self._entry = self._entry._replace(depth=self._entry.depth + 1)
            location.push(self._entry)

    def _history_moved(self) -> None:
        before, self._entry = self._entry, location.entry()
        if self._entry.visit != before.visit:
            self.link_arrived.send(None)
            self._make_entries()
            return
        gone_back = before.depth - self._entry.depth
        is_leaving = gone_back > 0 and not self.steps
        for _ in range(gone_back):
            self.close_one()
        self.stepped.send(None)
        if is_leaving:
            location.go_back()

    def _key(self, event: Event) -> None:
        is_free = not (event.defaultPrevented or event.isComposing)
        if event.key == "Escape" and is_free and self.steps:
            event.preventDefault()
            self.close_one()

    def _close_requested(self, event: Event) -> None:
        """With a dialog open, Android's Back comes as this, and not as a move in the history."""
        if event.cancelable and event.target.matches("dialog"):
            event.preventDefault()
            self.close_one()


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
        if root.getAttribute("data-welcome") == "choose":
            return  # With a link, a reload would pass the welcome by.
        link, review = link_to(self._state.runner.session), self._state.review
        if review and review.is_replay and len(review.session.line) <= REPLAY_LIMIT:
            link = Link(
                review.session.deal,
                tuple(review.session.line),
                dealt=review.dealt,
            )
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
            self._open_replay(Replay(reached, link.dealt))
        else:
            runner.saved.keep_wins_to_beat(link)
            runner.deal(link.deal, moves=link.played)
