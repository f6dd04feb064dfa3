"""Judges a try at "Find it yourself" or a puzzle, on the cards that the player can see."""

from itertools import accumulate
from typing import Any

from ..advice import hinting
from ..facts import Fact
from ..jobs import Job
from ..judge import judge_for
from ..moves import Moves
from ..session import Session
from ..solving import Verdict
from ..view import View
from ..wording.sentences import paragraph, sentence
from . import facts, plans, wording  # noqa: F401 - `wording` registers the sentences
from .entries import SMALL_COST
from .notes import points
from .report import Grade, Ruling
from .winnability import decided, winning_line

_MOST_COST = 0.6 * SMALL_COST
"""Well under any mistake's cost, so that the move that was a mistake never passes."""
_MOST_SHARE = 0.05
"""Of the chance. A puzzle's may be far smaller than it was in the review of a winnable deal."""


def judge_try(session: Session, start: int, chance: float = 0.0) -> Job[Ruling]:
    """Rules on the moves from position `start` to the cursor. Ask again after each move.

    Any plan that is about as good as the hint's passes. Moves after a new card do not count.
    `chance` is the review's for the position. Only with it is a cost named: the review's own.
    """
    if not 0 <= start <= session.cursor:
        raise IndexError(f"There is no position {start} in {session.cursor} moves.")
    shown = (at for at in range(start + 1, session.cursor) if session.steps[at].last_shown == at)
    view, tried = session.view(start), session.moves[start : next(shown, None)]
    return _on_a_guess(view, tried, chance) if view.unseen else _on_a_proof(view, tried)


def _on_a_guess(view: View[Any], tried: Moves, chance: float) -> Job[Ruling]:
    advice = yield from hinting(view)
    if not (best := advice.moves):
        return _ruling(Grade.NOT_GOOD, facts.NothingToFind())
    shared = plans.shared_moves(best, tried)
    answer = (facts.BestIs(plans.first_step(view, best)), *advice.facts)
    if shared < len(tried):
        plan = yield from plans.finished(view, tried)
        level = chance or (yield from plans.worth(view, best))
        cost, sure = yield from plans.gap(view, best, plan, level)
        if sure > (_MOST_COST if chance else min(_MOST_COST, _MOST_SHARE * level)):
            difference = judge_for(view.game).lesson(view, best, plan).difference
            told = (
                (facts.BetterIs(plans.first_step(view, best), difference),)
                if difference
                else answer
            )
            verdict = facts.TryCosts(points(cost)) if chance else facts.TryIsWorse()
            return _ruling(Grade.NOT_GOOD, verdict, best, *told)
    if not plans.is_finished(view, tried) and tried != best:
        return _ruling(Grade.GO_ON, _nudge(view, tried, best), best, *answer)
    return _ruling(Grade.GOOD, facts.FoundIt(is_the_hint=tried == best), best, *answer)


def _on_a_proof(view: View[Any], tried: Moves) -> Job[Ruling]:
    game, position = view.game, view.position
    if not (win := (yield from winning_line(game, position))):
        return _ruling(Grade.NOT_GOOD, facts.NothingToFind())
    best, end = plans.up_to_turn(game, position, win), game.replay(position, tried)
    answer = facts.BestIs(plans.first_step(view, best))
    verdict = (yield from decided(game, end)).verdict
    if verdict is not Verdict.WINNABLE:
        return _ruling(Grade.NOT_GOOD, facts.TryLoses(verdict is Verdict.UNWINNABLE), best, answer)
    to_go = judge_for(game).cards_to_go
    if to_go(end) < to_go(position) or set(game.showing(end)) - set(game.showing(position)):
        return _ruling(Grade.GOOD, facts.KeepsTheWin(), best, answer)
    return _ruling(Grade.GO_ON, _nudge(view, tried, best), best, answer)


def _nudge(view: View[Any], tried: Moves, best: Moves) -> Fact:
    positions = list(accumulate(tried, view.game.play, initial=view.position))
    if positions[-1] in positions[:-1] and tried != best[: len(tried)]:
        return facts.BackAgain()
    return facts.GoOn(has_begun=bool(tried))


def _ruling(grade: Grade, fact: Fact, line: Moves = (), *answer: Fact) -> Ruling:
    return Ruling(grade, sentence(fact), line, paragraph(answer))
