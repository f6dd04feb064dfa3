"""FreeCell, as the catalog lists it, and what there is to learn in it."""

from ...family import Family
from .rules import RULE_SETS

FREECELL = Family(rule_sets=RULE_SETS, schemes=(), shows_score=False)
