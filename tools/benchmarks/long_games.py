"""Games as long as a link allows, or as the rules do if that is shorter."""

import random
from collections.abc import Callable, Iterator, Mapping

from game.advice import simple_move
from game.deal import Deal
from game.moves import DRAW, Move
from game.session import Session

LONGEST = 10_000
_OPENING = 90
"""Moves by the simple player, so that there are cards to shuffle."""
_SLIPS = 0.25


def _draws(session: Session, _chance: random.Random) -> Iterator[Move]:
    while DRAW in session.game.legal_moves(session.position):
        yield DRAW


def _random(session: Session, chance: random.Random) -> Iterator[Move]:
    while legal := session.game.legal_moves(session.position):
        yield chance.choice(legal)


def _careless(session: Session, chance: random.Random) -> Iterator[Move]:
    """The simple player's moves, with a random one now and then, and where it would give up."""
    while legal := session.game.legal_moves(session.position):
        move = None if chance.random() < _SLIPS else simple_move(session.view())
        yield move or chance.choice(legal)


def _back_and_forth(session: Session, chance: random.Random) -> Iterator[Move]:
    """Random card moves that can be taken back at once. Until there is one, simple play."""
    game = session.game

    def can_be_taken_back(move: Move) -> bool:
        after = game.play(session.position, move)
        answers = (answer for answer in game.legal_moves(after) if answer.card == move.card)
        return any(game.play(after, answer) == session.position for answer in answers)

    while True:
        legal = game.legal_moves(session.position) if session.cursor >= _OPENING else []
        chance.shuffle(legal)
        move = next(filter(can_be_taken_back, legal), None) or simple_move(session.view())
        if move is None:
            return
        yield move


STYLES: Mapping[str, Callable[[Session, random.Random], Iterator[Move]]] = {
    "draws": _draws,
    "back and forth": _back_and_forth,
    "random": _random,
}
"""Those that go on for as long as the rules allow."""
_EVERY_STYLE = {**STYLES, "careless": _careless}


def long_game(deal: Deal, style: str, length: int = LONGEST) -> Session:
    session = Session(deal)
    for move in _EVERY_STYLE[style](session, random.Random(deal.number)):
        session.play(move)
        if session.cursor == length or session.game.is_won(session.position):
            break
    return session
