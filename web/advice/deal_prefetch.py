"""Random deals. A winnable one takes a search, so the next is always kept ready."""

import random
from functools import partial

from game.catalog import FAMILIES
from game.deal import numbered
from game.dealer import LAST_RANDOM_NUMBER
from game.rules import AnyGame
from web.play.notices import Message, Notices
from web.play.table_state import AwaitingDeal, TableState
from web.saves.ready_deals import ReadyDeals
from web.saves.settings import Settings
from web.worker.questions import WhichWinnableDeal

from .worker_client import Topic, WorkerClient


class DealPrefetch:
    def __init__(
        self,
        state: TableState,
        settings: Settings,
        ready: ReadyDeals,
        notices: Notices,
        worker: WorkerClient,
    ) -> None:
        self._state, self._notices, self._worker = state, notices, worker
        self._settings, self._ready = settings, ready
        self._awaited = Topic(worker)
        self._ahead: dict[str, Topic] = {}
        state.switched.connect(lambda _: self._awaited.cancel())

    def deal(self, game: AnyGame, *, give_up: bool) -> None:
        runner, level = self._state.runner, self._settings["level"]
        if self._settings["deals"] == "any":
            runner.deal(numbered(game, random.randint(1, LAST_RANDOM_NUMBER)), give_up=give_up)
            return

        def found(number: int) -> None:
            runner.deal(numbered(game, number), _level(level) or "winnable", give_up=give_up)
            self.prepare(game, level)

        if number := self._ready.take(name := _name(game, level)):
            found(number)
            return
        if ahead := self._ahead.get(name):
            ahead.cancel()
        self._state.show(AwaitingDeal())
        self._awaited.ask(WhichWinnableDeal.of(game, _level(level)), found, self._failed)

    def stock_up(self) -> None:
        settings = self._settings
        if settings["deals"] == "winnable":
            for game in (self._state.runner.session.game, *map(settings.usual_rules, FAMILIES)):
                self.prepare(game, settings["level"])

    def prepare(self, game: AnyGame, level: str) -> None:
        name = _name(game, level)
        topic = self._ahead.setdefault(name, Topic(self._worker, can_wait=True))
        if not (self._ready.has(name) or topic.is_open):
            topic.ask(WhichWinnableDeal.of(game, _level(level)), partial(self._ready.keep, name))

    def _failed(self, failure: Message) -> None:
        self._state.close()
        self._notices.show(failure)


def _level(setting: str) -> str:
    return "" if setting == "any" else setting


def _name(game: AnyGame, level: str) -> str:
    return f"{game.name} {_level(level)}".strip()
