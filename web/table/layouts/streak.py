"""A streak on the table, for any game that has them: its words, and a light that rises with it."""

from game.wording.language import say
from web.table.scene import Box, Caption

_SHOWN_FROM = 2
HOTTEST = 12


def streak_captions(streak: int, waste: Box, words: Box, kind: str = "streak") -> list[Caption]:
    """Both are always there, so that they fade in and out."""
    is_shown = streak >= _SHOWN_FROM
    heat = min(streak, HOTTEST) / HOTTEST if is_shown else 0
    text = say("{count} in a row", count=streak) if is_shown else ""
    return [Caption("glow", "", waste, heat), Caption(kind, text, words, heat)]
