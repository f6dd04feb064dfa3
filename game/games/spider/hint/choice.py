"""Choosing a plan: how hard to search, the plans that it finds, and their chances to win.

Only the face-up cards count here, even in a deal whose other cards are known.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple, cast

from ....cards import UNSEEN, Cards
from ....jobs import Job, remembered
from ....moves import DRAW, Move, Moves
from ....network import chance_of
from ....plans import up_to_new_card
from ....view import View
from ..rules import Spider, SpiderPosition
from ..solver import search_for_progress
from ..solver.nodes import steps_to
from ..steps import AnyPile, Pile, Step, moves_of
from ..tidying import shortened
from .network import RatedTable, Sight, log_odds, row_of, trained
from .search import DRAWS, NO_NODE, WINS, Effort, End, Tree, finishing_node, grow, new_tree

FULL_EFFORT = Effort(patience=500, most=2000, limit=2000)
RUN_COST = 0.015
"""In log-odds. To the network a suit that can be joined later is as good as joined, but a player
would see a card go to another suit and then move again."""
SCORES_PER_SLICE = 10
"""Few, because the first tables of a game also make the network's rows."""
REMEMBERED_SEARCHES = 256

_NO_PILE = Pile(b"")
_NO_STEP = (0, 0, _NO_PILE, _NO_PILE, 0, 0, 0)


class Seen(NamedTuple):
    """All that a search goes by."""

    game: Spider
    position: SpiderPosition
    unseen: Cards

    @classmethod
    def at(cls, view: View[SpiderPosition], position: SpiderPosition) -> "Seen":
        """For the view's position, or another since a card last showed."""
        covered = [card for down, _ in position.columns for card in down] + [*position.stock]
        unseen = [*view.unseen, *(card.face for card in covered if card != UNSEEN)]
        masked = view.game.relabel(position, lambda _: UNSEEN)
        return cls(cast("Spider", view.game), masked, tuple(sorted(unseen)))

    def sight(self) -> tuple[Sight, RatedTable]:
        position = self.position
        is_known = not position.face_down and not position.stock
        sight = Sight(trained(self.game.suits), self.unseen, position.draws_left, is_known=is_known)
        return sight, sight.piles.table_of(position)


class Way(NamedTuple):
    """A plan that is not yet written out as moves."""

    steps: Sequence[Step[Pile]]
    kind: int
    chance: float


class Findings(NamedTuple):
    ways: Sequence[Way]
    """The best of each kind, the best first."""
    work: int
    """How many scores it took: a measure of time that is the same everywhere."""


@remembered(REMEMBERED_SEARCHES)
def search(seen: Seen, effort: Effort) -> Job[Findings]:
    """If it finds no way to a new card or a win, a way to finish a suit will do."""
    sight, table = seen.sight()
    for pile in table:
        yield None
        row_of(sight, pile)
    tree = new_tree(sight, table, _NO_STEP)
    yield None
    while not grow(sight, tree, effort, SCORES_PER_SLICE):
        yield None
    best_by_kind: dict[int, End] = {}
    for end in sorted(tree.ends, key=partial(_cost, tree)):
        best_by_kind.setdefault(end.kind, end)
    ways = [
        Way(_steps_in(tree, end.node), kind, 1.0 if kind == WINS else chance_of(end.score))
        for kind, end in best_by_kind.items()
    ]
    if not ways and (node := finishing_node(sight, tree)) != NO_NODE:
        chance = chance_of(log_odds(sight, tree.nodes[node].table, 0))
        ways = [Way(_steps_in(tree, node), NO_NODE, chance)]
    if ways or seen.position.stock:
        return Findings(ways, tree.marks[0])
    positions = effort.limit // 2
    return Findings((yield from _last_resort(seen, positions)), tree.marks[0] + positions)


def _cost(tree: Tree, end: End) -> float:
    runs: int = sum([pile.runs for pile in tree.nodes[end.node].table])
    return RUN_COST * runs - end.worth


def _last_resort(seen: Seen, positions: int) -> Job[list[Way]]:
    """Steps seldom tear a run apart, which may be the only way on."""
    goal = (yield from search_for_progress(seen.position, positions)).goal
    if not goal:
        return []
    steps = [_without_piles(step) for step in steps_to(goal) if step]
    end = seen.game.replay(seen.position, tuple(_moves_along(seen, Way(steps, NO_NODE, 0))))
    if seen.game.is_won(end):
        return [Way(steps, WINS, 1.0)]
    sight, _ = seen.sight()
    return [Way(steps, NO_NODE, chance_of(log_odds(sight, sight.piles.table_of(end), 0)))]


def _steps_in(tree: Tree, at: int) -> list[Step[Pile]]:
    steps = []
    while at:
        steps.append(_without_piles(tree.nodes[at].step))
        at = tree.nodes[at].parent
    return steps[::-1]


def _without_piles(step: Step[AnyPile]) -> Step[Pile]:
    """They are too large to remember."""
    source, target, _, _, count, back, moves = step
    return source, target, _NO_PILE, _NO_PILE, count, back, moves


def written_out(seen: Seen, way: Way) -> Job[Moves]:
    """Without detours, and as far as the first card that shows."""
    moves = tuple(_moves_along(seen, way))
    yield None
    if len(moves) < 3:
        return moves
    moves = yield from shortened(seen.game, seen.position, moves)
    return up_to_new_card(seen.game, seen.position, moves)


def _moves_along(seen: Seen, way: Way) -> Iterator[Move]:
    """A card may turn up in the middle of a step."""
    position = seen.position
    for step in way.steps:
        for move in moves_of(position, step):
            yield move
            position = seen.game.play(position, move)
            if position.face_down < seen.position.face_down:
                return
    if way.kind == DRAWS:
        yield DRAW


# For the coach.


class RatedPlan(NamedTuple):
    moves: Moves
    chance: float


def rated_plans(view: View[SpiderPosition]) -> Job[list[RatedPlan]]:
    """The best draw, and the best way to turn a card in each column. The hint's own comes first."""
    seen, plans = Seen.at(view, view.position), []
    for way in (yield from search(seen, FULL_EFFORT)).ways:
        plans.append(RatedPlan((yield from written_out(seen, way)), way.chance))  # noqa: PERF401
    return plans


def chance_after(view: View[SpiderPosition], move: Move) -> float:
    """Of a move that shows a card, before it is known which."""
    seen = Seen.at(view, view.position)
    sight, table = seen.sight()
    if move != DRAW:
        table = sight.piles.table_of(seen.game.play(seen.position, move))
    return chance_of(log_odds(sight, table, int(move == DRAW)))
