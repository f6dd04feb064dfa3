"""What the page has to say: on a card at the table's edge, in a banner, and to a screen reader."""

from game.phrase import CardsAs, Words, say
from game.session import Session
from web.browser.dom import by_id, document, set_text, stamp, voice_in
from web.browser.events import Timer, on_resize
from web.names import deal_name
from web.page import Page
from web.play.clock import today
from web.play.game_runner import Cause, Change
from web.play.notices import Message, Notices
from web.saves.safe_store import SafeStore
from web.table import speech

_BRIEF_MILLISECONDS = 4000
_OVERHANG_PIXELS = 4
"""Of bare felt between the header and the cards."""
_MOST_OF_TABLE = 0.4
"""A taller notice would hide more cards on the table than it does from the header."""


class NoticeCard:
    def __init__(self, page: Page) -> None:
        notices = page.notices
        self._notices, self._dialogs = notices, page.dialogs
        self._shown: Message | None = None
        self._to_say: list[Words] = []
        self._expiry = Timer(self._expire)
        self._speech = Timer(self._speak)
        notices.changed.connect(lambda _: self._render())
        notices.arrived.connect(self._arrived)
        notices.announced.connect(self._announce)
        on_resize([by_id("titles")], _keep_clear_of_counters)

    def _arrived(self, message: Message) -> None:
        if message.is_brief:
            self._expiry.start(_BRIEF_MILLISECONDS)
        if not (message.is_failure and self._dialogs.tell(message.in_one_line)):
            self._announce(message.in_one_line)

    def _expire(self) -> None:
        if self._notices.passing and self._notices.passing.is_brief:
            self._notices.clear()

    def _announce(self, text: Words) -> None:
        """What is said in one go becomes one announcement."""
        self._to_say.append(text)
        self._speech.start()

    def _speak(self) -> None:
        # A fresh node is announced even when its words are the same as the last.
        line = document.createElement("p")
        said = (voice_in(by_id("notice"), CardsAs.NAMES).render(words) for words in self._to_say)
        line.textContent = " ".join(said)
        self._to_say.clear()
        by_id("announcer").replaceChildren(line)

    def _render(self) -> None:
        if (message := self._notices.current) == self._shown:
            return
        self._shown, card = message, by_id("notice")
        had_focus = card.contains(document.activeElement)
        card.hidden = message is None
        message = message or Message("")
        voice = voice_in(card)
        set_text(by_id("notice-title"), message.title, voice)
        set_text(by_id("notice-text"), message.text, voice)
        buttons = []
        for label, command in message.actions:
            buttons.append(button := stamp("action", label=label))
            button.dataset.command = command
        by_id("notice-actions").replaceChildren(*buttons)
        if not card.hidden:
            _mark_if_long()
        _mark_covered_titles()
        if had_focus and buttons:
            buttons[0].focus()


def _keep_clear_of_counters() -> None:
    """The titles take what the counters leave of the header. A notice there may take no more."""
    room = by_id("titles").getBoundingClientRect().right - by_id("header").offsetLeft
    by_id("notice").style.setProperty("--room", f"{room:.0f}px")
    _mark_if_long()
    _mark_covered_titles()


def _mark_if_long() -> None:
    """One that would hang out of a low header, over the cards, is given another place."""
    card = by_id("notice")
    card.removeAttribute("data-long")
    overhang = card.offsetHeight - by_id("header").offsetHeight
    card.toggleAttribute("data-long", overhang > _OVERHANG_PIXELS)
    if card.offsetHeight > _MOST_OF_TABLE * by_id("table").offsetHeight:
        card.removeAttribute("data-long")


def _mark_covered_titles() -> None:
    """They give way altogether, so that no half of a word sticks out from under the notice."""
    card, is_covered = by_id("notice"), False
    if not card.hidden:
        over, under = card.getBoundingClientRect(), by_id("game-subtitle").getBoundingClientRect()
        is_covered = over.left < under.right and over.top < under.top
    by_id("titles").toggleAttribute("data-covered", is_covered)


class Narrator:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._state, self._notices = state, page.notices
        state.changed.connect(self._tell)
        state.tried.connect(lambda start: self._tell_moves(state.session, start))

    def _tell(self, change: Change | None) -> None:
        if change is None:
            return
        announce, session = self._notices.announce, self._state.session
        if change.cause in (Cause.MOVED, Cause.REDONE):
            self._tell_moves(session, change.from_cursor)
        elif change.cause is Cause.UNDONE:
            announce(speech.moves_undone(session, change.from_cursor))
        elif change.cause is Cause.OVERTAKEN:
            text = say("Another tab or a backup had this game further along.")
            self._notices.show(Message(say("Up to date"), text, is_brief=True))
        elif change.cause is not Cause.NAMED:
            deal = deal_name(session.deal, today())
            announce(say("{game}. {deal}.", game=session.game.full_title, deal=deal))

    def _tell_moves(self, session: Session, start: int) -> None:
        self._notices.announce(speech.moves_made(session, start))


def warn_of_trouble(store: SafeStore, notices: Notices) -> None:
    def warn(trouble: Words) -> None:
        set_text(by_id("storage-trouble"), trouble)
        by_id("storage-banner").hidden = not trouble
        if trouble:
            notices.announce(trouble)

    store.trouble_changed.connect(warn)
    warn(store.trouble)
