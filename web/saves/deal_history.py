"""What belongs to a deal, whichever game, tab or link it is met in: what was shown, what was won.

A win belongs to the cards under one rule set, and is read from the log. What was shown belongs to
the cards under all of a family's rule sets, since a line for one often wins the others. It is a
*mark*: a key with nothing in it, so that tabs can never write over each other's.
"""

import re
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from game.catalog import CATALOG
from game.deal import Deal, numbered
from game.results.result import LOST, SHOWN, Result, deal_key, fingerprint
from game.rules import AnyGame

from .envelope import pack
from .game_record import GameRecord
from .logs import ResultsLog
from .safe_store import SafeStore

KIND = "shown"
MARK_TEXT = pack({})
MARK_NAME = re.compile(r"(line|hint)\.[-a-z0-9]{1,60}\.x[0-9a-f]{8}")

_WINS_COMPARED = 2_000
"""Typed-in cards are looked for among so many of the latest wins, each of which needs a shuffle."""


class Shown(StrEnum):
    LINE = "line"
    HINT = "hint"


class DealHistory(NamedTuple):
    result: Result | None = None
    """Its win, or else the game that solved it. With one, all further play is practice."""
    line_shown: bool = False
    helped: bool = False
    lost_games: frozenset[str] = frozenset()
    """Their ids. To start again after one of them is a Restart."""


def mark_key(shown: Shown, deal: Deal) -> str:
    return f"{KIND}.{shown}.{deal.game.family}.{fingerprint(deal)}"


def marks_of(record: GameRecord) -> list[str]:
    """The marks that a game implies. Version 1 kept them nowhere else."""
    if record.is_companion:
        return []
    implied = {Shown.LINE: record.peeked, Shown.HINT: record.hints and not record.begun}
    return [mark_key(shown, record.to_deal()) for shown, is_so in implied.items() if is_so]


class DealHistories:
    def __init__(self, store: SafeStore, log: ResultsLog) -> None:
        self._store, self._log = store, log

    def of(self, deal: Deal) -> DealHistory:
        if deal.companion:
            return DealHistory()
        results = self.results_of(deal)
        cleared = [result for result in results if result.ending != LOST]
        return DealHistory(
            result=min(cleared, key=lambda result: (not result.won, result.ended), default=None),
            line_shown=self._has(Shown.LINE, deal) or any(r.ending == SHOWN for r in results),
            helped=self._has(Shown.HINT, deal)
            or any(result.helped for result in results)
            or self._was_played_open(deal),
            lost_games=frozenset(result.id for result in results if result.ending == LOST),
        )

    def line_would_cost_a_win(self, deal: Deal) -> bool:
        history = self.of(deal)
        return not (deal.companion or history.result or history.line_shown)

    def mark(self, shown: Shown, deal: Deal) -> None:
        if not (deal.companion or self._has(shown, deal)):
            self._store.write(mark_key(shown, deal), MARK_TEXT)

    def marks(self) -> list[str]:
        names = (key.removeprefix(f"{KIND}.") for key in self._store.keys(KIND))
        return [name for name in names if MARK_NAME.fullmatch(name)]

    def _has(self, shown: Shown, deal: Deal) -> bool:
        return self._store.text(mark_key(shown, deal)) is not None

    def _was_played_open(self, deal: Deal) -> bool:
        """Then the player has seen where every card lies."""
        twin = CATALOG.get(f"{deal.game.name}-open")
        return bool(twin and self.results_of(deal._replace(game=twin)))

    def results_of(self, deal: Deal) -> list[Result]:
        rules, keys = deal.game.name, {deal_key(deal), fingerprint(deal)}
        if deal.number is None:
            keys |= self._numbers_cleared_with(deal)
        found = self._log.near(*(f",{rules},{key}," for key in keys))
        return [result for result in found if result.rules == rules and result.deal in keys]

    def _numbers_cleared_with(self, typed: Deal) -> set[str]:
        game, wanted = typed.game, fingerprint(typed)
        cleared = [
            int(result.deal)
            for result in self._log.results()
            if result.rules == game.name and result.ending != LOST and result.deal.isdigit()
        ]
        return {str(n) for n in cleared[-_WINS_COMPARED:] if n and _fingerprint(game, n) == wanted}


@lru_cache(_WINS_COMPARED)
def _fingerprint(game: AnyGame, number: int) -> str:
    return fingerprint(numbered(game, number))
