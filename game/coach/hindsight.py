"""What only the hidden cards tell: what would have won, and which moves lose."""

from itertools import accumulate
from typing import Any, NamedTuple

from ..cards import Card
from ..jobs import Job
from ..judge import judge_for
from ..moves import DRAW, Move, Moves
from ..phrase import NOTHING, Phrase, paragraph, say
from ..rules import AnyGame
from ..session import Session, Step
from ..solving import Verdict, solve
from . import plans
from .report import Pitfalls
from .winnability import decided, winning_line

_GLANCE = 400
"""Positions for each legal move, when looking for those to avoid."""


class Hindsight(NamedTuple):
    text: Phrase = NOTHING
    line: Moves = ()


def what_would_have_won(session: Session, cursor: int) -> Job[Hindsight]:
    """How a win began in this position, and a card that made the difference."""
    game, position = session.game, session.steps[cursor].position
    if not (line := (yield from winning_line(game, position))):
        return Hindsight()
    first = judge_for(game).first_step(position, line[:1])
    way = say("The way to win was to {act}.", act=first.action)
    why = _place_needed(session, cursor, line) or _unseen_card_needed(session, cursor, line)
    if why:
        return Hindsight(paragraph([way, why.text]), why.line)
    return Hindsight(way, plans.up_to_turn(game, position, line))


def _place_needed(session: Session, cursor: int, line: Moves) -> Hindsight | None:
    """The player built on a card, and the win builds an unseen one there."""
    game, start, judge = session.game, session.steps[cursor], judge_for(session.game)
    played = judge.first_step(start.position, (session.line[cursor],))
    if not played.builds:
        return None
    _, covered = played.builds
    positions = accumulate(line, game.play, initial=start.position)
    for count, (move, position) in enumerate(zip(line, positions, strict=False), 1):
        card, target = judge.first_step(position, (move,)).builds or (None, None)
        if card and target == covered and card not in start.seen:
            place = judge.hiding_place(start.position, card)
            use = say("That win keeps a place for it on the {target}.", target=target)
            return Hindsight(paragraph([place.sentence, use]), line[:count])
    return None


def _unseen_card_needed(session: Session, cursor: int, line: Moves) -> Hindsight | None:
    """The first that the win makes use of, but for a stock card that the player got to play too."""
    game, start, judge = session.game, session.steps[cursor], judge_for(session.game)
    moved = {card for move in session.moves[cursor:] for card in move.cards}
    before = position = start.position
    for count, move in enumerate(line, 1):
        if move.card and (card := _unseen_card_used(game, start, before, position, move)):
            place = judge.hiding_place(start.position, card)
            if not (place.is_in_stock and card in moved):
                act = judge.first_step(position, (move,)).action
                if card in move.cards:
                    use = say("You would have reached it, and gone on to {act}.", act=act)
                else:
                    use = say("It would have let you {act}.", act=act)
                return Hindsight(paragraph([place.sentence, use]), line[:count])
        before, position = position, game.play(position, move)
    return None


def _unseen_card_used(
    game: AnyGame, start: Step, before: Any, position: Any, move: Move
) -> Card | None:
    """The card that moves, or one that was just drawn and that it goes onto."""
    if unseen := [card for card in move.cards if card not in start.seen]:
        return unseen[0]
    drawn = set(game.showing(position)) - set(game.showing(before)) - start.seen
    legal = game.legal_moves(before)
    was_a_draw = DRAW in legal and game.play(before, DRAW) == position
    was_in_play = move.card in set(game.showing(before))
    is_let = was_a_draw and was_in_play and len(drawn) == 1 and move not in legal
    return drawn.pop() if is_let else None


def pitfalls(session: Session, played: Move | None = None) -> Job[Pitfalls]:
    """The moves that lose from the session's position, as the cards lie.

    `played` is the move that the player made here before going back. It gets a longer search.
    """
    return _pitfalls(session.snapshot(), played)


def _pitfalls(session: Session, played: Move | None) -> Job[Pitfalls]:
    game, position = session.game, session.position
    if (yield from decided(game, position)).verdict is Verdict.UNWINNABLE:
        return Pitfalls((), say("As the cards lie, no move wins from here. Go further back."))
    verdicts = {}
    for move in sorted(game.legal_moves(position), key=lambda move: move != played):
        after = game.play(position, move)
        search = decided(game, after) if move == played else solve(game, after, _GLANCE)
        verdicts[move] = (yield from search).verdict
        yield None
    losing = tuple(move for move, verdict in verdicts.items() if verdict is Verdict.UNWINNABLE)
    if losing:
        judge = judge_for(game)
        acts = dict.fromkeys(judge.first_step(position, (move,)).action for move in losing)
        return Pitfalls(losing, _warning(*acts))
    if Verdict.UNKNOWN in verdicts.values():
        return Pitfalls((), say("The solver found no move that is sure to lose here."))
    return Pitfalls((), say("No move loses the game here. The danger comes later."))


def _warning(act: Phrase, *others: Phrase) -> Phrase:
    if not others:
        return say("Don’t {act}: that loses.", act=act)
    if len(others) == 1:
        return say("Don’t {act} or {other}: both lose.", act=act, other=others[0])
    return say(
        "Don’t {act} or {other}. In all, {count:words} moves are sure to lose here.",
        act=act,
        other=others[0],
        count=1 + len(others),
    )
