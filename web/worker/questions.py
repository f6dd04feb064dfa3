"""What the page can ask the worker, each with the type of its answer. Both travel as JSON."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Self, TypeVar

from game.moves import Move, Moves
from game.rules import AnyGame
from game.session import Session
from game.solving import Solution, Verdict
from game.text.compact import decode_deal, decode_moves, encode_deal, encode_moves

if TYPE_CHECKING:
    from game.advice import Advice
    from game.coach.report import Pitfalls, Review, Ruling, RunnerUp, Scorecard

A = TypeVar("A")


class Question(ABC, Generic[A]):
    """Its attributes are all text, and are the arguments that make it again."""

    def to_json(self) -> dict[str, object]:
        return {"kind": type(self).__name__, "fields": vars(self)}

    @abstractmethod
    def read(self, answer: Any) -> A: ...


class GameQuestion(Question[A]):
    def __init__(self, deal: str, moves: str, proof: str = "") -> None:
        self.deal, self.moves = deal, moves
        self.proof = proof
        """How the deal was chosen, as a stored game has it. Only the coach asks."""

    @classmethod
    def about(cls, session: Session, moves: Moves | None = None, *, proof: str = "") -> Self:
        line = session.moves if moves is None else moves
        return cls(encode_deal(session.deal), encode_moves(session.game, line), proof)

    def _line(self, codes: str) -> list[Move]:
        return decode_moves(decode_deal(self.deal).game, codes)


class HintAnswer(NamedTuple):
    plan: list[Move]
    title: str
    reason: str


class WhichMove(GameQuestion[HintAnswer]):
    @staticmethod
    def write(game: AnyGame, advice: "Advice[Any]") -> object:
        moves = encode_moves(game, advice.moves + advice.ahead)
        return {"moves": moves, "title": advice.title, "reason": advice.reason}

    def read(self, answer: Any) -> HintAnswer:
        return HintAnswer(self._line(answer["moves"]), answer["title"], answer["reason"])


class HintsGame(NamedTuple):
    won: bool
    moves: int
    longest: int


class HowDoesTheHintDo(GameQuestion[HintsGame]):
    """When it plays on to the end."""

    def read(self, answer: Any) -> HintsGame:
        return HintsGame(*answer)


class HowToFinish(GameQuestion[Moves]):
    def read(self, answer: Any) -> Moves:
        return tuple(self._line(answer))


class IsDeadEnd(GameQuestion[bool]):
    def read(self, answer: Any) -> bool:
        return bool(answer)


class IsWinnable(GameQuestion[Verdict]):
    def read(self, answer: Any) -> Verdict:
        return Verdict(answer)


class HowToWin(GameQuestion[Solution]):
    @staticmethod
    def write(game: AnyGame, solution: Solution) -> object:
        return {"verdict": solution.verdict, "moves": encode_moves(game, solution.moves)}

    def read(self, answer: Any) -> Solution:
        return Solution(Verdict(answer["verdict"]), tuple(self._line(answer["moves"])))


class LastWinnable(NamedTuple):
    cursor: int | None
    verdict_after: Verdict
    """On the position one move later; or on the deal, if there is no such place."""


class WhereLastWinnable(GameQuestion[LastWinnable]):
    def read(self, answer: Any) -> LastWinnable:
        cursor, verdict = answer
        return LastWinnable(cursor, Verdict(verdict))


# The coach's types are imported late: the page's start does not need them.


class HowWasItPlayed(GameQuestion["Review"]):
    def read(self, answer: Any) -> "Review":
        from game.coach.report import Review

        return Review.from_json(answer)


class WhatScorecard(GameQuestion["Scorecard"]):
    def read(self, answer: Any) -> "Scorecard":
        from game.coach.report import Scorecard

        return Scorecard.from_json(answer)


class WhichSecondChoice(GameQuestion["RunnerUp"]):
    def read(self, answer: Any) -> "RunnerUp":
        from game.coach.report import RunnerUp

        return RunnerUp.from_json(answer)


class WhatToAvoid(GameQuestion["Pitfalls"]):
    """In the position before the last move, which is the one that the player took back."""

    def read(self, answer: Any) -> "Pitfalls":
        from game.coach.report import Pitfalls

        return Pitfalls.from_json(answer)


class HowGoodIsTheTry(GameQuestion["Ruling"]):
    def __init__(
        self, deal: str, moves: str, proof: str = "", start: str = "0", chance: str = "0"
    ) -> None:
        super().__init__(deal, moves, proof)
        self.start, self.chance = start, chance

    @classmethod
    def since(cls, session: Session, start: int, chance: float = 0.0) -> Self:
        """`chance` is the review's for that position, if the try comes from a review."""
        question = cls.about(session)
        question.start, question.chance = str(start), str(chance)
        return question

    def read(self, answer: Any) -> "Ruling":
        from game.coach.report import Ruling

        return Ruling.from_json(answer)


class WhichWinnableDeal(Question[int]):
    def __init__(self, rules: str, level: str) -> None:
        self.rules, self.level = rules, level

    @classmethod
    def of(cls, game: AnyGame, level: str) -> Self:
        """An empty level stands for any."""
        return cls(game.name, level)

    def read(self, answer: Any) -> int:
        return int(answer)
