"""Golf in five moves."""

from game.phrase import say
from web.games.guide import Guide, Step

GUIDE = Guide(
    about=say("Plan a long streak"),
    deal=3523,
    steps=(
        Step("5D", say("Play a card one higher or one lower than the 4 below the columns.")),
        Step("6D", say("Now a 6 fits, in any suit. Only a column’s last card can be played.")),
        Step("5S", say("Down again is fine, too. Look at what each card will uncover.")),
        Step("draw", say("No card fits now, so draw a new one.")),
        Step("AC", say("An ace goes on a king, and a king on an ace.")),
    ),
    aim=say("Clear all seven columns, and you win."),
)
