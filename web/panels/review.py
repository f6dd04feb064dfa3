"""The coach's review: the summary, the graph, the key moments, and stepping through the game."""

from typing import TYPE_CHECKING, Any

from game.coach.report import Label, Note, Review
from game.session import Session
from game.text.links import REPLAY_LIMIT, Link
from web.address import Address
from web.clock import today
from web.dom import Element, by_id, command_button, listen, part, set_text, stamp
from web.play import Play
from web.share import Share
from web.wording import capitalised, move_name
from web.worker.client import game_of

from .review_graph import draw_graph, draw_place
from .side import Side
from .watch import WatchPanel

if TYPE_CHECKING:
    from web.app import App

_TOPIC = "review"


class ReviewPanel:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._session = app.referee.session
        self._review = Review("", ())
        self._items: dict[Note, Element] = {}
        self._retry = by_id("review-retry")
        self._slider = by_id("review-slider")
        listen(self._slider, "input", lambda _: self._go_to(int(self._slider.value)))

    def open(self) -> None:
        app = self._app
        if app.referee.play.counts:
            app.referee.note_help()
        app.part(Side).open("review", "Coach review", self._closed)
        self._session = Session(app.referee.session.deal, app.referee.session.moves)
        self._slider.max = len(self._session.line)
        self._take(Review("Going through your game…", (), progress=0).to_json())
        app.worker.ask(_TOPIC, "review", game_of(self._session), self._done, on_progress=self._take)

    def open_replay(self) -> None:
        self.open()
        self._app.part(Address).name(self._link())

    def step(self, by: str) -> None:
        self._go_to(min(max(self._session.cursor + int(by), 0), len(self._session.line)))
        self._app.notice.announce(self._slider.ariaValueText)

    def choose_note(self, move: str) -> None:
        self._go_to(int(move) - 1)
        self._retry.closest("li").scrollIntoView(False)

    def cancel(self) -> None:
        self._app.worker.cancel(_TOPIC)
        by_id("review-busy").hidden = True
        by_id("side").focus()
        self._say("Stopped. This is what the coach had found so far.")

    def try_again(self) -> None:
        practice = Play(Session(self._session.deal, self._session.moves), counts=False)
        practice.begun = today()
        self._app.referee.begin(practice)

    def watch(self) -> None:
        moves = self._session.line[: self._review.winnable_until or 0]
        self._app.part(WatchPanel).open_after(tuple(moves))

    def share(self) -> None:
        if len(self._session.line) > REPLAY_LIMIT:
            self._say(f"This game is too long for a link, which holds {REPLAY_LIMIT:,} moves.")
        else:
            self._app.part(Share).link(self._link(), copied=lambda: self._say("Link copied."))

    def _link(self) -> Link:
        return Link(self._session.deal, tuple(self._session.line))

    def _closed(self) -> None:
        self._app.worker.cancel(_TOPIC)
        self._app.part(Address).name_the_game()

    def _say(self, text: str) -> None:
        set_text(by_id("review-status"), text)

    def _done(self, data: dict[str, Any]) -> None:
        self._take(data)
        if self._review.notes and not self._session.can_redo:
            self._go_to(min(self._review.notes, key=lambda note: note.label is Label.GOOD).move - 1)
        self._app.notice.announce(self._review.summary)

    def _take(self, data: dict[str, Any]) -> None:
        review = self._review = Review.from_json(data)
        set_text(by_id("review-summary"), review.summary)
        self._say("")
        by_id("review-busy").hidden = review.progress >= 1
        by_id("review-progress").value = review.progress
        by_id("review-facts").replaceChildren(*(stamp("fact", text=fact) for fact in review.facts))
        by_id("review-watch").hidden = (
            review.winnable_until is None or self._app.referee.play.is_won
        )
        draw_graph(review, len(self._session.line))
        if review.notes != tuple(self._items):
            self._items = {note: self._items.get(note) or self._item(note) for note in review.notes}
            by_id("review-notes").replaceChildren(*self._items.values())
        self._go_to(self._session.cursor)

    def _item(self, note: Note) -> Element:
        played = f"Played: {move_name(self._session.line[note.move - 1])}"
        item = command_button(
            "note",
            "review-note",
            str(note.move),
            label=capitalised(note.label),
            move=f" · move {note.move}",
            reason=note.reason,
            played=played,
            better=f"Better: {move_name(note.better)}" if note.better else "",
        )
        item.dataset.label = str(note.label)
        return item

    def _go_to(self, cursor: int) -> None:
        session = self._session
        session.seek(cursor)
        chosen = next((note for note in self._items if note.move == cursor + 1), None)
        shown = {"played": session.line[cursor]} if session.can_redo else {}
        if chosen and chosen.better:
            shown["hint"] = chosen.better
        self._app.table.exhibit(session, shown)
        draw_place(self._review, session)
        for note, item in self._items.items():
            part(item, "choose").ariaPressed = str(note == chosen).lower()
        home = self._items[chosen] if chosen else by_id("review-retry-home")
        if not home.contains(self._retry):
            home.append(self._retry)
        self._retry.hidden = not session.game.legal_moves(session.position)
