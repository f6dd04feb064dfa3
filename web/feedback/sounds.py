"""How each cue sounds. Cards are bursts of noise, and only what is earned has a pitch."""

from collections.abc import Iterator
from typing import NamedTuple

from .cues import Cue, Handling

_MAJOR_SCALE = (0, 2, 4, 5, 7, 9, 11)
_LOWEST_HERTZ = 392
_HIGHEST_STEP = 18
_MOST_CARDS_HEARD = 13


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


def sounds_of(cue: Cue) -> list[Rustle | Chime]:
    return [*_cards(cue), *_music(cue)]


def _cards(cue: Cue) -> Iterator[Rustle]:
    match cue.handling:
        case Handling.LAY:
            for order in range(min(cue.moves, _MOST_CARDS_HEARD)):
                yield Rustle(order * 0.13, 0.07, 3200, 1500, 0.25)  # it slides,
                yield Rustle(order * 0.13 + 0.055, 0.04, 700, 260, 0.65)  # and lands
        case Handling.DRAW:
            yield Rustle(0, 0.06, 1800, 3600, 0.18)
            yield Rustle(0.05, 0.025, 4200, 2200, 0.45)  # the snap of its corner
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
