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
            "You only get {count} stock cards, so look along the whole table before you turn one.",
            count=tableau.stock_size,
        ),
        say("you turned the stock when there was a card worth playing"),
    )


LONG_STREAK = Theme(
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
        dailies=(DailySeries(default, 0, goals, daily_leading_digit),),
        themes=themes,
    )
