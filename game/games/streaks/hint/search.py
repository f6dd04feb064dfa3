"""Chooses a streak: by the network's estimate and, in a close call, by trying every next card."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ....jobs import Job, remembered
from ....network import chance_of
from ....solving import Budget, BudgetSpentError
from ..rules import StreakGame
from .network import StreakNetwork
from .sight import Sight, Streak, all_streaks, followers, takers, unknown_places

DECISION_BUDGET = 3_000
"""Positions for one choice. A plan that there is none left to look into keeps its estimate."""
STREAK_COST, ESTIMATE_COST = 0.1, 0.5
"""In positions: to list a streak, and to ask the network about one."""

_MOST_SEQUELS, _NEAR_TIE = 90, 0.003
"""Two cards turned up at once can be 169 pairs of ranks. So many are tried only in a near tie."""

_EXACT_AMONG_GONE = 2
"""Where cards have gone unnamed, so many last ones are played out: each can have any rank."""

_ESTIMATES_PER_SLICE = 16

_WORTH_STOPPING = 0.001
"""A playable card is left only for a gain, and not because all is won or lost anyway."""


class LookAhead(NamedTuple):
    """How much of it a game can afford."""

    exact_up_to: int
    """With no more unseen cards than this, every order of them is played out."""
    close_calls: tuple[tuple[int, float], ...]
    """Up to so many cards on the table, plans this near the best are looked into."""
    most_rivals: int
    close_share: float = 0.25
    """Nor are plans that give up more than this share of the best one's chance."""


class RatedStreak(NamedTuple):
    streak: Streak
    chance: float


class Decision(NamedTuple):
    best: RatedStreak
    work: float


class _Deliberation(Budget):
    """For one choice. What an earlier one found is not used, or the answer would depend on it."""

    def __init__(self) -> None:
        super().__init__(DECISION_BUDGET)
        self.best_chances: dict[Sight, float] = {}


class StreakSearch:
    def __init__(
        self,
        trained: Callable[[StreakGame], StreakNetwork],
        look_ahead: LookAhead,
        is_lost: Callable[[Sight, int], bool] | None = None,
    ) -> None:
        """`is_lost` is a quick proof, if the game has one, that a board cannot be cleared."""
        self._trained, self._look_ahead, self._is_lost = trained, look_ahead, is_lost
        self.decision = remembered(256)(self._decide)
        self.looking_ahead = remembered(256)(self._look_into)

    def is_exact(self, sight: Sight, *, cards_ago: int = 0) -> bool:
        unseen = sum(sight.unseen) + cards_ago
        return unseen <= max(self._look_ahead.exact_up_to, sight.gone + _EXACT_AMONG_GONE)

    def estimate(self, sight: Sight, streak: Streak) -> float:
        """The chance to win by setting out on this streak."""
        if not streak.board:
            return 1.0
        if not sight.stock and not streak.glimpses:
            return 0.0
        if self._is_lost and self._is_lost(sight, streak.board):
            return 0.0
        return chance_of(self._trained(sight.game).log_odds(sight, streak))

    def best_option(self, sight: Sight) -> Job[RatedStreak]:
        return (yield from self.decision(sight)).best

    def options(self, sight: Sight) -> Job[list[RatedStreak]]:
        """For each first move and each plan, its most promising streak. The best comes first."""
        return self._options(sight, Budget())

    def _options(self, sight: Sight, budget: Budget) -> Job[list[RatedStreak]]:
        streaks = yield from all_streaks(sight)
        budget.spend(STREAK_COST * len(streaks))
        chances = yield from self._estimates(sight, streaks, budget)
        best: dict[object, RatedStreak] = {}
        for streak in sorted(
            streaks, key=lambda streak: (-chances[streak.end], -len(streak.places))
        ):
            if streak.glimpses or not _abandons_a_card(sight, streak):
                best.setdefault(
                    (streak.places[:1], streak.plan.end), RatedStreak(streak, chances[streak.end])
                )
        return sorted(best.values(), key=lambda option: -_merit(sight, option))

    def _look_into(self, sight: Sight, plan: Streak) -> Job[float]:
        """The chance after a plan, averaged over every card that it may show, budget allowing."""
        try:
            return (yield from self._chance_after(sight, plan, _Deliberation()))
        except BudgetSpentError:
            return self.estimate(sight, plan)

    def _chance_after(self, sight: Sight, plan: Streak, effort: _Deliberation) -> Job[float]:
        if not plan.board:
            return 1.0
        effort.spend(STREAK_COST)
        if self._is_lost and self._is_lost(sight, plan.board):
            return 0.0
        parts = []
        for share, after in _sequels(sight, plan):
            effort.spend(STREAK_COST)
            if after not in effort.best_chances:
                effort.best_chances[after] = yield from self._best_chance(after, effort)
            parts.append(share * effort.best_chances[after])
        return sum(parts)

    def _estimates(
        self, sight: Sight, streaks: list[Streak], budget: Budget
    ) -> Job[dict[object, float]]:
        """By the streak's end."""
        chances: dict[object, float] = {}
        for streak in streaks:
            if (end := streak.end) not in chances:
                if len(chances) % _ESTIMATES_PER_SLICE == 0:
                    yield None
                budget.spend(ESTIMATE_COST)
                chances[end] = self.estimate(sight, streak)
        return chances

    def _decide(self, sight: Sight) -> Job[Decision]:
        effort = _Deliberation()  # `MOST_STREAKS` keeps the options within it.
        rivals = self._rivals(sight, (yield from self._options(sight, effort)))
        if len(rivals) > 1 or self.is_exact(sight):
            with suppress(BudgetSpentError):
                for index, (streak, _) in enumerate(rivals):
                    chance = yield from self._chance_after(sight, streak.plan, effort)
                    rivals[index] = RatedStreak(streak, chance)
        best = max(rivals, key=lambda option: (_merit(sight, option), len(option.streak.places)))
        return Decision(best, effort.spent)

    def _rivals(self, sight: Sight, ranked: list[RatedStreak]) -> list[RatedStreak]:
        """The best option, and those with other plans that a closer look might prefer."""
        by_plan: dict[object, RatedStreak] = {}
        for option in ranked:
            by_plan.setdefault(option.streak.plan.end, option)
        best, *others = by_plan.values()
        if self.is_exact(sight):
            return [best, *others]
        _, close_calls, most_rivals, close_share = self._look_ahead
        margin = next(margin for most, margin in close_calls if sight.board.bit_count() <= most)
        # Near 0 and 1, small gaps are real.
        margin = min(margin, close_share * best.chance, 1 - best.chance)

        def is_close(other: RatedStreak) -> bool:
            is_quick = _is_quick(sight, best.streak) and _is_quick(sight, other.streak)
            return best.chance - other.chance < (margin if is_quick else min(margin, _NEAR_TIE))

        return [best, *filter(is_close, others)][:most_rivals]

    def _best_chance(self, sight: Sight, effort: _Deliberation) -> Job[float]:
        streaks = yield from all_streaks(sight, by_first_card=False)
        effort.spend(STREAK_COST * len(streaks))
        if not self.is_exact(sight, cards_ago=1):
            return max((yield from self._estimates(sight, streaks, effort)).values())
        yield None
        best = 0.0
        for plan in {
            streak.end: streak for streak in reversed(streaks) if not streak.pause
        }.values():
            best = max(best, (yield from self._chance_after(sight, plan, effort)))
            if best == 1:
                break
        return best


def _is_quick(sight: Sight, streak: Streak) -> bool:
    ranks = sum(map(bool, sight.unseen))
    return len(unknown_places(sight, streak.plan.board)) < 2 or ranks * ranks <= _MOST_SEQUELS


def _merit(sight: Sight, option: RatedStreak) -> float:
    stops_early = not option.streak.glimpses and bool(_playable(sight, option.streak))
    return option.chance - _WORTH_STOPPING if stops_early else option.chance


def _playable(sight: Sight, streak: Streak) -> list[int]:
    """The ranks of the cards that could go on with the streak."""
    free, wanted = sight.game.tableau.free(streak.board), followers(sight.game, streak.top)
    return [rank for place in free if (rank := sight.ranks[place]) in wanted]


def _abandons_a_card(sight: Sight, streak: Streak) -> bool:
    """Whether stopping here leaves a card that nothing could ever take again."""

    def is_to_come(rank: int) -> bool:
        places = (place for place, other in enumerate(sight.ranks) if other == rank)
        return bool(sight.unseen[rank]) or any(streak.board >> place & 1 for place in places)

    return any(
        not sight.stock or not any(map(is_to_come, takers(sight.game, rank)))
        for rank in _playable(sight, streak)
    )


def _sequels(sight: Sight, plan: Streak) -> Iterator[tuple[float, Sight]]:
    """What the player may see after the plan, each with its probability."""
    after = sight._replace(board=plan.board, top=plan.top)
    if plan.glimpses:
        yield from _turning_up(after, unknown_places(sight, plan.board))
    elif sight.stock:
        for share, rank in _next_card(sight.unseen):
            yield share, after.after_draw(rank)


def _turning_up(sight: Sight, places: list[int]) -> Iterator[tuple[float, Sight]]:
    if not places:
        yield 1.0, sight
        return
    place, *others = places
    for share, rank in _next_card(sight.unseen):
        for further, after in _turning_up(sight.after_turning_up(place, rank), others):
            yield share * further, after


def _next_card(unseen: tuple[int, ...]) -> Iterator[tuple[float, int]]:
    """Each rank that may show, with its probability."""
    total = sum(unseen)
    for rank, count in enumerate(unseen):
        if count:
            yield count / total, rank
