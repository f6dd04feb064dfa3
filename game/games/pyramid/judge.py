"""What the coach needs to know about Pyramid."""

from typing import cast

from ...cards import Card
from ...jobs import Job
from ...judge import Look
from ...moves import Move, Moves
from ...phrase import Phrase, say
from ...plans import HidingPlace, MoveWords, in_the_talon
from ...session import Session
from ...solving import Verdict, solve
from ...themes import Lesson
from ...view import View
from .hint import reasons
from .hint.choice import chances_after, knowledge_in, rated_plans
from .rules import Pyramid, PyramidPosition
from .solver import LOSS_BUDGET, dead_end, fewest_turnovers

_CLOSE_LOOK = 2
"""How many cards ahead. The hint looks at one."""
_UNDECIDED = 0.5


class PyramidJudge:
    """A `Judge`."""

    def chance(self, view: View[PyramidPosition]) -> Job[float]:
        if (yield from dead_end(view)):
            return 0.0
        if not view.unseen:
            verdict, _ = yield from solve(view.game, view.position, LOSS_BUDGET)
            return 1.0 if verdict is Verdict.WINNABLE else _UNDECIDED
        return (yield from rated_plans(knowledge_in(view, view.position)))[0].chance

    def chance_after(self, view: View[PyramidPosition], move: Move) -> Job[float]:
        return (yield from chances_after(knowledge_in(view, view.position), [(move,)]))[0]

    def compare(self, view: View[PyramidPosition], better: Moves, worse: Moves) -> Job[Look]:
        known = knowledge_in(view, view.position)
        return Look(*(yield from chances_after(known, [better, worse], _CLOSE_LOOK)))

    def other_plans(self, view: View[PyramidPosition], plan: Moves) -> Job[list[Moves]]:
        """To put some of this plan's pairs off until after the new card is no other plan."""
        game, others = view.game, []
        end = game.replay(view.position, plan)
        for other, _ in (yield from rated_plans(knowledge_in(view, view.position))):
            rest = game.replay(view.position, other)
            while moves := [move for move in game.legal_moves(rest) if move.card and move in plan]:
                rest = game.play(rest, moves[0])
            if (rest.pyramid, rest.waste) != (end.pyramid, end.waste):
                others.append(other)
        return others

    def first_step(self, position: PyramidPosition, moves: Moves) -> MoveWords:
        return reasons.first_step(position, moves)

    def lesson(self, view: View[PyramidPosition], better: Moves, worse: Moves) -> Lesson:
        return reasons.lesson(view, better, worse)

    def lesson_of_loss(self, view: View[PyramidPosition], move: Move) -> Lesson:
        return reasons.lesson_of_loss(view, move)

    def hiding_place(self, position: PyramidPosition, card: Card) -> HidingPlace:
        return in_the_talon(card, position.stock)

    def facts_of_win(self, session: Session) -> Job[tuple[Phrase, ...]]:
        """Nothing, unless there was a choice of passes and the solver can tell the fewest."""
        game, start = cast("Pyramid", session.game), session.stages[0].position
        used, first = session.tally.turnovers + 1, session.stages[0].tally.turnovers + 1
        turnovers, _ = yield from fewest_turnovers(game, start, used - first)
        if turnovers is None or game.passes == 1:
            return ()
        fewest = first + turnovers
        if used == fewest:
            return (say("Passes used: {used}, the fewest possible.", used=used),)
        return (say("Passes used: {used}. It can be won with {best}.", used=used, best=fewest),)


JUDGE: PyramidJudge = PyramidJudge()
