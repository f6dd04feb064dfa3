"""Games that the compiled hint plays on random shuffles, and the lessons that they leave.

No deal numbers are used, so any numbered deal is new to the weights.
"""

from typing import NamedTuple

import numpy as np

from game.klondike.hint.cardsets import EVERY_CARD, KINGS
from game.klondike.hint.search import NO_NODE, WON, Effort
from game.klondike.hint.table import COLUMN_COUNT, UNLIMITED, Scene, Table
from game.klondike.position import STOCK_SIZE

from .compiled import FloatNetwork, Floats, Integers, as_tuple, compiled, evaluate, jitted

best_end, chance_of, planes = compiled.best_end, compiled.chance_of, compiled.planes
normalised, turned_up = compiled.normalised, compiled.turned_up

TRACE = 0.5
"""The λ of TD(λ): how far a target rests on what happened, and not on the next score."""
FIRST_LOOK_KEPT = 0.25
"""The first look through a stock without a limit offers many lessons, all much alike."""
STEP_BACK = 0.7
"""The chance of each step back along a plan, to the table that is learned from beside its end."""
FORK_FACTOR, LAST_FORK = 2.5, 0.4
"""With limited passes few games get far, so one forks whenever its chance has grown so much."""


class Lessons(NamedTuple):
    """A ring of the latest tables, each with the chance that it should have been given."""

    planes: Integers
    targets: Floats
    written: Integers
    """One number: how many there have been."""


class Game(NamedTuple):
    deck: Integers
    """The seven first face-up cards, the face-down ones from the last turned, and the stock."""
    scene: Scene
    table: Table
    forks_at: float
    """The chance at which it next forks; 0 until its first one is known."""


class Decision(NamedTuple):
    scene: Scene
    before: Table
    """The table at the start of the plan, or one on the way."""
    end: Table
    chance: float
    """That of the best end."""
    strayed: bool
    luck: float
    """How much better than average the card was that then showed."""


@jitted
def _dealt(draw: int, turnovers: int) -> Game:
    deck = 1 << np.random.permutation(52)
    by_depth = deck[:COLUMN_COUNT].copy()
    up, by_depth[0] = by_depth.sum(), 0
    order = as_tuple(np.zeros(STOCK_SIZE, np.int64), STOCK_SIZE)
    depths, covering = as_tuple(by_depth, COLUMN_COUNT), by_depth.sum()
    face_down = len(deck) - STOCK_SIZE - COLUMN_COUNT
    scene = Scene(draw, order, depths, covering, face_down, STOCK_SIZE, EVERY_CARD & ~up)
    table = Table(up, covering | up & ~KINGS, 0, 0, 0, turnovers, STOCK_SIZE)
    return Game(deck, scene, table, np.inf if turnovers == UNLIMITED else 0.0)


@jitted
def _shown(deck: Integers, scene: Scene, end: Table) -> tuple[Scene, Table]:
    """Which card lies where makes no difference to a fair shuffle, so each is the deck's next."""
    if end.undrawn == scene.undrawn:
        card = deck[COLUMN_COUNT + scene.face_down - 1]
        shown: tuple[Scene, Table] = turned_up(scene, end, card)
        return shown
    drawn = deck[-STOCK_SIZE:].copy()
    drawn[STOCK_SIZE - end.undrawn :] = 0
    order, new = as_tuple(drawn, STOCK_SIZE), drawn.sum() & scene.unseen
    draw, _, depths, covering, face_down, _, unseen = scene
    scene = Scene(draw, order, depths, covering, face_down, end.undrawn, unseen & ~new)
    up, bases, home, pile, waste, turnovers, undrawn = end
    return scene, normalised(scene, Table(up, bases, home, pile | new, waste, turnovers, undrawn))


@jitted
def _reshuffled(deck: Integers, unseen: int) -> Integers:
    places, other = np.flatnonzero(deck & unseen), deck.copy()
    other[places] = np.random.permutation(deck[places])
    return other


@jitted
def _luck(network: FloatNetwork, deck: Integers, scene: Scene, end: Table) -> float:
    """It averages 0, so taking it off a target removes most of the noise and adds no bias."""
    if end.undrawn != scene.undrawn:
        return 0.0
    luck, unseen = 0.0, deck[(deck & scene.unseen) != 0]
    for card in unseen:
        next_scene, table = turned_up(scene, end, card)
        is_the_one = card == deck[COLUMN_COUNT + scene.face_down - 1]
        luck += chance_of(evaluate(network, planes(next_scene, table))) * (
            is_the_one - 1 / len(unseen)
        )
    return luck


@jitted
def _note(lessons: Lessons, scene: Scene, table: Table, target: float) -> None:
    slot = lessons.written[0] % len(lessons.targets)
    lessons.written[0] += 1
    lessons.targets[slot] = target
    for plane, cards in enumerate(planes(scene, table)):
        lessons.planes[slot, plane] = cards


@jitted
def _learn_from(lessons: Lessons, decisions: list[Decision], target: float) -> None:
    for scene, before, end, chance, strayed, luck in decisions[::-1]:
        target -= luck
        is_first_look = end.turnovers == UNLIMITED and end.undrawn > 0
        kept = not is_first_look or np.random.random() < FIRST_LOOK_KEPT
        if kept:
            _note(lessons, scene, end, target)
        target = chance if strayed else TRACE * target + (1 - TRACE) * chance
        if kept:
            _note(lessons, scene, before, target)


@jitted
def _play_out(
    network: FloatNetwork, games: list[Game], effort: Effort, straying: float, lessons: Lessons
) -> bool:
    """Plays the last of the games, and leaves its forks in its place."""
    deck, scene, table, forks_at = games.pop()
    network.planes[:], network.lanes[:] = 0, 0  # rounding errors must not pile up
    decisions = []
    while True:
        tree, best = best_end(network, scene, table, effort)
        if best == NO_NODE or tree.nodes[best].score == WON:
            break
        chance = chance_of(tree.nodes[best].score)
        forks_at = forks_at or FORK_FACTOR * chance
        if straying and forks_at < min(chance, LAST_FORK):
            forks_at *= FORK_FACTOR
            games.append(Game(_reshuffled(deck, scene.unseen), scene, table, forks_at))
        strays = np.random.random() < straying
        end = tree.nodes[tree.ends[np.random.randint(len(tree.ends))][1] if strays else best]
        before = end.parent
        while before and (strays or np.random.random() < STEP_BACK):
            before = tree.nodes[before].parent
        luck = _luck(network, deck, scene, end.table) if straying else 0.0
        decisions.append(Decision(scene, tree.nodes[before].table, end.table, chance, strays, luck))
        scene, table = _shown(deck, scene, end.table)
    won: bool = best != NO_NODE
    result = 1.0 if won else 0.0
    _note(lessons, scene, table, result)
    _learn_from(lessons, decisions, result)
    return won


@jitted
def play(
    network: FloatNetwork,
    stock_rules: tuple[int, int],
    effort: Effort,
    straying: float,
    lessons: Lessons,
    seeds: Integers,
) -> int:
    """One game for each seed, with a random plan now and then. Returns how many were won."""
    wins = 0
    for seed in seeds:
        np.random.seed(seed)
        games = [_dealt(*stock_rules)]
        wins += _play_out(network, games, effort, straying, lessons)
        while games:
            _play_out(network, games, effort, straying, lessons)
    return wins
