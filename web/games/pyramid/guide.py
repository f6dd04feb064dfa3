"""Pyramid in four moves."""

from game.phrase import say
from web.games.guide import Guide, Step

GUIDE = Guide(
    about=say("Pairs that make 13"),
    deal=1322,
    steps=(
        Step("6D+7D", say("Take away two uncovered cards that add up to 13.")),
        Step("KD", say("A king is 13 by itself, so it goes alone.")),
        Step("draw", say("Nothing makes 13 now, so draw a new card.")),
        Step("AC+QH", say("Use the cards by the arrow, too. An ace is 1, a jack 11, a queen 12.")),
    ),
    aim=say("Clear the whole pyramid, and you win."),
)
