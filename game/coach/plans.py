"""Plans, and what they are worth on the cards seen. Every chance here is calibrated."""

from dataclasses import replace
from typing import Any, NamedTuple

from ..advice import find_hint
from ..cards import UNSEEN
from ..deal import Dealt
from ..jobs import Job, remembered
from ..judge import judge_for
from ..moves import Moves
from ..plans import MoveWords, up_to_new_card
from ..rules import AnyGame
from ..view import View
from .calibration import calibration_for


def view_after(view: View[Any], moves: Moves) -> View[Any]:
    """The view after moves that show no card, with no earlier plan for the hint to keep to."""
    position = view.game.replay(view.position, moves)
    return replace(view, position=position, anchor=position, since=())


def is_whole_plan(view: View[Any], moves: Moves) -> bool:
    """Whether the moves show a card, or win."""
    end = view.game.replay(view.position, moves)
    return view.game.is_won(end) or UNSEEN in view.game.showing(end)


def best_plan(view: View[Any]) -> Job[Moves]:
    return (yield from find_hint(view)).moves


def completed_by_the_hint(view: View[Any], moves: Moves) -> Job[Moves]:
    """The moves, with the hint's plan after them if they are not yet a whole plan."""
    if is_whole_plan(view, moves):
        return moves
    return moves + (yield from best_plan(view_after(view, moves)))


def chance(view: View[Any]) -> Job[float]:
    if view.game.is_won(view.position):
        return 1.0
    return calibration_for(view.game).chance((yield from judge_for(view.game).chance(view)))


def chance_after(view: View[Any], plan: Moves) -> Job[float]:
    """The chance after a plan, before the card that it shows is known."""
    game = view.game
    if game.is_won(game.replay(view.position, plan)):
        return 1.0
    if not is_whole_plan(view, plan):
        return 0.0
    estimate = yield from judge_for(game).chance_after(view_after(view, plan[:-1]), plan[-1])
    return calibration_for(game).chance(estimate)


def as_dealt(view: View[Any], chance: float, dealt: Dealt) -> float:
    """The books' chance, from one that takes no account of how the deal was chosen."""
    game = view.game
    hidden = view.hidden / (len(game.deck) - len(game.face_up_places) or 1)
    return calibration_for(game).as_dealt(chance, hidden, is_winnable=dealt is not Dealt.RANDOM)


def share_kept(best: float, other: float) -> float:
    return min(other / best, 1.0) if best else 1.0


@remembered(64)  # A game's rating, its review and a try all take the same looks.
def close_look(view: View[Any], better: Moves, worse: Moves) -> Job[tuple[float, float]]:
    """The share of the first plan's chance that the second keeps, and by how much it may be off."""
    game = view.game
    if all(UNSEEN in game.showing(game.replay(view.position, plan)) for plan in (better, worse)):
        look = yield from judge_for(game).compare(view, better, worse)
        best, other = map(calibration_for(game).chance, look[:2])
        return share_kept(best, other), look.error / (look.better or 1)
    return share_kept(
        (yield from chance_after(view, better)), (yield from chance_after(view, worse))
    ), 0.0


class Cost(NamedTuple):
    likely: float
    at_least: float
    """That, less its likely error."""


def cost_of(view: View[Any], better: Moves, worse: Moves, chance: float) -> Job[Cost]:
    """What the second plan gives away of the first one's chance, on a close look."""
    kept, doubt = yield from close_look(view, better, worse)
    cost = calibration_for(view.game).cost(chance, kept, is_traced=True)
    return Cost(cost, cost - chance * doubt)


def first_step(view: View[Any], moves: Moves) -> MoveWords:
    return judge_for(view.game).first_step(view.position, moves)


def shared_moves(one: Moves, other: Moves) -> int:
    """How many moves two lines have in common before they part."""
    partings = (at for at, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(partings, min(len(one), len(other)))


def up_to_card_in_play(game: AnyGame, position: Any, line: Moves) -> Moves:
    """Where every card is known, a plan ends when a card comes into play, as if it were new."""
    return up_to_new_card(game, position, line, known=game.showing(position))
