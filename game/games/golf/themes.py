"""What there is to learn in Golf."""

from ...phrase import say
from ...themes import CALCULATION, Theme
from ..streaks.themes import HARD_CARD, KEEP_RANKS, LONG_RUN, UNBLOCK, play_first
from .rules import COLUMNS

SAVE_LINKS = Theme(
    "save-links",
    say("Save what others need"),
    say("Before you play a card, see whether others still need it to go on, as kings need queens."),
    say("you used up a card that others needed to go on"),
)

THEMES = (play_first(COLUMNS), LONG_RUN, HARD_CARD, SAVE_LINKS, KEEP_RANKS, UNBLOCK, CALCULATION)
