"""Games on random shuffles, and the samples that they leave. No deal numbers are used.

TD(λ) along the line played teaches how likely a win is. Each step is averaged over every next card,
so a target holds no luck. The gaps between plans, which decide the move, are learned from pairs.
"""

import numpy as np

from game.cards import DECK
from game.games.streaks.hint.sight import RANKS, UNKNOWN
from tools.training.compiling import Integers, compiled, inner_loop
from tools.training.samples import Samples, note
from tools.training.scorer import Scorer

from .compiled_runs import (
    BOARD,
    GLIMPSES,
    PLAN,
    TOP,
    RuleArrays,
    Seen,
    appraise,
    nothing_seen,
    unknown_places,
)

TRACE = 0.9
"""The λ of TD(λ): how far a target rests on later turns, and not on the next one's estimate."""
CARELESS_GAMES = 0.25
"""Such a game begins with some careless turns, and the hint plays on from there."""
AT_RANDOM = 0.3
"""The share of careless games in which any run is played, and not the longest."""
STRAYING = 0.01
"""The share of random turns in the other games."""
PAIRING = 0.8
"""The share of turns in which the best plan is compared with a rival."""
NEXT_RIVAL = 0.35
"""The chance of passing over the second best plan for the third, and so on."""

_RANKS_OF_DECK = np.array([card.rank - 1 for card in DECK])


@inner_loop
def _turn_up(seen: Seen, place: int, rank: int) -> None:
    seen.ranks[place] = rank
    seen.unseen[rank] -= 1


@inner_loop
def _turn_down(seen: Seen, place: int) -> None:
    seen.unseen[seen.ranks[place]] += 1
    seen.ranks[place] = UNKNOWN


@inner_loop
def _random_rank(unseen: Integers) -> int:
    rank, skipped = 0, np.random.randint(unseen.sum())
    while skipped >= unseen[rank]:
        skipped -= unseen[rank]
        rank += 1
    return rank


@inner_loop
def _looking_ahead(scorer: Scorer, seen: Seen, board: int, top: int, stock: int) -> float:
    """The mean over every next card. Of two cards turned up at once, the second is sampled."""
    count, first, second = unknown_places(seen, board)
    total = 0.0
    for rank in range(RANKS):
        copies = seen.unseen[rank]
        if not copies:
            continue
        if count:
            _turn_up(seen, first, rank)
        else:
            seen.unseen[rank] -= 1
        if count > 1:
            _turn_up(seen, second, _random_rank(seen.unseen))
        best, _ = appraise(scorer, seen, board, top if count else rank, stock - (count == 0))
        total += copies * seen.chances[best]
        if count > 1:
            _turn_down(seen, second)
        if count:
            _turn_down(seen, first)
        else:
            seen.unseen[rank] += 1
    return float(total / seen.unseen.sum())


@inner_loop
def _same_plan(runs: Integers, one: int, other: int) -> bool:
    """The top matters only to cards turned up."""
    first, second = runs[runs[one, PLAN]], runs[runs[other, PLAN]]
    return bool(
        first[BOARD] == second[BOARD] and (first[TOP] == second[TOP] or not first[GLIMPSES])
    )


@compiled
def _best_of_plan(seen: Seen, count: int, run: int) -> int:
    for at in range(count):
        if _same_plan(seen.runs, at, run) and seen.chances[at] > seen.chances[run]:
            run = at
    return run


@compiled
def _rival(seen: Seen, count: int, best: int) -> int:
    """The best run of another good plan, or the same if there is none."""
    runs, passed = seen.runs, [best]
    while len(passed) == 1 or np.random.random() < NEXT_RIVAL:
        found, chance = -1, 0.0
        for at in range(count):
            if seen.chances[at] > chance and not sum([_same_plan(runs, at, run) for run in passed]):
                found, chance = at, seen.chances[at]
        if found < 0:
            break
        passed.append(found)
    return passed[-1]


@compiled
def _hold_and_look_ahead(scorer: Scorer, seen: Seen, runs: Integers, run: int, stock: int) -> float:
    """Leaves the scorer holding the run."""
    plan = runs[runs[run, PLAN]]
    chance = _looking_ahead(scorer, seen, plan[BOARD], plan[TOP], stock)
    seen.rules.describe(scorer, seen, runs[run], stock)
    return chance


@compiled
def _play_out(
    scorer: Scorer, seen: Seen, singles: Samples, pairs: Samples, careless_turns: int
) -> bool:
    deck = np.random.permutation(_RANKS_OF_DECK)
    waste = len(seen.ranks)
    for place in range(seen.rules.first_face_up, waste):
        _turn_up(seen, place, deck[place])
    board, top, stock = 0, deck[waste], len(deck) - waste - 1
    seen.unseen[top] -= 1
    at_random, first_sample = np.random.random() < AT_RANDOM, singles.written[0]
    turns: list[tuple[float, float, bool]] = []  # The chance a card on, the estimate, and if astray
    while True:
        best, count = appraise(scorer, seen, board, top, stock)
        chance, run = float(seen.chances[best]), best
        if chance in (0, 1):
            break
        is_careless = len(turns) < careless_turns
        if is_careless or np.random.random() < STRAYING:
            run = count - 1 if is_careless and not at_random else np.random.randint(count)
            run = _best_of_plan(seen, count, run) if seen.chances[run] else best
        rival = best  # A run that strays is always paired with the best.
        if run == best and np.random.random() < PAIRING:
            rival = _rival(seen, count, best)
        runs = seen.runs[:count].copy()  # Looking ahead lists others in their place.
        ahead = _hold_and_look_ahead(scorer, seen, runs, run, stock)
        turns.append((ahead, chance, run != best))
        note(singles, scorer, 0.0)  # Its target is known only at the end.
        if rival != run:
            note(pairs, scorer, ahead)
            note(pairs, scorer, _hold_and_look_ahead(scorer, seen, runs, rival, stock))

        plan = runs[runs[run, PLAN]]
        board, top = plan[BOARD], plan[TOP]
        unknown, first, second = unknown_places(seen, board)
        for place in (first, second):
            if place >= 0:
                _turn_up(seen, place, deck[place])
        if not unknown:
            top, stock = deck[len(deck) - stock], stock - 1
            seen.unseen[top] -= 1

    error = 0.0
    for at in range(len(turns) - 1, -1, -1):
        ahead, estimate, strayed = turns[at]
        singles.targets[first_sample + at] = target = ahead + TRACE * error
        error = 0.0 if strayed else target - estimate
    return chance == 1


@compiled
def play(
    rules: RuleArrays,
    most_careless_turns: int,
    scorer: Scorer,
    singles: Samples,
    pairs: Samples,
    count: int,
) -> tuple[int, int]:
    """With its first two arguments, a `SelfPlay`."""
    won = careful = 0
    for _ in range(count):
        is_careful = np.random.random() >= CARELESS_GAMES
        careless_turns = 0 if is_careful else np.random.randint(most_careless_turns) + 1
        seen = nothing_seen(scorer, rules)
        won += _play_out(scorer, seen, singles, pairs, careless_turns) and is_careful
        careful += is_careful
    return won, careful
