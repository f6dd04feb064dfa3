"""Cyclic best-first search: a queue for each number of cards cleared, served in turn.

Each cycle is a greedy dive from the best state left near the start, so one early mistake cannot
trap the search, as it would depth-first. The order affects only how soon a win is found.
"""

from heapq import heappop, heappush
from typing import NamedTuple

from ....jobs import Job
from ....solving import Verdict
from ..packed.cardsets import ALL, WIDTH, indices, pairs
from .pruning import settled, successors
from .relaxation import Relaxation
from .state import Piles, State, Visited

SLICE = 16
"""The positions that one call of `advance` visits."""

_FREED_PER_SLICE, _FREED_AT_ONCE = 200, 2000


class _Penalties(NamedTuple):
    """What makes a state look bad. The lowest sum goes first."""

    relaxed_round: int
    card_on_card: int
    """For each two dealt cards of which one is above the other."""
    closed_card: int
    """For each card whose pair has no room."""
    card_turned: int
    turnover_used: int
    familiar: tuple[int, int, int, int]
    """For each doubling of the states queued with the same dealt cards, talon, foundations, room.

    This spreads the search over unlike states, where it would else try every order of a few steps.
    """


_UNLIMITED = _Penalties(30, 35, 22, card_turned=0, turnover_used=0, familiar=(68, 60, 48, 36))
_LIMITED = _Penalties(0, 30, 7, card_turned=55, turnover_used=2000, familiar=(25, 50, 15, 38))


class BestFirst:
    def __init__(self, piles: Piles) -> None:
        self._piles = piles
        self._relaxation = Relaxation(piles)
        self._visited = Visited()
        self._penalties = _UNLIMITED if piles.start.talon.turnovers_left is None else _LIMITED
        self._depths = {
            card: depth for column in piles.columns for depth, card in enumerate(column)
        }
        self._burial: dict[int, int] = {}
        self._times_queued = [
            (index, penalty, dict[int, int]())
            for index, penalty in enumerate(self._penalties.familiar)
        ]
        self._queues: list[list[tuple[int, int, int, State]]] = [[] for _ in range(WIDTH + 1)]
        self._queued = 0
        self._level = 0
        self._queues[0].append((0, 0, 0, settled(piles, piles.start)))
        self.win = b""
        """The steps of the win, once there is one."""

    def advance(self) -> Verdict:
        """Visits the next few positions."""
        queues = self._queues
        for _ in range(SLICE):
            while not queues[self._level]:
                if self._level == WIDTH and not any(queues):
                    return Verdict.UNWINNABLE
                self._level = (self._level + 1) % len(queues)
            _, _, inherited, state = heappop(queues[self._level])
            if state.home == ALL:
                self.win = state.trail
                return Verdict.WINNABLE
            # The relaxation costs more than all the rest, so every other level goes without.
            rounds = inherited if self._level % 2 else self._relaxation.rounds(state)
            if rounds is not None:
                for successor in filter(self._visited.admit, successors(self._piles, state)):
                    self._enqueue(successor, rounds)
                self._level = (self._level + 1) % len(queues)
        return Verdict.UNKNOWN

    def release(self) -> Job[None]:
        """Ends the search. Freeing a large one all at once would take longer than many slices."""
        if self._queued <= _FREED_AT_ONCE:
            return
        for queue in self._queues:
            while queue:
                del queue[-_FREED_PER_SLICE:]
                yield None
        for table in (self._visited, *(counts for _, _, counts in self._times_queued)):
            table.clear()
            yield None

    def _enqueue(self, state: State, rounds: int) -> None:
        dealt, _, talon, home, room, _ = state
        penalties = self._penalties
        burial = self._burial.get(dealt)
        if burial is None:
            burial = self._burial[dealt] = sum(map(self._depths.__getitem__, indices(dealt)))
        score = (
            penalties.relaxed_round * rounds
            + penalties.card_on_card * burial
            - penalties.closed_card * pairs(room).bit_count()
            + penalties.card_turned * talon.turned
            - penalties.turnover_used * (talon.turnovers_left or 0)
        )
        parts = (dealt, talon.cards, home, room)
        for index, penalty, counts in self._times_queued:
            part = parts[index]
            counts[part] = count = counts.get(part, 0) + 1
            score += penalty * count.bit_length()
        self._queued += 1
        level = WIDTH - (dealt | talon.cards).bit_count()
        heappush(self._queues[level], (score, -self._queued, rounds, state))
