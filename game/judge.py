"""What the coach needs to know about a game. Each family's `judge` module provides it.

A *plan* is the moves from a position up to the next unseen card. The player learns nothing on the
way, so a plan is judged by where it ends. The hint supplies the plan to beat. Once every card is
known, as in an open deal, the solver does the judging.
"""

from collections.abc import Iterator, Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple, Protocol, cast

from .cards import Card, Cards
from .deal import Dealt
from .jobs import Job
from .moves import Move, Moves
from .phrase import Phrase
from .plans import HidingPlace, MoveWords
from .rules import AnyGame
from .session import Session
from .themes import Lesson
from .view import View


class Look(NamedTuple):
    """The chances after two plans."""

    better: float
    worse: float
    error: float = 0.0
    """The standard error of the gap between them."""


class Judge(Protocol):
    """A family's `judge` module has one, as `JUDGE`. The coach calibrates its chances."""

    def chance(self, view: View[Any]) -> Job[float]:
        """How often the hint wins from here."""

    def chance_after(self, view: View[Any], move: Move) -> Job[float]:
        """The same after a move that shows a card, before it is known which."""

    def compare(self, view: View[Any], better: Moves, worse: Moves) -> Job[Look]:
        """A close look at two plans. It is seldom asked for, and may take half a second."""

    def other_plans(self, view: View[Any], plan: Moves) -> Job[list[Moves]]:
        """Plans that are more than this one in another order, the best first."""

    def lesson(self, view: View[Any], better: Moves, worse: Moves) -> Lesson:
        """A fact in which two plans differ, in the first one's favour, and its theme."""

    def lesson_of_loss(self, view: View[Any], move: Move, /) -> Lesson:
        """For a move that loses with every card known: a fact that shows why, if one does."""

    def first_step(self, position: Any, moves: Moves, /) -> MoveWords:
        """How these moves begin."""

    def hiding_place(self, position: Any, card: Card) -> HidingPlace:
        """Where an unseen card lies."""

    def facts_of_win(self, session: Session) -> Job[tuple[Phrase, ...]]:
        """The player's figures beside the best possible."""


def judge_for(game: AnyGame) -> Judge:
    return cast("Judge", game.load("judge").JUDGE)


class CountingJudge(Protocol):
    """In its place, for a game without luck. A *win* is a winning line from the position."""

    def short_win(self, game: Any, position: Any) -> Job[Moves]:
        """The one that the hint would follow. No moves, if none is found."""

    def shorter_win(self, game: Any, position: Any, win: Moves, budget: int) -> Job[Moves]:
        """No longer than this one. Given no moves, it first looks for any win."""

    def adapted(self, game: Any, position: Any, win: Moves, move: Move) -> Moves:
        """Without a search: much the same win after the move. No moves, if it no longer works."""

    def is_routine(self, position: Any, move: Move) -> bool:
        """Whether the move can do no harm, and so is no choice."""

    def lesson(self, game: Any, position: Any, win: Moves, worse: Move) -> tuple[Moves, Lesson]:
        """The first moves of the win, and a fact by which they beat the other move."""

    def first_step(self, position: Any, moves: Moves, /) -> MoveWords:
        """How these moves begin."""

    def ordinary_pace(self, game: Any, dealt: Dealt) -> float:
        """The moves that an ordinary player loses for each move of headway."""


def counting_judge_for(game: AnyGame) -> CountingJudge:
    return cast("CountingJudge", game.load("judge").JUDGE)


def guessed_orders(unseen: Cards) -> Iterator[list[Card]]:
    """Without end. Each place gets every card in turn, which evens out the luck of the next."""
    cards, chance = list(unseen), Random(len(unseen))
    while True:
        chance.shuffle(cards)
        offsets = chance.sample(range(len(cards)), len(cards))
        for turn in range(len(cards)):
            yield [cards[(offset + turn) % len(cards)] for offset in offsets]


def look_of(better: Sequence[float], gaps: Sequence[float]) -> Look:
    """From the first plan's chance on each guess, and its lead over the second."""
    count = len(gaps)
    chance, gap = sum(better) / count, sum(gaps) / count
    error = sqrt(sum((each - gap) ** 2 for each in gaps) / (count - 1) / count)
    return Look(chance, chance - gap, error)
