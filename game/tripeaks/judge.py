"""What the coach needs to know about TriPeaks."""

from collections.abc import Sequence
from typing import cast

from ..cards import Card
from ..coach.judge import Opinion
from ..facts import TurnedStock
from ..jobs import Job
from ..moves import DRAW, Move, Moves
from ..session import Session
from ..view import View
from . import simple
from .facts import (
    ChoseWell,
    LongestStreak,
    PassedOver,
    PlayedCard,
    StockCardsUsed,
    StoppedInTime,
    TriPeaksFact,
    WastedLink,
    WinsMoreOften,
)
from .hint import reasons
from .hint.runs import Run, Sight, moves_of, sight_of
from .hint.search import RatedRun, best_option, looking_ahead, options
from .position import TriPeaksPosition
from .rules import TriPeaks
from .solver import longest_streak, winning_line

_WORTH_A_LOOK = 0.02
"""Two moves whose first estimates are closer than this are not looked into."""


def chance(view: View[TriPeaksPosition]) -> Job[float]:
    return (yield from best_option(_sight(view))).chance


def second_opinion(
    views: Sequence[View[TriPeaksPosition]], played: Moves
) -> Job[Opinion[TriPeaksFact] | None]:
    """Each move is credited with its best sequel, so a loss shows at the move that caused it."""
    opinions = []
    for at, (view, move) in enumerate(zip(views, played, strict=True)):
        if opinion := (yield from _opinion(at, view, move)):
            opinions.append(opinion)
        yield None
    faults = [opinion for opinion in opinions if opinion.other - opinion.played > _WORTH_A_LOOK]
    if faults:
        return max(faults, key=lambda opinion: opinion.other - opinion.played)
    praise = [opinion for opinion in opinions if opinion.better is None]
    return max(praise, key=lambda opinion: opinion.played - opinion.other, default=None)


def cards_to_go(position: TriPeaksPosition) -> int:
    return position.cards_left


def facts_of_win(session: Session) -> Job[tuple[TriPeaksFact, ...]]:
    game, start = cast("TriPeaks", session.game), session.steps[0].position
    streak, best_streak = session.tally.longest, longest_streak(game, start)
    yield None
    used, fewest = session.moves.count(DRAW), (winning_line(game, start) or ()).count(DRAW)
    return LongestStreak(streak, best_streak), StockCardsUsed(used, fewest)


def _sight(view: View[TriPeaksPosition]) -> Sight:
    return sight_of(view.position, view.unseen, wraps=cast("TriPeaks", view.game).wraps)


def _opinion(
    at: int, view: View[TriPeaksPosition], move: Move
) -> Job[Opinion[TriPeaksFact] | None]:
    """The move beside the hint's or, if it is the hint's, beside the simple player's."""
    sight = _sight(view)
    best_run, _ = yield from best_option(sight)
    best = _first_move(view, best_run)
    rival = simple.choose(view) if move == best else best
    if rival is None or rival == move:
        return None
    ranked = yield from options(sight)
    ours, theirs = (_starting_with(view, first, ranked) for first in (move, rival))
    if ours and theirs and _is_near(ours[0].chance, theirs[0].chance):
        return None
    played = yield from _looking_ahead(sight, ours)
    other = yield from _looking_ahead(sight, theirs)
    if move == best:
        return Opinion(
            at, played, other, None, (_praise(view, best_run, cast("Card", rival.card)),)
        )
    reason = _objection(view, move, best_run)
    if DRAW not in (move, best):  # two cards can sound much alike
        reason += (WinsMoreOften(other, played),)
    return Opinion(at, played, other, best, reason)


def _starting_with(
    view: View[TriPeaksPosition], move: Move, ranked: list[RatedRun]
) -> list[RatedRun]:
    """The best option that begins with the move, and the next best if it is near."""
    found = [option for option in ranked if _first_move(view, option.run) == move][:2]
    return [option for option in found if _is_near(option.chance, found[0].chance)]


def _is_near(one: float, other: float) -> bool:
    return abs(one - other) < _WORTH_A_LOOK


def _first_move(view: View[TriPeaksPosition], run: Run) -> Move:
    return moves_of(view.position, run)[0] if run.places else DRAW


def _objection(view: View[TriPeaksPosition], move: Move, better: Run) -> tuple[TriPeaksFact, ...]:
    game, position, card = cast("TriPeaks", view.game), view.position, move.card
    run = moves_of(position, better)
    if card and not run:
        return PlayedCard(card), WastedLink(reasons.link(game, position, view.unseen, card))
    first, effect = cast("Card", run[0].card), reasons.effect(game, position, run)
    if card is None:
        return TurnedStock(), PassedOver(first, effect)
    is_kept = move not in run and any(game.connects(card, other) for other in view.unseen)
    return PlayedCard(card), PassedOver(first, effect, card if is_kept else None)


def _praise(view: View[TriPeaksPosition], run: Run, tempting: Card) -> TriPeaksFact:
    if not (moves := moves_of(view.position, run)):
        return StoppedInTime(tempting)
    effect = reasons.effect(cast("TriPeaks", view.game), view.position, moves)
    return ChoseWell(cast("Card", moves[0].card), effect, tempting)


def _looking_ahead(sight: Sight, tried: list[RatedRun]) -> Job[float]:
    best = 0.0  # a move without options abandons a card for good
    for run, _ in tried:
        best = max(best, (yield from looking_ahead(sight, run.plan)))
    return best
