"""What a game's `guide.py` gives, as `GUIDE`. Only the build reads it: see tools/site/guides.py."""

from typing import NamedTuple

from game.moves import Move
from game.phrase import Phrase, Words, say
from web.scene import Scene


class Step(NamedTuple):
    move: str
    """In the game's notation. It must be what a plain tap does, or a tap on each card of a pair."""
    rule: Words
    """What the move shows. The page adds what to tap."""


class Guide(NamedTuple):
    about: Words
    """A few words under the game's picture."""
    deal: int
    """A number, dealt by the game's default rules."""
    steps: tuple[Step, ...]
    aim: Words
    """How the game is won. It comes last."""
    comes_first: bool = False
    """Whether it is the game for a newcomer who chooses none."""


def what_to_tap(scene: Scene, move: Move) -> list[Phrase]:
    if move.cards:
        return [say("Tap the {card}", card=card) for card in move.cards]
    return [say("Tap the stock") if scene.draw == scene.stock else say("Tap the arrow")]
