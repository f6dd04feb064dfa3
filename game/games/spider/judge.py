"""What the coach needs to know about Spider."""

from dataclasses import replace
from math import sqrt

from ...cards import Card
from ...jobs import Job
from ...judge import Look
from ...moves import Move, Moves
from ...phrase import Phrase, say
from ...plans import HidingPlace, MoveWords, face_down_in
from ...session import Session
from ...themes import CLOSE_CALL, Lesson
from ...view import View
from .hint import choice, differences, reasons
from .rules import COLUMNS, SpiderPosition

ERROR = 0.04
"""The network's, in the gap between two plans with an even chance. Playing them on would tell no
more in the time of a review: the ten cards of one draw swing a chance far more than this."""


class SpiderJudge:
    """A `Judge`. It goes by the face-up cards, also where the others are known."""

    def chance(self, view: View[SpiderPosition]) -> Job[float]:
        plans = yield from choice.rated_plans(view)
        return plans[0].chance if plans else 0.0

    def chance_after(self, view: View[SpiderPosition], move: Move) -> Job[float]:
        yield None
        return choice.chance_after(view, move)

    def compare(self, view: View[SpiderPosition], better: Moves, worse: Moves) -> Job[Look]:
        chances = []
        for plan in (better, worse):
            position = view.game.replay(view.position, plan[:-1])
            chances.append(
                (yield from self.chance_after(replace(view, position=position), plan[-1]))
            )
        small = min(chances[0], 0.5)  # A small chance has a small error; a large one does not.
        return Look(chances[0], chances[1], ERROR * 2 * sqrt(small * (1 - small)))

    def other_plans(self, view: View[SpiderPosition], plan: Moves) -> Job[list[Moves]]:
        """The best draw and the best way to each column's card, but for the one that this shows."""
        end = _hidden_after(view, plan)
        others = (other.moves for other in (yield from choice.rated_plans(view)))
        return [other for other in others if _hidden_after(view, other) != end]

    def lesson(self, view: View[SpiderPosition], better: Moves, worse: Moves) -> Lesson:
        return differences.lesson(view, better, worse)

    def lesson_of_loss(self, _view: View[SpiderPosition], _move: Move) -> Lesson:
        """Only the search can show it."""
        return CLOSE_CALL

    def first_step(self, position: SpiderPosition, moves: Moves) -> MoveWords:
        return reasons.first_step(position, moves)

    def hiding_place(self, position: SpiderPosition, card: Card) -> HidingPlace:
        if card in position.stock:
            column = COLUMNS[position.stock.index(card) % len(COLUMNS)]
            sentence = say(
                "The {card} was in the stock, on its way to column {column}.",
                card=card,
                column=column,
            )
            return HidingPlace(sentence, is_in_stock=True)
        return face_down_in(card, [down for down, _ in position.columns])

    def facts_of_win(self, _session: Session) -> Job[tuple[Phrase, ...]]:
        """The solver's wins are not the shortest, so there is no best to compare with."""
        yield None
        return ()


JUDGE: SpiderJudge = SpiderJudge()


def _hidden_after(view: View[SpiderPosition], plan: Moves) -> list[int]:
    end = view.game.replay(view.position, plan)
    return [len(end.stock), *(len(down) for down, _ in end.columns)]
