"""What the games' entries in the catalog have in common, with the lessons of any tableau."""

from ...family import DailySeries, Family, Scheme
from ...goals import StockLeft, Streak
from ...phrase import say
from ...themes import Theme
from .rules import STREAKS, StreakGame, Tableau


def play_first(tableau: Tableau) -> Theme:
    return Theme(
        "play-first",
        say("Play before you draw"),
        say(
            "You only get {count} draws, so look along the whole table before each one.",
            count=tableau.stock_size,
        ),
        say("You drew when there was a card worth playing."),
    )


LONG_STREAK = Theme(
    "long-run",
    say("Find the longer streak"),
    say("When two cards fit, see how far each would take you before you choose."),
    say("You missed a longer streak."),
)
UNBLOCK = Theme(
    "unblock",
    say("Dig where it counts"),
    say("Play the card with the most cards under it, and leave the lone ones for later."),
    say("You could have done more to reach the covered cards."),
)
KEEP_RANKS = Theme(
    "keep-ranks",
    say("Keep a mix of ranks"),
    say("Keep many different ranks uncovered, so that more draws will start a streak."),
    say("You played a card that was worth keeping for later."),
)
HARD_CARD = Theme(
    "hard-card",
    say("Play the awkward card"),
    say("If most of the sixes and eights have gone, play a seven while you can."),
    say("You left a card that would be hard to play later."),
)


def streak_family(
    rule_sets: tuple[StreakGame, ...], themes: tuple[Theme, ...], daily_leading_digit: int = 0
) -> Family:
    default = rule_sets[0]
    longest_win = len(default.tableau.places) + default.tableau.stock_size
    goals = (*map(Streak, range(2, 13)), *(StockLeft(cards, longest_win) for cards in range(2, 8)))
    return Family(
        rule_sets=rule_sets,
        schemes=(Scheme(STREAKS, say("Streak points")),),
        shows_score=False,
        dailies=(DailySeries(default, 0, goals, daily_leading_digit, is_usual=True),),
        themes=themes,
    )
