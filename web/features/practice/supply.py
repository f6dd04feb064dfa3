"""Has the worker make puzzles ahead of need, and hands them out."""

from collections.abc import Callable
from typing import NamedTuple

from game.catalog import family_of
from game.coach.report import Puzzle
from game.deal import Dealt
from game.phrase import say
from game.rules import AnyGame
from web.browser.dom import release
from web.browser.events import Timer
from web.page import Page
from web.play.notices import Message
from web.saves.ready_puzzles import ReadyPuzzles
from web.worker.questions import WhichPuzzle
from web.worker_client import OnFailure, Topic

_PATIENCE_MILLISECONDS = 2_000
"""For a puzzle at the player's level, from when the first is ready. Then the nearest will do."""
_NONE_FOUND = Message(say("No puzzle was found"), say("Please try again."), is_failure=True)


class _Order(NamedTuple):
    level: Dealt
    on_puzzle: Callable[[Puzzle], object]
    on_failure: OnFailure


class PuzzleSupply:
    def __init__(self, page: Page) -> None:
        self._ready = ReadyPuzzles(page.saved.store, release())
        self._ahead, self._at_once = Topic(page.worker, can_wait=True), Topic(page.worker)
        self._patience = Timer(self._lose_patience)
        self._order: _Order | None = None
        self._is_patient = True
        self.game: AnyGame

    def start(self, game: AnyGame) -> None:
        """Makes puzzles for these rules, until there are enough or it is stopped."""
        self.stop()
        self._turn_to(game.dealt_face_down())
        self._stock_up()

    def _turn_to(self, game: AnyGame) -> None:
        self.game, self._is_patient = game, True
        if self._ready.levels(game.name):
            self._patience.start(_PATIENCE_MILLISECONDS)

    def stop(self) -> None:
        self._order = None
        self._patience.cancel()
        self._ahead.cancel()
        self._at_once.cancel()

    def order(self, level: Dealt, then: Callable[[Puzzle], object], failed: OnFailure) -> None:
        self._order = _Order(level, then, failed)
        self._serve()

    def _lose_patience(self) -> None:
        self._is_patient = False
        if self._order:
            self._serve()

    def _serve(self) -> None:
        order, rules, puzzle = self._order, self.game.name, None
        if order and (not self._is_patient or order.level in self._ready.levels(rules)):
            puzzle = self._ready.take(rules, order.level)
        if puzzle:
            self._order = None
        self._stock_up()
        if order and puzzle:
            order.on_puzzle(puzzle)

    def _stock_up(self) -> None:
        """It goes before the worker's other jobs only while the player waits."""
        topic, other = (self._at_once, self._ahead) if self._order else (self._ahead, self._at_once)
        other.cancel()
        if not topic.is_waiting and (levels := self._ready.lacking(self.game.name)):
            topic.ask(WhichPuzzle(self.game, levels), self._made, self._failed)

    def _made(self, puzzle: Puzzle | None) -> None:
        if puzzle:
            if not self._ready.levels(self.game.name):
                self._patience.start(_PATIENCE_MILLISECONDS)
            self._ready.keep(puzzle)
        elif self._ready.levels(self.game.name):
            return  # Only some level is rare, and the others will do.
        elif (easier := _plainer_rules(self.game)) is not self.game:
            self._turn_to(easier)
        else:
            self._failed(_NONE_FOUND)
            return
        self._serve()

    def _failed(self, failure: Message) -> None:
        if (order := self._order) and not self._ready.levels(self.game.name):
            self._order = None
            order.on_failure(failure)


def _plainer_rules(game: AnyGame) -> AnyGame:
    """The same without its last option, for rules so hard that a win is seldom at stake."""
    family, name = family_of(game), game.name.rpartition("-")[0]
    return next((one for one in family.rule_sets if one.name == name), family.default)
