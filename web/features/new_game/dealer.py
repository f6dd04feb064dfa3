"""Random deals. A winnable one takes a search, so the next are kept ready.

Where none is ready yet, a spare deal stands in. Only a player who has had all of those waits.
"""

import random

from game.catalog import FAMILIES
from game.deal import Dealt, numbered
from game.dealer import LAST_RANDOM_NUMBER, spare_numbers
from game.rules import AnyGame
from web.page import Page
from web.play.notices import Message
from web.play.table_state import AwaitingDeal
from web.worker.questions import WhichWinnableDeal
from web.worker_client import Topic

from .ready_deals import ReadyDeals

_AHEAD_FOR_THE_GAME_IN_PLAY = 3
"""So that dealing a few times in a row does not use up the spares."""


class Dealer:
    def __init__(self, page: Page) -> None:
        self._state, self._notices, self._worker = page.state, page.notices, page.worker
        self._saved, self._ready = page.saved, ReadyDeals(page.saved.store)
        self._awaited = Topic(page.worker)
        self._ahead: dict[str, Topic] = {}
        page.state.switched.connect(lambda _: self._awaited.cancel())

    def deal(self, game: AnyGame, *, give_up: bool) -> None:
        runner, level = self._state.runner, self._level
        if self._saved.settings["deals"] == "any":
            runner.deal(numbered(game, random.randint(1, LAST_RANDOM_NUMBER)), give_up=give_up)
            return

        def found(number: int) -> None:
            runner.deal(numbered(game, number), level or Dealt.WINNABLE, give_up=give_up)
            self._prepare(game, level, _AHEAD_FOR_THE_GAME_IN_PLAY)

        if number := self._ready.take(name := _name(game, level)) or self._spare(game, level):
            found(number)
            return
        if ahead := self._ahead.get(name):
            ahead.cancel()
        self._state.show(AwaitingDeal())
        self._awaited.ask(WhichWinnableDeal(game, level), found, self._failed)

    def stock_up(self) -> None:
        settings = self._saved.settings
        if settings["deals"] == "winnable":
            for game in (self._state.runner.session.game, *map(settings.usual_rules, FAMILIES)):
                self._prepare(game, self._level, 1)

    @property
    def _level(self) -> Dealt | None:
        level = self._saved.settings["level"]
        return None if level == "any" else Dealt(level)

    def _spare(self, game: AnyGame, level: Dealt | None) -> int | None:
        spares = spare_numbers(game, level)
        return self._ready.take_spare(spares, lambda n: self._saved.has_met(numbered(game, n)))

    def _prepare(self, game: AnyGame, level: Dealt | None, wanted: int) -> None:
        def found(number: int) -> None:
            self._ready.keep(name, number)
            self._prepare(game, level, wanted)

        name = _name(game, level)
        topic = self._ahead.setdefault(name, Topic(self._worker, can_wait=True))
        if self._ready.count(name) < wanted and not topic.is_waiting:
            topic.ask(WhichWinnableDeal(game, level), found)

    def _failed(self, failure: Message) -> None:
        self._state.close()
        self._notices.show(failure)


def _name(game: AnyGame, level: Dealt | None) -> str:
    return f"{game.name} {level}" if level else game.name
