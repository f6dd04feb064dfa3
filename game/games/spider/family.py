"""Spider, as the catalog lists it, and what there is to learn in it."""

from ...family import Family, Scheme
from ...phrase import say
from .rules import RULE_SETS, STANDARD

SPIDER = Family(rule_sets=RULE_SETS, schemes=(Scheme(STANDARD, say("Standard")),), shows_score=True)
