"""What the coach needs to know about TriPeaks."""

from collections.abc import Sequence
from typing import cast

from ..coach.judge import Opinion
from ..jobs import Job
from ..moves import DRAW, Move, Moves
from ..session import Session
from ..view import View
from . import simple
from .hint import reasons
from .hint.runs import Run, Sight, moves_of, sight_of
from .hint.search import Option, best_option, looking_ahead, options
from .position import Position
from .rules import TriPeaks
from .solver import longest_streak, winning_line

_WORTH_A_LOOK = 0.02
"""Two moves whose first estimates are closer than this are not looked into."""


def chance(view: View[Position]) -> Job[float]:
    return (yield from best_option(_sight(view))).chance


def second_opinion(views: Sequence[View[Position]], played: Moves) -> Job[Opinion | None]:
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


def cards_to_go(position: Position) -> int:
    return position.cards_left


def facts(session: Session) -> Job[tuple[str, ...]]:
    game, start = cast("TriPeaks", session.game), session.steps[0].position
    streak, best_streak = session.tally.longest, longest_streak(game, start)
    yield None
    used, fewest = session.moves.count(DRAW), (winning_line(game, start) or ()).count(DRAW)
    return (
        f"Longest streak: {streak}{_beside(streak, best_streak)}",
        f"Stock cards used: {used}{_beside(used, fewest)}",
    )


def _beside(achieved: int, best: int) -> str:
    return (
        ", the best possible." if achieved == best else f". The best possible in a win is {best}."
    )


def _sight(view: View[Position]) -> Sight:
    return sight_of(view.position, view.unseen, wraps=cast("TriPeaks", view.game).wraps)


def _opinion(at: int, view: View[Position], move: Move) -> Job[Opinion | None]:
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
        return Opinion(at, played, other, None, _praise(view, best_run, rival))
    reason = _objection(view, move, best_run)
    if DRAW not in (move, best):  # two cards can sound much alike
        reason += f" That wins about {other:.0%} of the time, against {played:.0%}."
    return Opinion(at, played, other, best, reason)


def _starting_with(view: View[Position], move: Move, ranked: list[Option]) -> list[Option]:
    """The best option that begins with the move, and the next best if it is near."""
    found = [option for option in ranked if _first_move(view, option.run) == move][:2]
    return [option for option in found if _is_near(option.chance, found[0].chance)]


def _is_near(one: float, other: float) -> bool:
    return abs(one - other) < _WORTH_A_LOOK


def _first_move(view: View[Position], run: Run) -> Move:
    return moves_of(view.position, run)[0] if run.places else DRAW


def _objection(view: View[Position], move: Move, better: Run) -> str:
    game, position = cast("TriPeaks", view.game), view.position
    run = moves_of(position, better)
    if move.card and not run:
        link = reasons.link(game, position, view.unseen, move.card)
        return f"You played the {move.card.label}. It was worth more as a link for later: {link}."
    instead = f"The {reasons.label(run[0])} {reasons.effect(game, position, run, past=True)}"
    if move.card is None:
        return f"You turned the stock. {instead}."
    if any(game.connects(move.card, card) for card in view.unseen) and move not in run:
        instead += f", and kept the {move.card.label} as a link for later"
    return f"You played the {move.card.label}. {instead}."


def _praise(view: View[Position], run: Run, tempting: Move) -> str:
    game, position, other = cast("TriPeaks", view.game), view.position, reasons.label(tempting)
    if not run.places:
        return f"You stopped at the right moment, and kept the {other} as a link for later."
    moves = moves_of(position, run)
    effect = reasons.effect(game, position, moves)
    return f"A better choice than the {other}: the {reasons.label(moves[0])} {effect}."


def _looking_ahead(sight: Sight, tried: list[Option]) -> Job[float]:
    best = 0.0  # a move without options abandons a card for good
    for run, _ in tried:
        best = max(best, (yield from looking_ahead(sight, run.plan)))
    return best
