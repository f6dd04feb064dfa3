"""What the page can ask the worker, each with the type of its answer.

Both ends are the same release of the same program, so questions and answers travel as pickles.
"""

import _pickle  # The part of `pickle` that is built in. The rest would add 18 kB to the start.
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from game.deal import Dealt
from game.moves import Moves
from game.phrase import Phrase
from game.rules import AnyGame
from game.session import Session
from game.solving import Aim, BestLine, Solution, Verdict
from game.text.links import encode_deal

if TYPE_CHECKING:
    from game.coach.report import (  # noqa: F401
        GameRating,
        Parting,
        Pitfalls,
        Puzzle,
        Review,
        Ruling,
        RunnerUp,
        Task,
    )

A = TypeVar("A")


def to_text(value: object) -> str:
    return _pickle.dumps(value).decode("latin-1")


def from_text(text: str) -> Any:
    return _pickle.loads(text.encode("latin-1"))


class Question(Generic[A]):
    pass


class WhichWinnableDeal(Question[int]):
    def __init__(self, game: AnyGame, level: Dealt | None) -> None:
        self.rules, self.level = game.name, level


class WhichPuzzle(Question["Puzzle | None"]):
    def __init__(self, game: AnyGame, levels: tuple[Dealt, ...]) -> None:
        self.rules, self.levels = game.name, levels


class GameQuestion(Question[A]):
    """About the session's position, which the worker reaches by the same moves."""

    def __init__(self, session: Session, dealt: Dealt = Dealt.RANDOM) -> None:
        self.deal = encode_deal(session.deal)
        self.moves = session.game.notation.encode(session.moves)
        self.dealt = dealt
        """Only the coach asks."""


class HintAnswer(NamedTuple):
    plan: Moves
    title: Phrase
    reason: Phrase


class WhichMove(GameQuestion[HintAnswer]):
    pass


class WhichSecondChoice(GameQuestion["RunnerUp"]):
    pass


class WhichLevel(GameQuestion[Dealt]):
    """Of a deal that is known to be winnable."""


class WhereDidTheyPart(GameQuestion["Parting | None"]):
    def __init__(self, mine: Session, theirs: Session) -> None:
        super().__init__(mine)
        self.theirs = theirs.moves


class HowToFinish(GameQuestion[Moves]):
    pass


class IsDeadEnd(GameQuestion[bool]):
    pass


class IsWinnable(GameQuestion[Verdict]):
    pass


class HowToWin(GameQuestion[Solution]):
    pass


class WhichWinIsBest(GameQuestion[BestLine]):
    """From a position for which `HowToWin` has found one, with every card known."""

    def __init__(self, session: Session, aim: Aim) -> None:
        super().__init__(session)
        self.aim = aim


class LastWinnable(NamedTuple):
    cursor: int | None
    verdict_after: Verdict
    """On the position one move later; or on the deal, if there is no such place."""


class WhereLastWinnable(GameQuestion[LastWinnable]):
    pass


class WhatToAvoid(GameQuestion["Pitfalls"]):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.taken_back = session.line[session.cursor]


class HowWasItPlayed(GameQuestion["Review"]):
    pass


class HowDoesItRate(GameQuestion["GameRating"]):
    def __init__(self, session: Session, dealt: Dealt, unaided: str) -> None:
        super().__init__(session, dealt)
        self.unaided = unaided


class HowGoodIsTheTry(GameQuestion["Ruling"]):
    def __init__(self, session: Session, start: int, task: "Task", *, gives_up: bool) -> None:
        super().__init__(session)
        self.start, self.task, self.gives_up = start, task, gives_up
