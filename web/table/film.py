"""Moves that are shown in several legs, one after another, while the game is already past them."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.session import Session
from web.games import tabletop_of
from web.scene import Room, Scene, Spot

from .scene_builder import KnownCards

_LEG_MILLISECONDS, _LONGEST_MILLISECONDS = 330, 3500
_IN_TURN_MILLISECONDS = 40


class Frame(NamedTuple):
    """Times are in milliseconds, at the normal pace."""

    scene_in: Callable[[Room], Scene]
    delays: Mapping[Spot, float]
    length: float


def film_of(session: Session, start: int) -> list[Frame]:
    """Of the moves since `start`. The last frame is the table as it stands."""
    legs_of = tabletop_of(session.game).legs
    if legs_of is None:
        return []
    known = KnownCards(session)
    legs = legs_of(session.game, known.position_at(start), session.moves[start:])
    length, frames = min(_LEG_MILLISECONDS, _LONGEST_MILLISECONDS / len(legs)), []
    for position, in_turn in legs:
        delays = {
            known.spot_of(card): at * _IN_TURN_MILLISECONDS for at, card in enumerate(in_turn)
        }
        wait = length + max(delays.values(), default=0)
        frames.append(Frame(partial(known.scene, position), delays, wait))
    return frames
