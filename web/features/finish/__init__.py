"""Finish: the offer to play out a win that is certain."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature, awaits_a_move

if TYPE_CHECKING:
    from web.page import Page

    from .offer import FinishOffer


def _offer(page: "Page") -> "FinishOffer":
    from .offer import FinishOffer

    return page.part(FinishOffer)


FEATURE = Feature(
    (Command("finish", lambda page: _offer(page).accept(), awaits_a_move),), start=_offer
)
