"""What only the hidden cards tell: what would have won, and which moves lose."""

from typing import NamedTuple

from ..cards import Card
from ..facts import Fact
from ..jobs import Job
from ..moves import Move, Moves
from ..session import Session
from ..solving import Verdict, solve
from ..wording.sentences import paragraph
from . import facts, plans, wording  # noqa: F401 - `wording` registers the sentences
from .judge import judge_for
from .report import Pitfalls
from .winnability import decided, winning_line

_GLANCE = 400
"""Positions for each legal move, when looking for those to avoid."""
_MOST_NAMED = 3


class Hindsight(NamedTuple):
    facts: tuple[Fact, ...] = ()
    line: Moves = ()


def what_would_have_won(session: Session, cursor: int) -> Job[Hindsight]:
    """How a win began in this position, and the first unseen card that it made use of."""
    game, step = session.game, session.steps[cursor]
    if not (line := (yield from winning_line(game, step.position))):
        return Hindsight()
    judge = judge_for(game)
    way = facts.WouldHaveWon(judge.first_step(step.position, line[:1]))
    position, shown = step.position, dict[Card, int]()
    for count, move in enumerate(line, 1):
        if shown and move.card:
            break
        position = game.play(position, move)
        shown |= {
            card: shown.get(card, count) for card in game.showing(position) if card not in step.seen
        }
    if not shown:
        return Hindsight((way,), plans.up_to_turn(game, step.position, line))
    card = move.card if move.card in shown else list(shown)[-1]
    return Hindsight((way, judge.hiding_place(step.position, card)), line[: shown[card]])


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
    first, *others = list(steps)[:_MOST_NAMED]
    return Pitfalls(losing, paragraph([facts.Avoid(first), *map(facts.AvoidToo, others)]))
