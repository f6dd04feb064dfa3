"""Short tones, made with Web Audio."""

from functools import cache
from typing import Any

import js

_MIDDLE_C = 261.63
_PENTATONIC = (0, 2, 4, 7, 9)
_HIGHEST_STEP = 12
_VOLUME = 0.12

# Semitones above middle C, and when each begins, in seconds.
_TUNES = {
    "draw": ((-5, 0.0),),
    "refused": ((-14, 0.0), (-15, 0.08)),
    "won": ((12, 0.0), (16, 0.12), (19, 0.24), (24, 0.36), (19, 0.52), (24, 0.62)),
}


@cache
def _context() -> Any:
    return js.AudioContext.new()


def play(name: str, streak: int) -> None:
    """A move's tone climbs a scale as the streak grows."""
    octave, step = divmod(min(streak, _HIGHEST_STEP), len(_PENTATONIC))
    context = _context()
    if context.state != "running":  # after a screen lock, iOS leaves it "interrupted"
        context.resume()
    for pitch, delay in _TUNES.get(name, ((12 * octave + _PENTATONIC[step] + 4, 0.0),)):
        start = context.currentTime + delay
        tone, loudness = context.createOscillator(), context.createGain()
        tone.type = "triangle"
        tone.frequency.value = _MIDDLE_C * 2 ** (pitch / 12)
        loudness.gain.setValueAtTime(_VOLUME, start)
        loudness.gain.exponentialRampToValueAtTime(0.001, start + 0.22)
        tone.connect(loudness).connect(context.destination)
        tone.start(start)
        tone.stop(start + 0.25)
