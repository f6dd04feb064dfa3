"""FreeCell in five moves."""

from game.phrase import say
from web.games.guide import Guide, Step

GUIDE = Guide(
    about=say("All face up, no luck"),
    deal=1933,
    steps=(
        Step("9S-6", say("Cards go down in order, changing colour: a black 9 on a red 10.")),
        Step("TH-4", say("Such a run moves together, if you have enough free cells.")),
        Step("7D-C", say("A cell holds any one card that is in your way.")),
        Step("AC-F", say("Each suit has a pile of its own, its foundation. The ace goes first.")),
        Step("2C-F", say("The 2 follows its ace. Then comes the 3, and so on up to the king.")),
    ),
    aim=say("Fill all four foundations, and you win."),
)
