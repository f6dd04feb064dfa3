"""What there is to learn on any tableau."""

from ...phrase import say
from ...themes import Theme
from .rules import Tableau


def play_first(tableau: Tableau) -> Theme:
    return Theme(
        "play-first",
        say("Play before you draw"),
        say(
            "You only get {count} stock cards, so look along the whole table before you turn one.",
            count=tableau.stock_size,
        ),
        say("you turned the stock when there was a card worth playing"),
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
