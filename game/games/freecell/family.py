"""FreeCell, as the catalog lists it, and what there is to learn in it."""

from ...family import Family
from ...phrase import say
from ...themes import CALCULATION, Theme
from .rules import RULE_SETS

FREE_CELLS = Theme(
    "free-cells",
    say("Keep your cells free"),
    say("Before you put a card in a cell, know what that gains and how it will get out again."),
    say("You filled a cell that was better left free."),
)
DIG = Theme(
    "dig",
    say("Dig for the low cards"),
    say("Find the next cards that the foundations need, and go for the easiest."),
    say("You could have dug out a card that a foundation needed."),
)
NO_BURYING = Theme(
    "no-burying",
    say("Look under a card before you build"),
    say("A card that fits can still be in the way. First see what it would cover."),
    say("You built on a card that was needed for something else."),
)
EMPTY_COLUMNS = Theme(
    "empty-columns",
    say("Guard an empty column"),
    say("An empty column doubles the run that you can move. Fill it only for a good reason."),
    say("You filled an empty column that had a better use."),
)
MOVE_ONCE = Theme(
    "move-once",
    say("Move a card once"),
    say("If a card can soon go straight to where it belongs, leave it until then."),
    say("You moved a card that could have gone straight to its place."),
)
HOLD_BACK = Theme(
    "hold-back",
    say("Don’t send up too soon"),
    say("A card never comes down again. Keep a red 6 while a black 5 may still need it."),
    say("You sent up a card that another one still needed."),
)

THEMES = (FREE_CELLS, DIG, NO_BURYING, EMPTY_COLUMNS, MOVE_ONCE, HOLD_BACK, CALCULATION)

FREECELL = Family(rule_sets=RULE_SETS, schemes=(), shows_score=False, themes=THEMES)
