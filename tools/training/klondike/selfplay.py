"""Games that the compiled hint plays on random shuffles, and the lessons that they leave.

No deal numbers are used, so any numbered deal is new to the weights.
"""

from typing import NamedTuple

import numpy as np

from game.klondike.hint.cardsets import EVERY_CARD, KINGS
from game.klondike.hint.search import NO_NODE, WON, Effort
from game.klondike.hint.table import COLUMN_COUNT, UNLIMITED, Scene, Table
from game.klondike.position import STOCK_SIZE

from .compiled import FloatNetwork, Floats, Integers, as_tuple, best_end, compiled, evaluate, jitted

chance_of, planes = compiled.chance_of, compiled.planes
normalised, turned_up = compiled.normalised, compiled.turned_up
is_first_look = compiled.is_first_look

STRAYING = 0.01
"""The share of plans chosen at random, so that the network knows bad positions too."""
RIVALS = 5
"""A plan is compared with another of the best so many, played on with the same cards to come."""
FIRST_LOOK_KEPT = 0.25
"""The first look through a stock without a limit offers many lessons, all much alike."""
STEP_BACK = 0.7
"""The chance of each step back along a plan, to the table that is learned from beside its end."""
FORK_FACTOR, LAST_FORK = 2.5, 0.4
"""With limited passes few games get far, so one forks whenever its chance has grown so much."""


class Manner(NamedTuple):
    effort: Effort
    """Less than the hint's own: more games teach more than a deeper search does."""
    trace: float
    """The λ of TD(λ): how far a target rests on what happened, and not on the next score."""
    pairing: float
    """The share of plans that are compared with a rival."""
    horizon: int
    """After how many more decisions the two are compared."""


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
    rival: Table
    """Another end, or the same if there was no comparing."""
    rival_ahead: float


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
def _chance_ahead(network: FloatNetwork, game: Game, end: Table, manner: Manner) -> float:
    """The chance at the horizon, when the game goes on from this end."""
    deck, scene, _, _ = game
    chance = 0.0
    for _ in range(manner.horizon):
        scene, table = _shown(deck, scene, end)
        tree, best = best_end(network, scene, table, manner.effort)
        if best == NO_NODE or tree.nodes[best].score == WON:
            return 0.0 if best == NO_NODE else 1.0
        end, chance = tree.nodes[best].table, chance_of(tree.nodes[best].score)
    return chance


@jitted
def _learn_from(
    lessons: Lessons, pairs: Lessons, decisions: list[Decision], result: float, manner: Manner
) -> None:
    target = result
    for at in range(len(decisions) - 1, -1, -1):
        scene, before, end, chance, strayed, luck, rival, rival_ahead = decisions[at]
        if rival != end:
            later = at + manner.horizon
            _note(pairs, scene, end, decisions[later].chance if later < len(decisions) else result)
            _note(pairs, scene, rival, rival_ahead)
        kept = not is_first_look(end) or np.random.random() < FIRST_LOOK_KEPT
        target -= luck
        if kept:
            _note(lessons, scene, end, target)
        target = chance if strayed else manner.trace * target + (1 - manner.trace) * chance
        if kept:
            _note(lessons, scene, before, target)


@jitted
def _play_out(
    network: FloatNetwork, games: list[Game], manner: Manner, lessons: Lessons, pairs: Lessons
) -> bool:
    """Plays the last of the games, and leaves its forks in its place."""
    deck, scene, table, forks_at = games.pop()
    network.planes[:], network.lanes[:] = 0, 0  # rounding errors must not pile up
    decisions = []
    while True:
        (nodes, ends, _, _), best = best_end(network, scene, table, manner.effort)
        if best == NO_NODE or nodes[best].score == WON:
            break
        chance = chance_of(nodes[best].score)
        forks_at = forks_at or FORK_FACTOR * chance
        if forks_at < min(chance, LAST_FORK):
            forks_at *= FORK_FACTOR
            games.append(Game(_reshuffled(deck, scene.unseen), scene, table, forks_at))

        strays = np.random.random() < STRAYING
        end = nodes[ends[np.random.randint(len(ends))][1] if strays else best]
        before = end.parent
        while before and (strays or np.random.random() < STEP_BACK):
            before = nodes[before].parent

        rival, ahead = end.table, 0.0
        if len(ends) > 1 and not is_first_look(table) and np.random.random() < manner.pairing:
            rival = nodes[ends[np.random.randint(1, min(len(ends), RIVALS))][1]].table
            ahead = _chance_ahead(network, Game(deck, scene, table, forks_at), rival, manner)

        luck = _luck(network, deck, scene, end.table)
        start = nodes[before].table
        decisions.append(Decision(scene, start, end.table, chance, strays, luck, rival, ahead))
        scene, table = _shown(deck, scene, end.table)

    result = 0.0 if best == NO_NODE else 1.0
    _note(lessons, scene, table, result)
    _learn_from(lessons, pairs, decisions, result, manner)
    return result > 0


@jitted
def play(
    network: FloatNetwork,
    stock_rules: tuple[int, int],
    manner: Manner,
    lessons: Lessons,
    pairs: Lessons,
    seeds: Integers,
) -> int:
    """One game for each seed. Returns how many were won, forks apart."""
    wins = 0
    for seed in seeds:
        np.random.seed(seed)
        games = [_dealt(*stock_rules)]
        wins += _play_out(network, games, manner, lessons, pairs)
        while games:
            _play_out(network, games, manner, lessons, pairs)
    return wins
