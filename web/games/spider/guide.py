"""Spider in five moves."""

from game.phrase import say
from web.games.guide import Guide, Step

GUIDE = Guide(
    about=say("Runs from king to ace"),
    deal=314,
    steps=(
        Step("1>9", say("Cards go down in order: a 4 on a 5. The card under it turns up.")),
        Step("9>4", say("Cards in order and of one suit are a run. It moves as one.")),
        Step("3>4", say("Keep building. A card or a run can also fill an empty column.")),
        Step("draw", say("When you need new cards, draw. Each column gets one.")),
        Step("8>9", say("The new cards block your runs, so move them off where you can.")),
    ),
    aim=say("A run from king down to ace leaves the table. Finish eight, and you win."),
)
