"""How each cue feels: milliseconds of vibration and of rest, in turn."""

from .cues import Cue, Handling

_OF_HANDLING = {Handling.LAY: (8,), Handling.DRAW: (5,), Handling.REFUSE: (12, 60, 12)}


def pulses_of(cue: Cue, setting: str) -> tuple[int, ...]:
    if setting == "off" or (setting == "moments" and not cue.is_a_moment):
        return ()
    if cue.wins:
        return (20, 70, 20, 70, 45)
    return (15, 50, 30) if cue.is_a_moment else _OF_HANDLING.get(cue.handling, ())
