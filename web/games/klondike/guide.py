"""Klondike in five moves."""

from game.phrase import say
from web.games.guide import Guide, Step

GUIDE = Guide(
    about=say("The classic Solitaire"),
    deal=7770,
    steps=(
        Step("9C-3", say("Cards go down in order, changing colour: a black 9 on a red 10.")),
        Step("AC-F", say("Each suit has a pile of its own, its foundation. The ace goes first.")),
        Step("KH-1", say("Only a king can fill an empty column.")),
        Step("draw", say("Whenever you need another card, draw one.")),
        Step("2C-F", say("The 2 follows its ace. Then comes the 3, and so on up to the king.")),
    ),
    aim=say("Fill all four foundations, and you win."),
    comes_first=True,
)
