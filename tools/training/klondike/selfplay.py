"""Games that the compiled hint plays on random shuffles, and the samples that they leave.

No deal numbers are used, so any numbered deal is new to the weights.
"""

from typing import NamedTuple

import numpy as np

from game.klondike.hint.search import NO_NODE, WON, Effort
from game.klondike.hint.state import COLUMN_COUNT, UNLIMITED, Given, SeenState
from game.klondike.packed.cardsets import ALL, KINGS
from game.klondike.position import STOCK_SIZE

from .compiled_search import (
    FloatNetwork,
    Floats,
    Integers,
    as_tuple,
    best_end,
    compiled,
    evaluate,
    jitted,
)

chance_of, planes = compiled.chance_of, compiled.planes
normalised, turned_up = compiled.normalised, compiled.turned_up
is_first_look = compiled.is_first_look

STRAYING = 0.01
"""The share of plans chosen at random, so that the network knows bad positions too."""
RIVALS = 5
"""A plan is compared with another of the best so many, played on with the same cards to come."""
FIRST_LOOK_KEPT = 0.25
"""The first look through a stock without a limit offers many samples, all much alike."""
STEP_BACK = 0.7
"""The chance of each step back along a plan, to the state that is learned from beside its end."""
FORK_FACTOR, LAST_FORK = 2.5, 0.4
"""With limited passes few games get far, so one forks whenever its chance has grown so much."""


class PlaySettings(NamedTuple):
    effort: Effort
    """Less than the hint's own: more games teach more than a deeper search does."""
    trace: float
    """The λ of TD(λ): how far a target rests on what happened, and not on the next score."""
    pairing: float
    """The share of plans that are compared with a rival."""
    horizon: int
    """After how many more decisions the two are compared."""


class ReplayBuffer(NamedTuple):
    """A ring of the latest states, each with the chance that it should have been given."""

    planes: Integers
    targets: Floats
    written: Integers
    """One number: how many there have been."""


class TrainingGame(NamedTuple):
    deck: Integers
    """The seven first face-up cards, the face-down ones from the last turned, and the stock."""
    given: Given
    state: SeenState
    forks_at: float
    """The chance at which it next forks; 0 until its first one is known."""


class Decision(NamedTuple):
    given: Given
    before: SeenState
    """The state at the start of the plan, or one on the way."""
    end: SeenState
    chance: float
    """That of the best end."""
    strayed: bool
    luck: float
    """How much better than average the card was that then showed."""
    rival: SeenState
    """Another end, or the same if there was no comparing."""
    rival_ahead: float


@jitted
def _dealt(draw: int, turnovers: int) -> TrainingGame:
    deck = 1 << np.random.permutation(52)
    by_depth = deck[:COLUMN_COUNT].copy()
    face_up, by_depth[0] = by_depth.sum(), 0
    order = as_tuple(np.zeros(STOCK_SIZE, np.int64), STOCK_SIZE)
    depths, covering = as_tuple(by_depth, COLUMN_COUNT), by_depth.sum()
    face_down = len(deck) - STOCK_SIZE - COLUMN_COUNT
    given = Given(draw, order, depths, covering, face_down, STOCK_SIZE, ALL & ~face_up)
    state = SeenState(face_up, covering | face_up & ~KINGS, 0, 0, 0, turnovers, STOCK_SIZE)
    return TrainingGame(deck, given, state, np.inf if turnovers == UNLIMITED else 0.0)


@jitted
def _shown(deck: Integers, given: Given, end: SeenState) -> tuple[Given, SeenState]:
    """Which card lies where makes no difference to a fair shuffle, so each is the deck's next."""
    if end.undrawn == given.undrawn:
        card = deck[COLUMN_COUNT + given.face_down - 1]
        shown: tuple[Given, SeenState] = turned_up(given, end, card)
        return shown
    drawn = deck[-STOCK_SIZE:].copy()
    drawn[STOCK_SIZE - end.undrawn :] = 0
    order, new = as_tuple(drawn, STOCK_SIZE), drawn.sum() & given.unseen
    draw, _, depths, covering, face_down, _, unseen = given
    given = Given(draw, order, depths, covering, face_down, end.undrawn, unseen & ~new)
    face_up, bases, home, talon, waste, turnovers, undrawn = end
    return given, normalised(
        given, SeenState(face_up, bases, home, talon | new, waste, turnovers, undrawn)
    )


@jitted
def _reshuffled(deck: Integers, unseen: int) -> Integers:
    places, other = np.flatnonzero(deck & unseen), deck.copy()
    other[places] = np.random.permutation(deck[places])
    return other


@jitted
def _luck(network: FloatNetwork, deck: Integers, given: Given, end: SeenState) -> float:
    """It averages 0, so taking it off a target removes most of the noise and adds no bias."""
    if end.undrawn != given.undrawn:
        return 0.0
    luck, unseen = 0.0, deck[(deck & given.unseen) != 0]
    for card in unseen:
        next_given, state = turned_up(given, end, card)
        is_the_one = card == deck[COLUMN_COUNT + given.face_down - 1]
        luck += chance_of(evaluate(network, planes(next_given, state))) * (
            is_the_one - 1 / len(unseen)
        )
    return luck


@jitted
def _note(samples: ReplayBuffer, given: Given, state: SeenState, target: float) -> None:
    slot = samples.written[0] % len(samples.targets)
    samples.written[0] += 1
    samples.targets[slot] = target
    for plane, cards in enumerate(planes(given, state)):
        samples.planes[slot, plane] = cards


@jitted
def _chance_ahead(
    network: FloatNetwork, game: TrainingGame, end: SeenState, settings: PlaySettings
) -> float:
    """The chance at the horizon, when the game goes on from this end."""
    deck, given, _, _ = game
    chance = 0.0
    for _ in range(settings.horizon):
        given, state = _shown(deck, given, end)
        tree, best = best_end(network, given, state, settings.effort)
        if best == NO_NODE or tree.nodes[best].score == WON:
            return 0.0 if best == NO_NODE else 1.0
        end, chance = tree.nodes[best].state, chance_of(tree.nodes[best].score)
    return chance


@jitted
def _learn_from(
    samples: ReplayBuffer,
    pairs: ReplayBuffer,
    decisions: list[Decision],
    result: float,
    settings: PlaySettings,
) -> None:
    target = result
    for at in range(len(decisions) - 1, -1, -1):
        given, before, end, chance, strayed, luck, rival, rival_ahead = decisions[at]
        if rival != end:
            later = at + settings.horizon
            _note(pairs, given, end, decisions[later].chance if later < len(decisions) else result)
            _note(pairs, given, rival, rival_ahead)
        kept = not is_first_look(end) or np.random.random() < FIRST_LOOK_KEPT
        target -= luck
        if kept:
            _note(samples, given, end, target)
        target = chance if strayed else settings.trace * target + (1 - settings.trace) * chance
        if kept:
            _note(samples, given, before, target)


@jitted
def _play_out(
    network: FloatNetwork,
    games: list[TrainingGame],
    settings: PlaySettings,
    samples: ReplayBuffer,
    pairs: ReplayBuffer,
) -> bool:
    """Plays the last of the games, and leaves its forks in its place."""
    deck, given, state, forks_at = games.pop()
    network.planes[:], network.lanes[:] = 0, 0  # rounding errors must not talon up
    decisions = []
    while True:
        (nodes, ends, _, _), best = best_end(network, given, state, settings.effort)
        if best == NO_NODE or nodes[best].score == WON:
            break
        chance = chance_of(nodes[best].score)
        forks_at = forks_at or FORK_FACTOR * chance
        if forks_at < min(chance, LAST_FORK):
            forks_at *= FORK_FACTOR
            games.append(TrainingGame(_reshuffled(deck, given.unseen), given, state, forks_at))

        strays = np.random.random() < STRAYING
        end = nodes[ends[np.random.randint(len(ends))][1] if strays else best]
        before = end.parent
        while before and (strays or np.random.random() < STEP_BACK):
            before = nodes[before].parent

        rival, ahead = end.state, 0.0
        if len(ends) > 1 and not is_first_look(state) and np.random.random() < settings.pairing:
            rival = nodes[ends[np.random.randint(1, min(len(ends), RIVALS))][1]].state
            ahead = _chance_ahead(
                network, TrainingGame(deck, given, state, forks_at), rival, settings
            )

        luck = _luck(network, deck, given, end.state)
        start = nodes[before].state
        decisions.append(Decision(given, start, end.state, chance, strays, luck, rival, ahead))
        given, state = _shown(deck, given, end.state)

    result = 0.0 if best == NO_NODE else 1.0
    _note(samples, given, state, result)
    _learn_from(samples, pairs, decisions, result, settings)
    return result > 0


@jitted
def play(
    network: FloatNetwork,
    stock_rules: tuple[int, int],
    settings: PlaySettings,
    samples: ReplayBuffer,
    pairs: ReplayBuffer,
    seeds: Integers,
) -> int:
    """One game for each seed. Returns how many were won, forks apart."""
    wins = 0
    for seed in seeds:
        np.random.seed(seed)
        games = [_dealt(*stock_rules)]
        wins += _play_out(network, games, settings, samples, pairs)
        while games:
            _play_out(network, games, settings, samples, pairs)
    return wins
