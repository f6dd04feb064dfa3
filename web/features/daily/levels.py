"""Each daily's level, which the worker finds by playing it. Every device comes to the same."""

import json
from collections.abc import Iterable
from functools import partial

from game.deal import Deal, Dealt
from game.session import Session
from game.text.links import encode_deal
from web.browser.dom import ElementState, release
from web.names import DEALT_NAMES
from web.page import Page
from web.play.game_in_hand import Stake
from web.signal import Signal
from web.worker.questions import WhichLevel
from web.worker_client import Topic

_KEY = "levels"
_KEPT = 100


class DailyLevels:
    def __init__(self, page: Page) -> None:
        self._state, self._store, self._writer = page.state, page.saved.store, page.writer
        self._topic = Topic(page.worker, can_wait=True)
        self._known = self._read()
        self._wanted: list[Deal] = []
        self._on_table: Deal | None = None
        self.found: Signal[None] = Signal()
        page.state.changed.connect(lambda _: self._follow_the_table())
        self._follow_the_table()

    def of(self, deal: Deal) -> Dealt | None:
        level = Dealt.from_stored(self._known.get(encode_deal(deal), ""))
        return level if level.is_by_level else None

    def look_for(self, deals: Iterable[Deal]) -> None:
        """In place of those that were wanted before. The daily on the table comes first."""
        self._wanted = list(deals)
        if not self._topic.is_waiting:
            self._ask()

    def _ask(self) -> None:
        deals = filter(None, (self._on_table, *self._wanted))
        if deal := next((one for one in deals if not self.of(one)), None):
            self._topic.ask(WhichLevel(Session(deal)), partial(self._keep, deal))

    def _keep(self, deal: Deal, level: Dealt) -> None:
        self._known = dict([*self._known.items(), (encode_deal(deal), level.stored)][-_KEPT:])
        self._store.write_disposable(_KEY, json.dumps({release(): self._known}))
        self._name_it()
        self.found.send(None)
        self._ask()

    def _read(self) -> dict[str, str]:
        """Only this release's, since another may have another hint."""
        try:
            return dict(json.loads(self._store.text(_KEY) or "")[release()])
        except (ValueError, LookupError, TypeError):
            return {}

    def _follow_the_table(self) -> None:
        deal = self._state.session.deal
        daily = deal if deal.date else None
        if daily != self._on_table:
            self._on_table = daily
            self._topic.cancel()
            self._ask()
        self._name_it()

    def _name_it(self) -> None:
        """Not for a daily that is played again, whose header has no room for it."""
        is_again = self._state.runner.in_hand.stake is Stake.PRACTICE
        level = self.of(self._on_table) if self._on_table and not is_again else None
        self._writer.put("game-level", ElementState(text=str(DEALT_NAMES[level]) if level else ""))
