"""Games that the compiled hint plays, and the samples that they leave."""

from typing import NamedTuple

import numpy as np

from game import network as runtime
from game.games.klondike.hint.search import NO_NODE, WON, Effort
from game.games.klondike.hint.state import UNLIMITED, Given, SeenState
from tools.training.compiling import compiled
from tools.training.samples import Samples, note
from tools.training.scorer import Scorer

from .careless import wandered
from .compiled_search import PlaneScorer, best_end, evaluate, hint, plane_scorer
from .dealer import Shuffle, dealt, next_face_down, reshuffled, shown

_planes, _turned_up, _after_draw = hint.planes, hint.turned_up, hint.after_draw
_is_first_look, _shows_a_card = hint.is_first_look, hint.shows_a_card
_chance_of = compiled(runtime.chance_of)

CARELESS_GAMES = 0.25
CARELESS_TURNS = 25
"""Such a game begins with up to so many careless turns, and the hint plays on from there."""
STRAYING = 0.02
"""The share of careless turns in the other games."""
AT_RANDOM = 0.3
"""The share of games whose careless turns are random ones."""
FIRST_LOOKS = 0.15
"""The first look through a stock without a limit teaches little, so most games skip to its end."""
RIVALS = 5
"""A plan is compared with another of the best so many, played on with the same cards to come."""
STEP_BACK = 0.7
"""The chance of each step back along a plan, to the state that is learned from beside its end."""
FORK_FACTOR, LAST_FORK = 2.5, 0.4
"""With limited passes few games get far, so one forks whenever its chance has grown so much."""


class SelfPlaySettings(NamedTuple):
    draws: tuple[int, int]
    """The cards in a draw, in one game and in the next."""
    turnovers: int
    effort: Effort
    """Less than the hint's own: more games teach more than a deeper search does."""
    trace: float
    """The λ of TD(λ): how far a target rests on what happened, and not on the next score."""
    pairing: float
    """The share of plans that are compared with a rival."""
    horizon: int
    """After how many more turns the two are compared."""


class TrainingTurn(NamedTuple):
    """From one shown card to the next."""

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


class Learner(NamedTuple):
    network: PlaneScorer
    settings: SelfPlaySettings
    singles: Samples
    pairs: Samples


@compiled
def _chance(learner: Learner, given: Given, state: SeenState) -> float:
    return _chance_of(evaluate(learner.network, _planes(given, state)))


@compiled
def _note(
    learner: Learner, samples: Samples, given: Given, state: SeenState, target: float
) -> None:
    _chance(learner, given, state)
    note(samples, learner.network.scorer, target)


@compiled
def _luck(learner: Learner, game: Shuffle, end: SeenState) -> float:
    """It averages 0, so taking it off a target removes most of the noise and adds no bias."""
    if end.undrawn != game.given.undrawn:
        return 0.0
    luck, unseen = 0.0, game.given.unseen
    for card in game.deck:
        if card & unseen:
            given, state = _turned_up(game.given, end, card)
            surprise = (card == next_face_down(game)) - 1 / unseen.bit_count()
            luck += surprise * _chance(learner, given, state)
    return luck


@compiled
def _chance_ahead(learner: Learner, game: Shuffle, end: SeenState) -> float:
    """The chance at the horizon, less the luck on the way, when the game goes on from this end."""
    chance = luck = 0.0
    for _ in range(learner.settings.horizon):
        luck += _luck(learner, game, end)
        game = shown(game, end)
        tree, best = best_end(learner.network, game.given, game.state, learner.settings.effort)
        if best == NO_NODE or tree.nodes[best].score == WON:
            return (best != NO_NODE) - luck
        end, chance = tree.nodes[best].state, _chance_of(tree.nodes[best].score)
    return chance - luck


@compiled
def _learn_from(learner: Learner, turns: list[TrainingTurn], result: float) -> None:
    _, settings, singles, pairs = learner
    target = result
    for at in range(len(turns) - 1, -1, -1):
        given, before, end, chance, strayed, luck, rival, rival_ahead = turns[at]
        later = at + settings.horizon
        ahead, is_fair = turns[later].chance if later < len(turns) else result, rival != end
        for turn in turns[at:later]:
            ahead, is_fair = ahead - turn.luck, is_fair and not turn.strayed
        if is_fair:
            _note(learner, pairs, given, end, ahead)
            _note(learner, pairs, given, rival, rival_ahead)
        target -= luck
        _note(learner, singles, given, end, target)
        target = chance if strayed else settings.trace * target + (1 - settings.trace) * chance
        _note(learner, singles, given, before, target)


@compiled
def _play_out(learner: Learner, games: list[tuple[Shuffle, float]], careless_turns: int) -> bool:
    """Plays the last of the games, and leaves its forks in its place.

    With each game comes the chance at which it next forks: 0 until its first one is known.
    """
    network, settings, singles, _ = learner
    game, forks_at = games.pop()
    at_random = np.random.random() < AT_RANDOM
    turns: list[TrainingTurn] = []
    while True:
        deck, given, state = game
        (nodes, ends, _, _), best = best_end(network, given, state, settings.effort)
        if best == NO_NODE or nodes[best].score == WON:
            break
        chance, end = _chance_of(nodes[best].score), nodes[best].state
        forks_at = forks_at or FORK_FACTOR * chance
        if forks_at < min(chance, LAST_FORK):
            forks_at *= FORK_FACTOR
            games.append((reshuffled(game), forks_at))

        before, rival, ahead = nodes[best].parent, end, 0.0
        strays = len(turns) < careless_turns or np.random.random() < STRAYING
        while before and (strays or np.random.random() < STEP_BACK):
            before = nodes[before].parent
        if strays:
            rival = end = wandered(given, state, at_random)
        elif len(ends) > 1 and not _is_first_look(state) and np.random.random() < settings.pairing:
            rival = nodes[ends[np.random.randint(1, min(len(ends), RIVALS))][1]].state
            ahead = _chance_ahead(learner, game, rival)

        shows = _shows_a_card(given, end)
        luck = _luck(learner, game, end) if shows else 0.0
        turns.append(
            TrainingTurn(given, nodes[before].state, end, chance, strays, luck, rival, ahead)
        )
        game = shown(game, end) if shows else Shuffle(deck, given, end)

    result = 0.0 if best == NO_NODE else 1.0
    _note(learner, singles, given, state, result)
    _learn_from(learner, turns, result)
    return result > 0


@compiled
def play(
    settings: SelfPlaySettings, scorer: Scorer, singles: Samples, pairs: Samples, count: int
) -> tuple[int, int]:
    """With its settings, a `SelfPlay`. Forks are not counted."""
    learner = Learner(plane_scorer(scorer), settings, singles, pairs)
    won = careful = 0
    for number in range(count):
        game = dealt(settings.draws[number % 2], settings.turnovers)
        is_careful = np.random.random() >= CARELESS_GAMES
        if np.random.random() >= FIRST_LOOKS * (1 if is_careful else 3):
            while _is_first_look(game.state):
                game = shown(game, _after_draw(game.given, game.state))
        games = [(game, np.inf if settings.turnovers == UNLIMITED else 0.0)]
        careless_turns = 0 if is_careful else np.random.randint(CARELESS_TURNS) + 1
        careful += is_careful
        while games:
            won += _play_out(learner, games, careless_turns) and is_careful
            careless_turns, is_careful = 0, False  # Only forks are left.
    return won, careful
