"""What only the hidden cards tell: what would have won, and which moves lose."""

from typing import Any, NamedTuple

from ..cards import Card
from ..facts import Fact
from ..jobs import Job
from ..moves import DRAW, Move, Moves
from ..rules import AnyGame
from ..session import Session, Step
from ..solving import Verdict, solve
from ..wording.sentences import paragraph
from . import facts, plans, wording  # noqa: F401 - `wording` registers the sentences
from .judge import judge_for
from .report import Pitfalls
from .winnability import decided, winning_line

_GLANCE = 400
"""Positions for each legal move, when looking for those to avoid."""


class Hindsight(NamedTuple):
    facts: tuple[Fact, ...] = ()
    line: Moves = ()


def what_would_have_won(session: Session, cursor: int) -> Job[Hindsight]:
    """How a win began in this position, the first unseen card that it made use of, and how."""
    game, step = session.game, session.steps[cursor]
    if not (line := (yield from winning_line(game, step.position))):
        return Hindsight()
    judge = judge_for(game)
    way = facts.WouldHaveWon(judge.first_step(step.position, line[:1]))
    before = position = step.position
    for count, move in enumerate(line, 1):
        if move.card and (card := _unseen_card_used(game, step, before, position, move)):
            kind = facts.WouldHaveReached if card == move.card else facts.WouldHaveLet
            use = kind(judge.first_step(position, (move,)))
            return Hindsight((way, judge.hiding_place(step.position, card), use), line[:count])
        before, position = position, game.play(position, move)
    return Hindsight((way,), plans.up_to_turn(game, step.position, line))


def _unseen_card_used(
    game: AnyGame, start: Step, before: Any, position: Any, move: Move
) -> Card | None:
    """The card that moves, or one that was just drawn and without which it could not."""
    if move.card not in start.seen:
        return move.card
    drawn = set(game.showing(position)) - set(game.showing(before)) - start.seen
    legal = game.legal_moves(before)
    was_a_draw = DRAW in legal and game.play(before, DRAW) == position
    return drawn.pop() if was_a_draw and len(drawn) == 1 and move not in legal else None


def pitfalls(session: Session, played: Move | None = None) -> Job[Pitfalls]:
    """The moves that lose from the session's position, as the cards lie.

    `played` is the move that the player made here before going back. It gets a longer search.
    """
    return _pitfalls(session.snapshot(), played)


def _pitfalls(session: Session, played: Move | None) -> Job[Pitfalls]:
    game, position = session.game, session.position
    if (yield from decided(game, position)).verdict is Verdict.UNWINNABLE:
        return Pitfalls((), paragraph([facts.AlreadyLost()]))
    verdicts = {}
    for move in sorted(game.legal_moves(position), key=lambda move: move != played):
        after = game.play(position, move)
        search = decided(game, after) if move == played else solve(game, after, _GLANCE)
        verdicts[move] = (yield from search).verdict
        yield None
    losing = tuple(move for move, verdict in verdicts.items() if verdict is Verdict.UNWINNABLE)
    if not losing:
        return Pitfalls((), paragraph([facts.NoPitfall(Verdict.UNKNOWN not in verdicts.values())]))
    steps = dict.fromkeys(judge_for(game).first_step(position, (move,)) for move in losing)
    first, *others = steps
    warning: Fact = facts.Avoid(first)
    if others[1:]:
        warning = facts.AvoidMany(first, others[0], len(steps))
    elif others:
        warning = facts.AvoidTwo(first, others[0])
    return Pitfalls(losing, paragraph([warning]))
