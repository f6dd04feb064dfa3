"""Bring your own deal: paste the cards, see them laid out, then play, solve or share."""

from game.cards import UNSEEN
from game.catalog import DEFAULT, dealt_open
from game.companion.entries import blank_deal
from game.deal import Deal
from game.errors import InputError
from game.rules import AnyGame
from game.session import Session
from game.solving import Verdict
from game.text.deal_text import SIZE_LIMIT, Reading
from game.text.links import Link
from game.text.pasted_deal import read_pasted
from game.wording.language import say, say_count
from web.advice.worker_client import Topic, WorkerClient
from web.browser.dialogs import Dialogs
from web.browser.dom import by_id, set_text, stamp
from web.browser.events import Timer, listen, on_press
from web.chrome.share import Share
from web.play.game_runner import GameRunner
from web.table.layouts import layout_for
from web.worker.questions import IsWinnable

from .companion.start import accompany
from .deal_preview import show_cards, show_layout
from .winning_line import WinningLinePanel

_TEXT_KEY = "typed"

_VERDICTS = {
    Verdict.WINNABLE: say("This deal can be won."),
    Verdict.UNWINNABLE: say("This deal cannot be won, however it is played."),
    Verdict.UNKNOWN: say("Not sure: no win was found, but there may be one."),
}


class OwnDealPanel:
    def __init__(
        self,
        runner: GameRunner,
        dialogs: Dialogs,
        worker: WorkerClient,
        share: Share,
        winning_line: WinningLinePanel,
    ) -> None:
        self._runner, self._dialogs = runner, dialogs
        self._share, self._winning_line = share, winning_line
        self._topic = Topic(worker)
        self._game, self._gives_up = DEFAULT, False
        self._deal: Deal | None = None
        typed = Timer(self._typed)  # Text put in all at once may come as an event for each line.
        listen(by_id("own-text"), "input", lambda _: typed.start())
        listen(by_id("own-typed"), "change", lambda event: self._read(event.target.value))
        listen(by_id("own"), "close", lambda _: self._topic.cancel())
        by_id("own-text").value = runner.saved.this_tab.text(_TEXT_KEY) or ""
        on_press("own-companion", self._accompany)
        on_press("own-play", self._play)
        on_press("own-solve", self._solve)
        on_press("own-watch", self._watch)
        on_press("own-share", self._hand_over)

    def open(self, game: AnyGame, *, give_up: bool) -> None:
        self._game, self._gives_up = game, give_up
        self._read()
        self._dialogs.show("own")

    def _play(self) -> None:
        if self._deal:
            self._dialogs.close_all()
            self._runner.deal(self._deal, give_up=self._gives_up)

    def _accompany(self) -> None:
        if self._deal:
            self._dialogs.close_all()
            accompany(self._runner, self._deal)

    def _solve(self) -> None:
        if self._deal:
            self._say(say("Solving…"))
            question = IsWinnable.about(Session(self._deal))
            self._topic.ask(question, self._solved, lambda failure: self._say(failure.in_one_line))

    def _watch(self) -> None:
        if self._deal:
            self._winning_line.offer(Session(self._deal), first=self._play)

    def _hand_over(self) -> None:
        if self._deal:
            self._share.link(Link(self._deal), copied=lambda: self._say(say("Link copied.")))

    def _solved(self, verdict: Verdict) -> None:
        self._say(_VERDICTS[verdict])
        by_id("own-watch").hidden = verdict is not Verdict.WINNABLE

    def _say(self, text: str) -> None:
        set_text(by_id("own-status"), text)

    def _typed(self) -> None:
        self._runner.saved.this_tab.write_disposable(
            _TEXT_KEY, by_id("own-text").value[: SIZE_LIMIT + 1]
        )
        self._read()

    def _read(self, order: str = "") -> None:
        self._topic.cancel()
        text, reading, fault = by_id("own-text").value, None, ""
        try:
            reading = read_pasted(self._game, text, order) if text.strip() else None
        except InputError as error:
            fault = str(error)
        game = reading.deal.game if reading else self._game
        self._deal = reading.deal if reading and not reading.lacks else None
        set_text(by_id("own-rules"), say("Cards for {game}", game=game.full_title))
        set_text(by_id("own-order"), layout_for(game).reading_order)
        set_text(by_id("own-error"), fault)
        set_text(by_id("own-reading"), reading.lacks or reading.how if reading else "")
        by_id("own-text").ariaInvalid = str(bool(fault)).lower()
        _offer_orders(reading)
        _show_table(reading.deal if reading else blank_deal(game))  # so the field does not jump
        self._offer_actions()

    def _offer_actions(self) -> None:
        unknown = len(self._deal.unknown) if self._deal else 0
        self._say(
            say_count("{count} card is unknown.", "{count} cards are unknown.", unknown)
            if unknown
            else ""
        )
        by_id("own-ready").hidden = self._deal is None
        by_id("own-watch").hidden = True
        by_id("own-gives-up").hidden = bool(unknown) or not self._gives_up
        by_id("own-solve").hidden = by_id("own-play").hidden = bool(unknown)
        by_id("own-companion").hidden = not unknown


def _offer_orders(reading: Reading | None) -> None:
    """Where the text could be either, none is chosen until the player does so."""
    choices = reading.choices if reading else ()
    is_asked = bool(reading and reading.lacks)
    by_id("own-orders").hidden = len(choices) < 2 and not (choices and is_asked)
    select = by_id("own-typed")
    select.replaceChildren()
    titles = {"": say("Choose…")} if is_asked else {}
    for name, title in (titles | {order.name: order.words for order in choices}).items():
        select.append(option := stamp("option", title=title))
        option.value = name


def _show_table(deal: Deal) -> None:
    deal = deal._replace(game=dealt_open(deal.game))
    stock = layout_for(deal.game).coming(Session(deal).position)
    while stock and stock[-1] == UNSEEN:
        stock = stock[:-1]
    show_layout(by_id("own-layout"), Session(deal.with_stand_ins()), face_down=deal.unknown)
    show_cards(by_id("own-stock"), stock)
    by_id("own-stock-title").hidden = not stock
