"""What there is to learn in TriPeaks."""

from ...phrase import say
from ...themes import CALCULATION, Theme
from ..streaks.themes import HARD_CARD, KEEP_RANKS, LONG_RUN, UNBLOCK, play_first
from .rules import PEAKS

TURN_UP = Theme(
    "turn-up",
    say("Turn cards up"),
    say("Choose the card that turns another up, since every new card may keep your run going."),
    say("you passed over a way to turn up more cards"),
)
SAME_RANK = Theme(
    "same-rank",
    say("Two of one rank"),
    say("When two cards of one rank fit, take the one that will turn up more cards."),
    say("you took the wrong one of two cards of the same rank"),
)

THEMES = (
    play_first(PEAKS),
    TURN_UP,
    SAME_RANK,
    LONG_RUN,
    UNBLOCK,
    KEEP_RANKS,
    HARD_CARD,
    CALCULATION,
)
