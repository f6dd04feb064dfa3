"""Plays games, and adds up the gradient of two errors.

TD(λ) along the line played teaches how likely a win is. It says little about the small gaps
between plans, which decide the move. So the best few plans of a position are also averaged over
every next card, and the gaps between their estimates are drawn towards the gaps found.
"""

from typing import NamedTuple

import numpy as np

from game.tripeaks.hint.runs import RANKS, UNKNOWN
from game.tripeaks.position import PLACES, ROWS, STOCK_SIZE

from .compiled_runs import (
    BOARD,
    GLIMPSES,
    PLAN,
    RUN_COLUMNS,
    TOP,
    RunTable,
    appraise,
    chance_of,
    describe,
    unknown_places,
)
from .compiling import Floats, Ints, compiled
from .model import SAMPLE_SIZE, FloatWeights, Layers, backward

_TRACE = 0.8
_EXPLORATION = 0.02
_RIVALS = 3
_GAP_WEIGHT = 20
"""A gap is measured with far less noise than a TD error, and counts for more."""

_WASTE = len(PLACES)
_FIRST_FACE_UP = ROWS[-1].start
_MOST_DECISIONS = len(PLACES) + STOCK_SIZE + 1


class Learner(NamedTuple):
    """The network, its gradient, and room for what one game has to teach."""

    weights: FloatWeights
    layers: Layers
    gradient: FloatWeights
    samples: Ints
    next_chances: Floats
    rivals: Ints
    plans: Ints
    errors: Floats


def new_learner(weights: FloatWeights, layers: Layers, gradient: FloatWeights) -> Learner:
    return Learner(
        weights,
        layers,
        gradient,
        samples=np.zeros((_MOST_DECISIONS, SAMPLE_SIZE), np.int64),
        next_chances=np.zeros(_MOST_DECISIONS, np.float32),
        rivals=np.zeros((_RIVALS, len(RUN_COLUMNS)), np.int64),
        plans=np.zeros((_RIVALS, len(RUN_COLUMNS)), np.int64),
        errors=np.zeros(_RIVALS, np.float32),
    )


@compiled
def seed(number: int) -> None:
    np.random.seed(number)


@compiled
def learn(learner: Learner, table: RunTable, decks: Ints, greed: float, comparing: float) -> int:
    """Plays each deck of ranks, and returns the count of wins.

    `greed` is the share of moves that just take the longest run, as an untrained network never
    wins. `comparing` is the share of positions in which plans are compared.
    """
    weights, layers = learner.weights, learner.layers
    wins = 0
    for deck in decks:
        decisions, won = _play(learner, table, deck, greed, comparing)
        wins += won
        error = 0.0
        for at in range(decisions - 1, -1, -1):
            chance = chance_of(weights, layers, learner.samples[at], table.wraps)
            error = chance - learner.next_chances[at] + _TRACE * error
            backward(weights, learner.samples[at], table.wraps, layers, error, learner.gradient)
    return wins


@compiled
def _play(
    learner: Learner, table: RunTable, deck: Ints, greed: float, comparing: float
) -> tuple[int, bool]:
    for rank in range(RANKS):
        table.unseen[rank] = 4
    for place in range(_WASTE):
        table.known[place] = UNKNOWN
        if place >= _FIRST_FACE_UP:
            _turn_up(table, place, deck[place])
    board, top, stock, decisions = 0, deck[_WASTE], STOCK_SIZE, 0
    table.unseen[top] -= 1
    while True:
        best, count = appraise(learner.weights, learner.layers, table, board, top, stock)
        chance = table.chances[best]
        if decisions:
            learner.next_chances[decisions - 1] = chance
        if chance == 0 or chance == 1:
            return decisions, chance == 1
        run = table.runs[_choose(table, best, count, greed)]
        describe(table, run, stock, learner.samples[decisions])
        decisions += 1
        board, top = table.runs[run[PLAN], BOARD], table.runs[run[PLAN], TOP]
        if np.random.random() < comparing:
            _compare_plans(learner, table, count, stock)
        places = unknown_places(table, board)
        for place in places:
            if place >= 0:
                _turn_up(table, place, deck[place])
        if places[0] < 0:
            top = deck[len(deck) - stock]
            table.unseen[top] -= 1
            stock -= 1


@compiled
def _turn_up(table: RunTable, place: int, rank: int) -> None:
    table.known[place] = rank
    table.unseen[rank] -= 1


@compiled
def _turn_down(table: RunTable, place: int) -> None:
    table.unseen[table.known[place]] += 1
    table.known[place] = UNKNOWN


@compiled
def _choose(table: RunTable, best: int, count: int, greed: float) -> int:
    runs, chances = table.runs, table.chances
    chosen = best
    if np.random.random() < greed:
        chosen = count - 1
    elif np.random.random() < _EXPLORATION:
        chosen = np.random.randint(count)
        for at in range(count):
            if runs[at, PLAN] == runs[chosen, PLAN] and chances[at] > chances[chosen]:
                chosen = at
    return chosen if chances[chosen] else best


@compiled
def _compare_plans(learner: Learner, table: RunTable, count: int, stock: int) -> None:
    weights, layers, errors = learner.weights, learner.layers, learner.errors
    picked = _pick_rivals(learner, table, count)
    if picked < 2:
        return
    for at in range(picked):
        plan = learner.plans[at]
        errors[at] -= _looking_ahead(weights, layers, table, plan[BOARD], plan[TOP], stock)
    shared = errors[:picked].sum() / picked
    for at in range(picked):
        describe(table, learner.rivals[at], stock, table.sample)
        chance_of(weights, layers, table.sample, table.wraps)
        error = _GAP_WEIGHT * (errors[at] - shared)
        backward(weights, table.sample, table.wraps, layers, error, learner.gradient)


@compiled
def _pick_rivals(learner: Learner, table: RunTable, count: int) -> int:
    """Copies out the best run of each of the best plans, and starts its error at its estimate."""
    runs, chances = table.runs, table.chances
    for picked in range(_RIVALS):
        best = -1
        for at in range(count):
            plan = runs[runs[at, PLAN]]
            is_new = chances[at] > 0
            for other in learner.plans[:picked]:
                if other[BOARD] == plan[BOARD] and (other[TOP] == plan[TOP] or not plan[GLIMPSES]):
                    is_new = False
            if is_new and (best < 0 or chances[at] > chances[best]):
                best = at
        if best < 0:
            return picked
        for column in range(runs.shape[1]):
            learner.rivals[picked, column] = runs[best, column]
            learner.plans[picked, column] = runs[runs[best, PLAN], column]
        learner.errors[picked] = chances[best]
    return _RIVALS


@compiled
def _looking_ahead(
    weights: FloatWeights, layers: Layers, table: RunTable, board: int, top: int, stock: int
) -> float:
    """The mean over every next card. Of two cards turned up at once, the second is sampled."""
    first, second = unknown_places(table, board)
    total = 0.0
    for rank in range(RANKS):
        copies = table.unseen[rank]
        if not copies:
            continue
        if first < 0:
            table.unseen[rank] -= 1
            best, _ = appraise(weights, layers, table, board, rank, stock - 1)
            table.unseen[rank] += 1
        else:
            _turn_up(table, first, rank)
            if second >= 0:
                _turn_up(table, second, _random_rank(table.unseen))
            best, _ = appraise(weights, layers, table, board, top, stock)
            if second >= 0:
                _turn_down(table, second)
            _turn_down(table, first)
        total += copies * table.chances[best]
    return float(total / table.unseen.sum())


@compiled
def _random_rank(unseen: Ints) -> int:
    skipped = np.random.randint(unseen.sum())
    rank = 0
    while skipped >= unseen[rank]:
        skipped -= unseen[rank]
        rank += 1
    return rank
