"""Chooses a run: by the network's estimate and, in a close call, by trying every next card."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from .features import shape_of
from .runs import Run, Sight, all_runs, estimates, neighbours, unknown_places

EXACT_BELOW = 6
"""With fewer unseen cards than this, every order of them is played out."""

_CLOSE_CALL = 0.012
_MOST_RIVALS = 3

_WORTH_STOPPING = 0.001
"""A playable card is left only for a gain, and not because all is won or lost anyway."""


class Option(NamedTuple):
    run: Run
    chance: float


def options(sight: Sight) -> list[Option]:
    """For each first move and each plan, its most promising run. The best comes first."""
    chances = estimates(sight)
    best: dict[object, Option] = {}
    for run in sorted(chances, key=lambda run: (-chances[run], -len(run.places))):
        if run.glimpses or not _abandons_a_card(sight, run):
            best.setdefault((run.places[:1], run.plan.end), Option(run, chances[run]))
    return sorted(best.values(), key=lambda option: -_merit(sight, option))


@lru_cache(maxsize=256)
def best_option(sight: Sight) -> Option:
    ranked = options(sight)
    is_endgame = sum(sight.unseen) < EXACT_BELOW
    rivals: dict[object, Run] = {}
    for run, chance in ranked:
        if is_endgame or (
            ranked[0].chance - chance < _margin(chance) and len(rivals) < _MOST_RIVALS
        ):
            rivals.setdefault(run.plan.end, run)
    if len(rivals) == 1 and not is_endgame:
        return ranked[0]
    searched = [Option(run, looking_ahead(sight, run.plan)) for run in rivals.values()]
    return max(searched, key=lambda option: (_merit(sight, option), len(option.run.places)))


def _margin(chance: float) -> float:
    """Estimates are least sure, and choices matter most, when the game is in the balance."""
    return _CLOSE_CALL * 4 * chance * (1 - chance) + 1e-12


def _merit(sight: Sight, option: Option) -> float:
    stops_early = not option.run.glimpses and bool(_playable(sight, option.run))
    return option.chance - _WORTH_STOPPING * stops_early


def _playable(sight: Sight, run: Run) -> list[int]:
    """The ranks of the cards that could go on with the run."""
    ranks = (sight.ranks[free.place] for free in shape_of(run.board).free)
    return [rank for rank in ranks if rank in neighbours(run.top, sight.wraps)]


def _abandons_a_card(sight: Sight, run: Run) -> bool:
    """Whether stopping here leaves a card that nothing could ever take again."""
    left = [sight.ranks[free.place] for free in shape_of(run.board).free]
    return any(
        not sight.stock
        or not any(sight.unseen[other] or other in left for other in neighbours(rank, sight.wraps))
        for rank in _playable(sight, run)
    )


def looking_ahead(sight: Sight, plan: Run) -> float:
    """The chance after a plan, averaged over every card that it may show."""
    if not plan.board:
        return 1.0
    return sum(share * _outlook(after) for share, after in _sequels(sight, plan))


@lru_cache(maxsize=4096)
def _outlook(sight: Sight) -> float:
    if sum(sight.unseen) >= EXACT_BELOW - 1:
        return max(estimates(sight).values())
    plans = {run.end: run for run in all_runs(sight) if not run.pause}
    return max(looking_ahead(sight, plan) for plan in plans.values())


def _sequels(sight: Sight, plan: Run) -> Iterator[tuple[float, Sight]]:
    """What the player may see after the plan, each with its probability."""
    after = sight._replace(board=plan.board, top=plan.top)
    if plan.glimpses:
        yield from _turning_up(after, unknown_places(sight, plan.board))
    elif sight.stock:
        for share, rank, unseen in _next_card(sight.unseen):
            yield share, after._replace(unseen=unseen, stock=sight.stock - 1, top=rank)


def _turning_up(sight: Sight, places: list[int]) -> Iterator[tuple[float, Sight]]:
    if not places:
        yield 1.0, sight
        return
    place, *others = places
    for share, rank, unseen in _next_card(sight.unseen):
        ranks = (*sight.ranks[:place], rank, *sight.ranks[place + 1 :])
        for further, after in _turning_up(sight._replace(ranks=ranks, unseen=unseen), others):
            yield share * further, after


def _next_card(unseen: tuple[int, ...]) -> Iterator[tuple[float, int, tuple[int, ...]]]:
    """Each rank that may show, with its probability and the cards that then remain unseen."""
    total = sum(unseen)
    for rank, count in enumerate(unseen):
        if count:
            yield count / total, rank, (*unseen[:rank], count - 1, *unseen[rank + 1 :])
