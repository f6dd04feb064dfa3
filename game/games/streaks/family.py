"""What the games' entries in the catalog have in common."""

from ...family import DailySeries, Family, Scheme
from ...goals import StockLeft, Streak
from ...phrase import say
from ...themes import Theme
from .rules import STREAKS, StreakGame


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
