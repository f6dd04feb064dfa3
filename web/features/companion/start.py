"""Choosing the rules for a companion game, and putting one on the table."""

from game.catalog import FAMILIES
from game.companion import blank_deal
from game.phrase import say
from game.rules import AnyGame
from game.session import Session
from web.browser.dom import by_id
from web.browser.events import listen, on_press
from web.chrome.widgets import chosen_rules, radio_group, show_options
from web.page import Page
from web.play.game_in_hand import GameInHand

from .sketch_panel import SketchPanel


class CompanionStart:
    def __init__(self, page: Page) -> None:
        self._runner, self._dialogs = page.runner, page.dialogs
        self._family = ""
        listen(by_id("companion-game"), "change", lambda event: self._choose(event.target.value))
        on_press("companion-begin", lambda: self.begin(self._chosen()))
        on_press("companion-here", lambda: page.part(SketchPanel).begin(self._chosen()))

    def open(self) -> None:
        titles = {name: family.title for name, family in FAMILIES.items()}
        family = self._runner.session.game.family
        by_id("companion-game").replaceChildren(radio_group("game", say("Game"), titles, family))
        self._choose(family)
        self._dialogs.close_all()
        self._dialogs.show("companion-start")

    def begin(self, game: AnyGame) -> None:
        self._dialogs.close_all()
        self._runner.begin(GameInHand(Session(blank_deal(game))))

    def _choose(self, family: str) -> None:
        self._family, game = family, self._runner.session.game
        usual = game if game.family == family else self._runner.saved.settings.usual_rules(family)
        show_options(by_id("companion-options"), usual)

    def _chosen(self) -> AnyGame:
        return chosen_rules(by_id("companion-options"), self._family)
