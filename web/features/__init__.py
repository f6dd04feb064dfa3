"""Each feature is a folder. Its `__init__.py` has its commands, and what it needs at the start."""

from web.play.commands import TABLE_COMMANDS

from . import (
    companion,
    daily,
    feedback,
    finish,
    hint,
    menu,
    new_game,
    practice,
    result,
    review,
    settings,
    share,
    standing,
    stats,
    stuck,
    welcome,
)
from . import help as help_pages

FEATURES = (
    companion.FEATURE,  # first, since it has its own way with some commands of the others
    hint.FEATURE,
    finish.FEATURE,
    stuck.FEATURE,
    feedback.FEATURE,
    standing.FEATURE,
    result.FEATURE,
    new_game.FEATURE,
    daily.FEATURE,
    review.FEATURE,
    practice.FEATURE,
    share.FEATURE,
    stats.FEATURE,
    settings.FEATURE,
    menu.FEATURE,
    help_pages.FEATURE,
    welcome.FEATURE,
)
COMMANDS = (*TABLE_COMMANDS, *(command for feature in FEATURES for command in feature.commands))
