"""Random deals. A winnable one takes a search, so the next is always kept ready."""

import json
import random
from functools import partial
from typing import TYPE_CHECKING

from game.catalog import CATALOG, FAMILIES
from game.deal import numbered
from game.dealer import LAST_RANDOM_NUMBER
from game.rules import AnyGame
from web.notice import Message

if TYPE_CHECKING:
    from web.app import App

_KEY = "ready"
_WANTED = "deal"


class Supply:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._ready: dict[str, int] = {}
        app.referee.changed.connect(lambda _: app.worker.cancel(_WANTED))

    def next_deal(self) -> None:
        self.deal(self._app.referee.session.game, give_up=True)

    def deal(self, game: AnyGame, *, give_up: bool) -> None:
        app, level = self._app, self._level()
        if app.settings["deals"] == "any":
            self._put_on_table(game, random.randint(1, LAST_RANDOM_NUMBER), give_up=give_up)
            return

        def found(number: int) -> None:
            self._put_on_table(game, number, level or "winnable", give_up=give_up)
            self.prepare(game, level)

        if number := self._take(_name(game, level)):
            found(number)
        else:
            app.worker.cancel(_name(game, level))
            app.notice.show(Message("Finding a winnable deal…", "The solver has to win it first."))
            app.worker.ask(_WANTED, "winnable-deal", {"rules": game.name, "level": level}, found)

    def stock_up(self) -> None:
        settings = self._app.settings
        if settings["deals"] == "winnable":
            usual = (CATALOG[settings[f"rules-{family}"]] for family in FAMILIES)
            for game in (self._app.referee.session.game, *usual):
                self.prepare(game, self._level())

    def prepare(self, game: AnyGame, level: str) -> None:
        name, worker = _name(game, level), self._app.worker
        if name not in self._load() and not worker.is_asking(name):
            arguments: dict[str, object] = {"rules": game.name, "level": level}
            keep = partial(self._keep, name)
            worker.ask(name, "winnable-deal", arguments, keep, is_quiet=True, can_wait=True)

    def _level(self) -> str:
        return self._app.settings["level"].replace("any", "")

    def _put_on_table(self, game: AnyGame, number: int, proof: str = "", *, give_up: bool) -> None:
        if give_up:
            self._app.referee.give_up()
        self._app.referee.deal(numbered(game, number), proof)

    def _load(self) -> dict[str, int]:
        """From storage where there is any, since another tab may have used a deal up."""
        try:
            stored = json.loads(self._app.shelf.store.text(_KEY) or "").items()
        except (ValueError, AttributeError):
            return self._ready
        is_valid = range(1, LAST_RANDOM_NUMBER + 1).__contains__
        self._ready = {name: n for name, n in stored if type(n) is int and is_valid(n)}
        return self._ready

    def _take(self, name: str) -> int | None:
        number = self._load().pop(name, None)
        self._store()
        return number

    def _keep(self, name: str, number: int) -> None:
        self._load()[name] = number
        self._store()

    def _store(self) -> None:
        self._app.shelf.store.write_disposable(_KEY, json.dumps(self._ready))


def _name(game: AnyGame, level: str) -> str:
    return f"{game.name} {level}".strip()
