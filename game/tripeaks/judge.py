"""What the coach needs to know about TriPeaks."""

from dataclasses import replace
from typing import cast

from ..cards import Card
from ..coach.judge import Look
from ..facts import Fact, LayInStock, PlayCard, TurnStock
from ..jobs import Job
from ..moves import DRAW, Move, Moves
from ..runs.hint.sight import Run, Sight, moves_of, sight_of
from ..runs.position import RunPosition
from ..runs.solver import longest_streak, winning_line
from ..session import Session
from ..themes import Lesson
from ..view import View
from . import facts
from .hint import differences
from .hint.search import SEARCH
from .position import COVERS
from .rules import TriPeaks


def chance(view: View[RunPosition]) -> Job[float]:
    return (yield from SEARCH.best_option(_sight(view))).chance


def chance_after(view: View[RunPosition], move: Move) -> Job[float]:
    sight, run = yield from _run_from(view, (move,))
    if SEARCH.is_exact(sight):
        return (yield from SEARCH.looking_ahead(sight, run.plan))
    return SEARCH.estimate(sight, run)


def compare(view: View[RunPosition], better: Moves, worse: Moves) -> Job[Look]:
    """Over every card that each plan may show."""
    chances = []
    for plan in (better, worse):
        sight, run = yield from _run_from(view, plan)
        chances.append((yield from SEARCH.looking_ahead(sight, run.plan)))
    return Look(*chances)


def _run_from(view: View[RunPosition], plan: Moves) -> Job[tuple[Sight, Run]]:
    """What is in sight before the plan's last move, and the best run that begins with that."""
    position = view.game.replay(view.position, plan[:-1])
    sight = _sight(replace(view, position=position))
    if plan[-1] == DRAW:
        return sight, Run((), sight.board, sight.top)
    first = (position.table.index(plan[-1].card),)
    return sight, next(
        run for run, _ in (yield from SEARCH.options(sight)) if run.places[:1] == first
    )


def other_plans(view: View[RunPosition], plan: Moves) -> Job[list[Moves]]:
    found = {frozenset(plan): plan}
    for run, _ in (yield from SEARCH.options(_sight(view))):
        draws = bool(view.position.stock and run.board and not run.glimpses)
        if other := moves_of(view.position, run.plan) + (DRAW,) * draws:
            found.setdefault(frozenset(other), other)
    return list(found.values())[1:]


def lesson(view: View[RunPosition], better: Moves, worse: Moves) -> Lesson:
    game = cast("TriPeaks", view.game)
    return differences.lesson(game, view.position, view.unseen, better, worse)


def first_step(_position: RunPosition, moves: Moves) -> Fact:
    return PlayCard(moves[0].card) if moves[0].card else TurnStock()


def hiding_place(position: RunPosition, card: Card) -> Fact:
    if card in position.stock:
        return LayInStock(card, position.stock.index(card))
    place = position.table.index(card)
    return facts.LayUnder(card, tuple(filter(None, (position.table[at] for at in COVERS[place]))))


def cards_to_go(position: RunPosition) -> int:
    return position.cards_left


def facts_of_win(session: Session) -> Job[tuple[Fact, ...]]:
    game, start = cast("TriPeaks", session.game), session.steps[0].position
    streak, best_streak = session.tally.longest, (yield from longest_streak(game, start))
    line = yield from winning_line(game, start)
    used, fewest = session.moves.count(DRAW), (line or ()).count(DRAW)
    return facts.LongestStreak(streak, best_streak), facts.StockCardsUsed(used, fewest)


def _sight(view: View[RunPosition]) -> Sight:
    return sight_of(cast("TriPeaks", view.game), view.position, view.unseen)
