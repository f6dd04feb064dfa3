"""Companion mode: advice for a game that is played with real cards, or in another app."""

from typing import TYPE_CHECKING

from web.play.commands import Command, Feature
from web.play.table_state import Correcting, TableState

if TYPE_CHECKING:
    from web.page import Page

    from .start import CompanionStart

SKETCH_KEY = "sketch"


def _starter(page: "Page") -> "CompanionStart":
    from .start import CompanionStart

    return page.part(CompanionStart)


def _is_in_hand(state: TableState) -> bool:
    return state.runner.in_hand.is_companion


def _is_on_the_table(state: TableState) -> bool:
    return state.session.deal.companion is not None


def _has_unnamed_gone(state: TableState) -> bool:
    return state.is_playing and bool(state.session.deal.unnamed_gone)


def _share(page: "Page") -> None:
    from web.features.share.sheet import Share

    from .entry import link_to_share

    page.part(Share).link(link_to_share(page.state.session.deal, page.runner.session))


def _name_what_has_gone(page: "Page") -> None:
    page.state.show(Correcting(page.state.session.deal.unnamed_gone[0]))


def _start(page: "Page") -> None:
    def make_the_dock_if_needed(_: None) -> None:
        if _is_on_the_table(page.state):
            from .dock import CompanionDock

            page.part(CompanionDock)

    page.state.switched.connect(make_the_dock_if_needed)
    if page.saved.this_tab.text(SKETCH_KEY):
        from .sketch_panel import SketchPanel

        page.part(SketchPanel).resume()


FEATURE = Feature(
    (
        Command("companion", lambda page: _starter(page).open()),
        Command(
            "next-deal", lambda page: _starter(page).begin(page.runner.session.game), _is_in_hand
        ),
        Command("name-gone", _name_what_has_gone, _has_unnamed_gone),
        Command("share", _share, _is_on_the_table),
    ),
    _start,
)
