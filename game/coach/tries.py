"""Judges a try at "Find it yourself" or a puzzle, on the cards that the player can see."""

from itertools import accumulate
from typing import Any

from ..advice import find_hint
from ..jobs import Job
from ..judge import judge_for
from ..moves import Moves
from ..phrase import Phrase, paragraph, say, say_count
from ..session import Session
from ..solving import Verdict
from ..view import View
from . import plans
from .report import Grade, Ruling, points
from .slips import SMALL_COST
from .winnability import solve_in_rounds, winning_line

_MOST_COST = 0.6 * SMALL_COST
"""Well under any mistake's cost, so that the move that was a mistake never passes."""
_MOST_SHARE = 0.05
"""Of the chance. A puzzle's may be far smaller than it was in the review of a winnable deal."""
_NOTHING_TO_FIND = Ruling(Grade.NOT_GOOD, say("The coach sees no way to win from here."))


def judge_try(session: Session, start: int, chance: float = 0.0) -> Job[Ruling]:
    """Rules on the moves from position `start` to the cursor. Ask again after each move.

    Any plan that is about as good as the hint's passes. Moves after a new card do not count.
    `chance` is the review's for the position. Only with it is a cost named: the review's own.
    """
    if not 0 <= start <= session.cursor:
        raise IndexError(f"There is no position {start} in {session.cursor} moves.")
    shown = (at for at in range(start + 1, session.cursor) if session.stages[at].last_shown == at)
    view, tried = session.view(start), session.moves[start : next(shown, None)]
    return _on_a_guess(view, tried, chance) if view.unseen else _on_a_proof(view, tried)


def _on_a_guess(view: View[Any], tried: Moves, chance: float) -> Job[Ruling]:
    advice = yield from find_hint(view)
    if not (best := advice.moves):
        return _NOTHING_TO_FIND
    step = _best_step(view, best)
    answer = paragraph([step, advice.reason_phrase])
    if plans.shared_moves(best, tried) < len(tried):
        plan = yield from plans.completed_by_the_hint(view, tried)
        level = chance or (yield from plans.chance_after(view, best))
        cost, sure = yield from plans.cost_of(view, best, plan, level)
        if sure > (_MOST_COST if chance else min(_MOST_COST, _MOST_SHARE * level)):
            if why := judge_for(view.game).lesson(view, best, plan).difference:
                answer = paragraph([step, why])
            if chance:
                text = say_count(
                    "That costs about 1 win in 100. Try another way.",
                    "That costs about {count} wins in 100. Try another way.",
                    points(cost),
                )
            else:
                text = say("That wins less often. Try another way.")
            return Ruling(Grade.NOT_GOOD, text, best, answer)
    if tried == best:
        return Ruling(Grade.GOOD, say("Yes, that is the best way!"), best, answer)
    if plans.is_whole_plan(view, tried):
        return Ruling(Grade.GOOD, say("Yes! That is about as good as any way."), best, answer)
    return Ruling(Grade.GO_ON, _nudge(view, tried, best), best, answer)


def _on_a_proof(view: View[Any], tried: Moves) -> Job[Ruling]:
    game, position = view.game, view.position
    if not (win := (yield from winning_line(game, position))):
        return _NOTHING_TO_FIND
    best, end = plans.up_to_card_in_play(game, position, win), game.replay(position, tried)
    answer = _best_step(view, best)
    verdict = (yield from solve_in_rounds(game, end)).verdict
    has_new_card = set(game.showing(end)) - set(game.showing(position))
    if verdict is Verdict.UNWINNABLE:
        grade, text = Grade.NOT_GOOD, say("You cannot win after that. Try another way.")
    elif verdict is Verdict.UNKNOWN:
        grade, text = Grade.NOT_GOOD, say("No win was found after that. Try another way.")
    elif has_new_card or game.cards_left(end) < game.cards_left(position):
        grade, text = Grade.GOOD, say("Yes! You can still win after that.")
    else:
        grade, text = Grade.GO_ON, _nudge(view, tried, best)
    return Ruling(grade, text, best, answer)


def _best_step(view: View[Any], best: Moves) -> Phrase:
    return say("{step:sentence}", step=plans.first_step(view, best).title)


def _nudge(view: View[Any], tried: Moves, best: Moves) -> Phrase:
    positions = list(accumulate(tried, view.game.play, initial=view.position))
    if positions[-1] in positions[:-1] and tried != best[: len(tried)]:
        return say("You have gone round in a circle. Look for a card to move.")
    return say("Nothing lost so far. Go on.") if tried else say("Find the best way to go on.")
