"""What there is to hear, see and feel about a change of the table. Needs no browser."""

from enum import Enum, auto
from typing import NamedTuple

from game.cards import Card
from game.session import Session
from web.table.layouts import layout_for
from web.table.table_layout import Feat


class Handling(Enum):
    """What is done with the cards."""

    DEAL = auto()
    LAY = auto()
    DRAW = auto()
    TURN_OVER = auto()
    TAKE_BACK = auto()
    REFUSE = auto()


class Cue(NamedTuple):
    handling: Handling
    card: Card | None = None
    """The last one that was laid."""
    moves: int = 1
    """How many were made at once."""
    streak: int = 0
    feat: Feat | None = None
    breaks_record: bool = False
    wins: bool = False

    @property
    def is_a_moment(self) -> bool:
        return bool(self.feat or self.breaks_record or self.wins)


def cue_of_moves(session: Session, start: int, record: int | None) -> Cue:
    """For the moves since `start`. `record` is the streak to beat, in a game that can set one."""
    game, before, after = session.game, session.steps[start], session.steps[session.cursor]
    card = session.line[session.cursor - 1].card
    if card is None:
        coming = layout_for(game).coming
        is_refilled = len(coming(after.position)) > len(coming(before.position))
        return Cue(Handling.TURN_OVER if is_refilled else Handling.DRAW)
    wins = game.is_won(after.position)
    return Cue(
        Handling.LAY,
        card,
        session.cursor - start,
        after.tally.streak if game.has_streaks else 0,
        None if wins else layout_for(game).feat(before.position, after.position),
        record is not None and before.tally.longest <= record < after.tally.longest,
        wins,
    )
