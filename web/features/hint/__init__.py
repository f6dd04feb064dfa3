"""The hint: the best move on the cards that the player has seen."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature, awaits_a_move

if TYPE_CHECKING:
    from web.page import Page

    from .giver import HintGiver


def _giver(page: "Page") -> "HintGiver":
    from .giver import HintGiver

    return page.part(HintGiver)


FEATURE = Feature(
    (
        Command("hint", lambda page: _giver(page).ask(), awaits_a_move, key="h", is_help=True),
        Command("show-hint", lambda page: _giver(page).show(), awaits_a_move),
    )
)
