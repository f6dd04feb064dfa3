"""TriPeaks in five moves."""

from game.phrase import say
from web.games.guide import Guide, Step

GUIDE = Guide(
    about=say("One up or one down"),
    deal=1534,
    steps=(
        Step("8H", say("Play a card one higher or one lower than the 7 below the peaks.")),
        Step("9S", say("Now the 8 is on top, so a 9 fits. Suits do not matter.")),
        Step("8S", say("Down again is fine, too. Cards turn up as you uncover them.")),
        Step("draw", say("No card fits now, so draw a new one.")),
        Step("AS", say("An ace goes on a king, and a king on an ace.")),
    ),
    aim=say("Clear all three peaks, and you win."),
)
