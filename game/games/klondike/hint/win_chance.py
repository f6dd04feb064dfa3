"""The chance that the hint wins: from a position, and after a move that shows a card."""

from typing import cast

from ....cards import Card
from ....jobs import Job, remembered
from ....learning.network import chance_of
from ....moves import DRAW
from ....solving import Budget
from ..packed.cardsets import BIT
from ..packed.steps import PlayedMove
from ..rules import FOUNDATION, Klondike, KlondikePosition
from .choice import effort_for, ends_from, network_for, second_thought
from .features import planes
from .network import evaluate
from .search import LOST, WON
from .state import REMEMBERED_POSITIONS, Given, SeenState, after_draw, after_step, pack


def score_at(game: Klondike, position: KlondikePosition) -> Job[float]:
    """The score of the best end that the search finds, before any second thought."""
    given, state = pack(game, position)
    if game.stock_is_free and not given.undrawn:
        given = given._replace(order=tuple(sorted(given.order)))  # so that draws change nothing
    return (yield from _best_score(game, given, state))


@remembered(REMEMBERED_POSITIONS)
def _best_score(game: Klondike, given: Given, state: SeenState) -> Job[float]:
    tree = yield from ends_from(network_for(game), given, state, effort_for(game))
    return tree.nodes[tree.ends[0][1]].score if tree.ends else LOST


def score_after(
    game: Klondike, played: PlayedMove, *, on_second_thought: bool = False
) -> Job[float]:
    """The score of a move that shows a card, before it is known which."""
    given, state = pack(game, played.before)
    if played.move == DRAW:
        end = after_draw(given, state)
    else:
        end = after_step(
            given, state, BIT[cast("Card", played.move.card)], played.move.to == FOUNDATION
        )
    network = network_for(game)
    score = evaluate(network, planes(given, end))
    if on_second_thought and played.move != DRAW and not given.undrawn:
        step_cost = effort_for(game).step_cost
        return (yield from second_thought(network, given, end, score, step_cost, Budget()))
    return score


def chance_for(score: float) -> float:
    return float(score == WON) if score in (WON, LOST) else chance_of(score)
