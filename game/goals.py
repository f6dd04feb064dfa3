"""The kinds of goal that a daily can have. Each family lists its own, in its `DailySeries`.

A goal looks only at figures that every logged result has, so an old win can be judged too.
"""

from abc import ABC, abstractmethod
from typing import Protocol

from .phrase import Phrase, say, say_count
from .rules import Tally


class Win(Protocol):
    @property
    def moves(self) -> int: ...
    @property
    def longest(self) -> int: ...


class Goal(ABC):
    def __init__(self, target: int) -> None:
        self.target = target

    @abstractmethod
    def is_met(self, win: Win) -> bool: ...

    @abstractmethod
    def is_in_reach(self, moves: int, tally: Tally, cards_left: int) -> bool:
        """Of a game under way. False only if counting alone shows that no win can meet it."""

    def is_fair(self, proof: Win) -> bool:
        """Whether the solver's line meets it, with room for a player who sees fewer cards."""
        return self.is_met(proof)

    @property
    def is_slight(self) -> bool:
        """Whether most wins meet it anyway. Such a one is set only where no other is fair."""
        return False

    @property
    @abstractmethod
    def label(self) -> Phrase: ...

    @property
    @abstractmethod
    def task(self) -> Phrase:
        """A heading, which goes into no other sentence."""

    @property
    def sentence(self) -> Phrase:
        return say("{task:sentence}", task=self.task)


class Streak(Goal):
    _USUAL = 6

    @property
    def is_slight(self) -> bool:
        return self.target <= self._USUAL

    def is_met(self, win: Win) -> bool:
        return win.longest >= self.target

    def is_in_reach(self, moves: int, tally: Tally, cards_left: int) -> bool:
        return max(tally.longest, tally.streak + cards_left) >= self.target

    @property
    def label(self) -> Phrase:
        return say("Streak of {count}", count=self.target)

    @property
    def task(self) -> Phrase:
        return say("Goal: win with a streak of {count}", count=self.target)


class StockLeft(Goal):
    """For a game in which every win has the same moves but for its draws."""

    def __init__(self, target: int, longest_win: int) -> None:
        super().__init__(target)
        self._longest_win = longest_win

    def is_met(self, win: Win) -> bool:
        return self._longest_win - win.moves >= self.target

    def is_in_reach(self, moves: int, tally: Tally, cards_left: int) -> bool:
        return self._longest_win - moves - cards_left >= self.target

    def is_fair(self, proof: Win) -> bool:
        return self._longest_win - proof.moves >= 2 * self.target

    @property
    def label(self) -> Phrase:
        return say("Keep {count} in stock", count=self.target)

    @property
    def task(self) -> Phrase:
        return say_count(
            "Goal: win with {count} card left in the stock",
            "Goal: win with {count} cards left in the stock",
            self.target,
        )


class FewMoves(Goal):
    _ROOM = 5

    def __init__(self, target: int, fair_up_to: int | None = None) -> None:
        """It is fair where the solver's line has at most so many moves."""
        super().__init__(target)
        self._fair_up_to = target - self._ROOM if fair_up_to is None else fair_up_to

    def is_met(self, win: Win) -> bool:
        return win.moves <= self.target

    def is_in_reach(self, moves: int, tally: Tally, cards_left: int) -> bool:
        return moves < self.target

    def is_fair(self, proof: Win) -> bool:
        return proof.moves <= self._fair_up_to

    @property
    def label(self) -> Phrase:
        return say("Within {count} moves", count=self.target)

    @property
    def task(self) -> Phrase:
        return say("Goal: win within {count} moves", count=self.target)
