"""What there is to learn in TriPeaks."""

from ..themes import CALCULATION, Theme
from ..wording.language import say

PLAY_FIRST = Theme(
    "play-first",
    say("Play before you draw"),
    say("You only get 23 stock cards, so look along the whole table before you turn one."),
    say("you turned the stock when there was a card worth playing"),
)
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
LONG_RUN = Theme(
    "long-run",
    say("Find the longer run"),
    say("When two cards fit, follow each run to its end before you choose."),
    say("you missed a longer run"),
)
UNBLOCK = Theme(
    "unblock",
    say("Dig where it counts"),
    say(
        "Take the card that has the most cards buried under it, and leave the lone ones for later."
    ),
    say("you could have done more to free the buried cards"),
)
KEEP_RANKS = Theme(
    "keep-ranks",
    say("Keep a mix of ranks"),
    say("Leave many different ranks on the table, so that more stock cards will start a run."),
    say("you played a card that was worth keeping for a later run"),
)
HARD_CARD = Theme(
    "hard-card",
    say("Take the hard card"),
    say("When most of the ranks next to a card have gone, play it while you have the chance."),
    say("you left a card that would be hard to take later"),
)

THEMES = (PLAY_FIRST, TURN_UP, SAME_RANK, LONG_RUN, UNBLOCK, KEEP_RANKS, HARD_CARD, CALCULATION)
