"""New game's first view: each game as a picture that deals it, over a button for its options."""

from collections.abc import Callable

from game.catalog import FAMILIES
from game.deal import numbered
from game.family import Family
from game.session import Session
from game.wording.language import say
from web.browser.dom import Element, by_id, part, set_text, stamp
from web.browser.events import listen
from web.table.scene import WASTE

from .deal_preview import show_layout

_PICTURED_DEAL = 7


class GameTiles:
    def __init__(self, deal: Callable[[str], None], show_options: Callable[[str], None]) -> None:
        """Both are given the family's name."""
        self._deal, self._show_options = deal, show_options
        self._tiles = {name: self._tile(family) for name, family in FAMILIES.items()}
        by_id("new-games").replaceChildren(*self._tiles.values())

    def describe(self, usual_choice: Callable[[str], str]) -> None:
        for name, tile in self._tiles.items():
            set_text(part(tile, "usual"), usual_choice(name))

    def focus(self, family: str, button: str) -> None:
        part(self._tiles[family], button).focus()

    def _tile(self, family: Family) -> Element:
        tile = stamp("game-tile", title=family.title)
        part(tile, "options").ariaLabel = say("{game} options", game=family.title)
        dealt = Session(numbered(family.default, _PICTURED_DEAL))
        show_layout(part(tile, "picture"), dealt, WASTE)
        listen(part(tile, "deal"), "click", lambda _: self._deal(family.name))
        listen(part(tile, "options"), "click", lambda _: self._show_options(family.name))
        return tile
