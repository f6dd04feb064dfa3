"""A lost game, told kindly."""

from game.session import Session
from game.wording.language import say, say_count

_CLOSE = 1 / 4
"""Of the cards to clear."""


def how_close(session: Session) -> str:
    game = session.game
    left, total = game.cards_left(session.position), game.cards_left(session.steps[0].position)
    if left <= _CLOSE * total:
        return say_count("So close: {count} card to go", "So close: {count} cards to go", left)
    if left == total:
        return say("Not this time")
    return say("Not this time: {done} of {total} cleared", done=total - left, total=total)
