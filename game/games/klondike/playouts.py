"""Compares two plans by playing each a few cards on, over the same guesses at the unseen cards.

The network's error on one position can be larger than the gap between two plans. A few cards later
the two games have either met again, or differ in something that the network can see.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from ...cards import UNSEEN, Card
from ...jobs import Job
from ...judge import Look, guessed_orders, look_of
from ...moves import Moves
from ...view import View
from .hint.choice import chance_for, effort_for, ends_from, network_for
from .hint.features import planes
from .hint.network import evaluate
from .hint.search import LOST, SURE, Effort
from .hint.state import Given, SeenState, normalised, pack, turned_up
from .packed.cardsets import BIT
from .rules import Klondike, KlondikePosition


class Playout(NamedTuple):
    guesses: int
    cards: int
    """How many unseen cards each game goes on for. A free look at the stock does not count."""
    effort: Effort


def _trial_for(game: Klondike) -> Playout:
    step_cost = effort_for(game).step_cost
    if game.stock_is_free:
        return Playout(60, 4, Effort(16, 150, step_cost, 0))
    if game.passes is None:
        return Playout(12, 4, Effort(40, 400, step_cost, 0))
    return Playout(36, 6 + 2 * game.draw, Effort(10, 100, step_cost, 0))


_GUESSES_IN_A_ROUND = 12
_LEAST_GAP = 0.03
"""After each round it stops, unless the gap could well be this large."""
_PLAIN_GAP = 0.06
"""A gap that could well be smaller gets up to twice the guesses, as a note may hang on it."""


def compare(game: Klondike, view: View[KlondikePosition], better: Moves, worse: Moves) -> Job[Look]:
    trial, ours, gaps = _trial_for(game), list[float](), list[float]()
    for order in guessed_orders(view.unseen):
        guess = _Guess(game, trial, view, _dealing(game, view.position, iter(order)))
        ours.append((yield from guess.chance_after(better)))
        gaps.append(ours[-1] - (yield from guess.chance_after(worse)))
        if (count := len(gaps)) % _GUESSES_IN_A_ROUND == 0:
            look = look_of(ours, gaps)
            gap, error = look.better - look.worse, look.error
            is_close = game.stock_is_free and gap - error < _PLAIN_GAP and gap > _LEAST_GAP
            if count >= trial.guesses * (1 + is_close) or gap + error < _LEAST_GAP:
                return look
    raise AssertionError("There is no end to the guesses.")


def _dealing(game: Klondike, position: KlondikePosition, cards: Iterator[Card]) -> KlondikePosition:
    return game.relabel(position, lambda card: next(cards) if card == UNSEEN else card)


class _Guess:
    """One way in which the unseen cards could lie. The search never sees them before they show."""

    def __init__(
        self,
        game: Klondike,
        trial: Playout,
        view: View[KlondikePosition],
        position: KlondikePosition,
    ) -> None:
        self._game, self._effort, self._position = game, trial.effort, position
        # With unlimited passes, the hint looks through the stock first.
        self._undrawn = 0 if game.passes is None else view.position.stock.count(UNSEEN)
        self._horizon = max(position.face_down + self._undrawn - trial.cards, game.draw)
        piles = ([BIT[card] for card in (*down, *up[:1])] for down, up in position.columns)
        self._under = {card: below for pile in piles for below, card in pairwise(pile)}
        self._outcomes: dict[SeenState, float] = {}

    def chance_after(self, plan: Moves) -> Job[float]:
        position = self._game.replay(self._position, plan)
        undrawn = min(self._undrawn, len(position.stock))
        stock = position.stock[: len(position.stock) - undrawn] + (UNSEEN,) * undrawn
        given, state = pack(self._game, position._replace(stock=stock))
        network, path = network_for(self._game), []
        while (chance := self._outcomes.get(state)) is None:
            path.append(state)
            tree = yield from ends_from(network, given, state, self._effort)
            if not tree.ends:
                score = evaluate(network, planes(given, state)) if tree.frontier else LOST
                chance = chance_for(score)
                break
            end = tree.nodes[tree.ends[0][1]]
            if end.score > SURE or given.unseen.bit_count() <= self._horizon:
                chance = chance_for(end.score)
                break
            given, state = self._shown(given, end.state)
        self._outcomes.update(dict.fromkeys(path, chance))
        return chance

    def _shown(self, given: Given, end: SeenState) -> tuple[Given, SeenState]:
        if end.undrawn == given.undrawn:
            return turned_up(given, end, self._under[given.covering & ~end.bases])
        undrawn = self._position.stock[-given.undrawn :]
        cards = tuple(BIT[card] for card in undrawn[: given.undrawn - end.undrawn])
        order, unseen = given.order + cards, given.unseen & ~sum(cards)
        given = given._replace(order=order, undrawn=end.undrawn, unseen=unseen)
        return given, normalised(given, end._replace(talon=end.talon | sum(cards)))
