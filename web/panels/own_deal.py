"""Bring your own deal: paste the cards, see them laid out, then play, solve or share."""

from game.catalog import CATALOG, DEFAULT, face_down
from game.deal import Deal
from game.errors import InputError
from game.rules import AnyGame
from game.session import Session
from game.solving import Verdict
from game.text.deal_text import parse_typed
from game.text.links import Link
from game.wording.language import say
from web.advice.worker_client import Topic, WorkerClient
from web.browser.dialogs import Dialogs
from web.browser.dom import by_id, set_text
from web.browser.events import listen, on_press
from web.chrome.share import Share
from web.play.game_runner import GameRunner
from web.table.layouts import layout_for
from web.worker.questions import IsWinnable

from .deal_preview import show_cards, show_layout
from .winning_line import WinningLinePanel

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
        listen(by_id("own-text"), "input", lambda _: self._read())
        listen(by_id("own"), "close", lambda _: self._topic.cancel())
        on_press("own-play", self._play)
        on_press("own-solve", self._solve)
        on_press("own-watch", self._watch)
        on_press("own-share", self._hand_over)

    def open(self, game: AnyGame, *, give_up: bool) -> None:
        self._game, self._gives_up = game, give_up
        set_text(by_id("own-rules"), say("52 cards for {game}", game=game.full_title))
        set_text(by_id("own-order"), layout_for(game).reading_order)
        by_id("own-gives-up").hidden = not give_up
        self._read()
        self._dialogs.show("own")

    def _play(self) -> None:
        if self._deal:
            self._dialogs.close_all()
            self._runner.deal(self._deal, give_up=self._gives_up)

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

    def _read(self) -> None:
        self._topic.cancel()
        text, fault = by_id("own-text").value, ""
        try:
            self._deal = parse_typed(self._game, text)
        except InputError as error:
            self._deal, fault = None, str(error) if text.strip() else ""
        self._say("")
        set_text(by_id("own-error"), fault)
        by_id("own-text").ariaInvalid = str(bool(fault)).lower()
        by_id("own-watch").hidden = True
        by_id("own-ready").hidden = self._deal is None
        if self._deal:
            game = CATALOG.get(f"{face_down(self._game).name}-open", self._game)
            dealt = Session(self._deal._replace(game=game))
            show_layout(by_id("own-layout"), dealt)
            show_cards(by_id("own-stock"), layout_for(game).coming(dealt.position))
