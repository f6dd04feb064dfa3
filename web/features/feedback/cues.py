"""What a change of the table gives back, as plain data: its cue, and how that sounds and feels."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from game.cards import Card
from game.phrase import Phrase, say
from game.results.stats import figures
from game.session import Session
from web.games import tabletop_of
from web.play.game_in_hand import GameInHand, Stake
from web.saves.logs import ResultsLog
from web.scene import Feat

_NO_RECORD_UP_TO = 4
_WORTH_SAYING_FROM = 2
"""Points. Where every move costs one, that is no news."""

_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
_LOWEST_HERTZ = 392
_HIGHEST_STEP = 18
_MOST_CARDS_HEARD = 13


class Handling(Enum):
    """What is done with the cards."""

    DEAL = auto()
    LAY = auto()
    DRAW = auto()
    DRAW_ROW = auto()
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
    game, before, after = session.game, session.stages[start], session.stages[session.cursor]
    card, wins = session.line[session.cursor - 1].card, game.is_won(after.position)
    tabletop = tabletop_of(game)
    feat = None if wins else tabletop.feat(before.position, after.position)
    if card is None:
        handling = Handling.DRAW_ROW if game.shape.draws_a_row else Handling.DRAW
        is_refilled = len(tabletop.coming(after.position)) > len(tabletop.coming(before.position))
        return Cue(Handling.TURN_OVER if is_refilled else handling, feat=feat, wins=wins)
    return Cue(
        Handling.LAY,
        card,
        session.cursor - start,
        after.tally.streak if game.has_streaks else 0,
        feat,
        record is not None and before.tally.longest <= record < after.tally.longest,
        wins,
    )


class StreakRecord:
    def __init__(self, log: ResultsLog) -> None:
        self._log = log
        self._known = ("", 0)

    def to_beat(self, in_hand: GameInHand) -> int | None:
        """The best of the other games, as Statistics gives it. None if this game can set none."""
        session = in_hand.session
        is_ranked = in_hand.stake in (Stake.COUNTS, Stake.SETTLED) and not in_hand.peeked
        if not is_ranked or session.tally.longest <= _NO_RECORD_UP_TO:
            return None
        if self._known[0] != in_hand.id:
            others = (result for result in self._log.results() if result.id != in_hand.id)
            self._known = (in_hand.id, figures(others, session.game.name).best_streak)
        return max(_NO_RECORD_UP_TO, self._known[1])


class ScoreWatch:
    def __init__(self) -> None:
        self._game: tuple[str, str] = ("", "")
        self._cursor = self._score = 0

    def loss(self, in_hand: GameInHand, scheme: str) -> Phrase | None:
        """Since it was last asked. Going back, or to another game or scoring, loses nothing."""
        session, cursor, score = in_hand.session, self._cursor, self._score
        is_same_game = self._game == (in_hand.id, scheme)
        self._game = (in_hand.id, scheme)
        self._cursor, self._score = session.cursor, in_hand.score(scheme)
        points = score - self._score
        if not is_same_game or session.cursor < cursor or points < _WORTH_SAYING_FROM:
            return None
        if session.cursor == cursor:
            return say("−{points} for time", points=points)
        handling = cue_of_moves(session, cursor, None).handling
        if handling is Handling.TURN_OVER:
            return say("−{points} for turning the waste over", points=points)
        if handling is Handling.DRAW:
            return say("−{points} for drawing", points=points)
        if points == session.cursor - cursor:
            return say("−{points} for {points} moves", points=points)
        return say("−{points} for that move", points=points)


class Rustle(NamedTuple):
    """Noise in a band that slides from one pitch to another. Times are in seconds."""

    at: float
    seconds: float
    from_hertz: float
    to_hertz: float
    loudness: float


class Chime(NamedTuple):
    at: float
    seconds: float
    hertz: float
    loudness: float


def sounds_of(cue: Cue, lag: float = 0) -> list[Rustle | Chime]:
    """The music waits `lag` seconds, for the cards to get to where it is about."""
    return [*_cards(cue), *(chime._replace(at=chime.at + lag) for chime in _music(cue))]


def _cards(cue: Cue) -> Iterator[Rustle]:
    match cue.handling:
        case Handling.LAY:
            for order in range(min(cue.moves, _MOST_CARDS_HEARD)):
                yield Rustle(order * 0.13, 0.07, 3200, 1500, 0.25)  # it slides,
                yield Rustle(order * 0.13 + 0.055, 0.04, 700, 260, 0.65)  # and lands
        case Handling.DRAW:
            yield Rustle(0, 0.06, 1800, 3600, 0.18)
            yield Rustle(0.05, 0.025, 4200, 2200, 0.45)  # the snap of its corner
        case Handling.DRAW_ROW:
            yield from (Rustle(n * 0.04, 0.025, 4200, 2200, 0.35) for n in range(10))
        case Handling.TAKE_BACK:
            yield Rustle(0, 0.11, 1100, 2800, 0.22)
        case Handling.REFUSE:
            yield from (Rustle(at, 0.05, 380, 200, 0.8) for at in (0, 0.09))
        case Handling.DEAL | Handling.TURN_OVER:
            flicks = 14 if cue.handling is Handling.DEAL else 7
            yield from (Rustle(n * 0.03, 0.025, 2600 + n * 90, 1700, 0.28) for n in range(flicks))
            yield Rustle(flicks * 0.03, 0.05, 600, 240, 0.6)


def _music(cue: Cue) -> Iterator[Chime]:
    """A streak climbs a scale, and gets a little louder on the way."""
    if step := min(cue.streak, _HIGHEST_STEP):
        yield Chime(0.05, 0.35, _hertz(step - 1), 0.07 + step * 0.003)
    if cue.wins:
        yield from _arpeggio(0.25, 0.11, (0, 2, 4, 7, 4, 7, 9, 11))
        yield from (Chime(1.2, 1.6, _hertz(note), 0.06) for note in (0, 4, 9, 14))
        return
    if cue.feat:
        yield from _arpeggio(0.16, 0.07, (0, 2, 4, 7, 9, 11, 14)[: 2 + 2 * cue.feat.order])
    if cue.breaks_record:
        yield from _arpeggio(0.6 if cue.feat else 0.2, 0.09, (11, 14, 11, 14))


def _arpeggio(at: float, apart: float, steps: tuple[int, ...]) -> Iterator[Chime]:
    return (Chime(at + order * apart, 0.6, _hertz(step), 0.08) for order, step in enumerate(steps))


def _hertz(step: int) -> float:
    octave, degree = divmod(step, len(_MAJOR_SCALE))
    return float(_LOWEST_HERTZ * 2 ** (octave + _MAJOR_SCALE[degree] / 12))


_OF_HANDLING = {
    Handling.LAY: (8,),
    Handling.DRAW: (5,),
    Handling.DRAW_ROW: (12,),
    Handling.REFUSE: (12, 60, 12),
}


def pulses_of(cue: Cue, setting: str) -> tuple[int, ...]:
    if setting == "off" or (setting == "moments" and not cue.is_a_moment):
        return ()
    if cue.wins:
        return (20, 70, 20, 70, 45)
    return (15, 50, 30) if cue.is_a_moment else _OF_HANDLING.get(cue.handling, ())
