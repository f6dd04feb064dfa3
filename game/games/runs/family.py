"""What the games' entries in the catalog have in common."""

from ...family import DailySeries, Family, Scheme
from ...phrase import say
from ...themes import Theme
from .rules import STREAKS, RunGame


def run_family(
    rule_sets: tuple[RunGame, ...],
    daily: DailySeries,
    themes: tuple[Theme, ...],
) -> Family:
    return Family(
        rule_sets=rule_sets,
        schemes=(Scheme(STREAKS, say("Streak points")),),
        shows_score=False,
        dailies=(daily,),
        themes=themes,
    )
