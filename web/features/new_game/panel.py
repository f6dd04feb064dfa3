"""New game: the games as pictures, one game's options behind each, and the games to continue."""

from collections.abc import Callable

from game.catalog import FAMILIES
from game.deal import numbered, numbered_as_typed
from game.errors import InputError
from game.family import Family
from game.phrase import Phrase, Words, paragraph, say
from game.rules import AnyGame, Outcome
from game.session import Session
from web.browser.dom import Element, bring_into_view, by_id, part, set_label, set_text, stamp
from web.browser.events import Event, listen, on_press
from web.chrome.widgets import chosen_rules, show_layout, show_options
from web.names import capitalised, side_by_side
from web.page import Page
from web.play.live_stars import cost_of_leaving
from web.scene import WASTE

from .dealer import Dealer
from .game_list import GameList, games_to_continue

_LEVELS = {
    "any": say("A way to win it has been found."),
    "easy": say("Simple play wins it."),
    "medium": say("It takes some planning to win."),
    "hard": say("Winnable, but the hint loses it."),
}
_OWN_LEVELS = _LEVELS | {
    "easy": say("Winnable, and among the easiest deals."),
    "hard": say("Winnable, but among the hardest deals."),
}
"""For a game whose levels do not go by who wins the deal."""
_KINDS = {
    "any": say("Winnable"),
    "easy": say("Easy"),
    "medium": say("Medium"),
    "hard": say("Hard"),
}
_ANY_SHUFFLE = say("A plain shuffle. It may be impossible.")
_BY_NUMBER = say("You get the deal of that number. It may be impossible.")

_PICTURED_DEAL = 7


class NewGamePanel:
    def __init__(self, page: Page) -> None:
        saved = page.saved
        self._runner, self._dialogs, self._dealer = page.runner, page.dialogs, page.part(Dealer)
        self._saved, self._settings = saved, saved.settings
        self._offers = page.offers
        self._games = GameList("continue", page.dialogs)
        form = by_id("new-form")
        self._fields = form.elements
        self._tiles = GameTiles(self._deal_usual, self._unfold)
        self._unfolded = ""
        """The family whose options show."""
        listen(form, "change", self._changed)
        listen(self._fields.number, "input", lambda _: self._promise())
        listen(form, "submit", self._submit)
        on_press("new-paste", lambda: self._paste(page))
        on_press("new-back", self._fold)
        saved.revised.connect(lambda _: self._list_games() if by_id("new").open else None)

    def open(self) -> None:
        self._tiles.describe(self._usual_choice)
        self._list_games()
        self._fields.keep.checked = False
        by_id("new-restart").hidden = not self._offers("restart")
        self._show_view("", say("New game"))
        self._dialogs.show("new")
        self._tiles.focus(self._runner.session.game.family, "deal")

    def _list_games(self) -> None:
        self._games.show(games_to_continue(self._runner, self._saved, self._dialogs.close_all))

    def _paste(self, page: Page) -> None:
        from .own_deal import OwnDealPanel  # Late: the reader of typed cards is large.

        page.part(OwnDealPanel).open(self._chosen_game(), give_up=self._gives_up)

    def _usual_game(self, family: str) -> AnyGame:
        game = self._runner.session.game
        return game if game.family == family else self._settings.usual_rules(family)

    def _usual_choice(self, family: str) -> Phrase:
        is_winnable = self._settings["deals"] == "winnable"
        kind = _KINDS[self._settings["level"]] if is_winnable else say("Any shuffle")
        return side_by_side(capitalised(self._usual_game(family).variant), kind)

    def _deal_usual(self, family: str) -> None:
        game, give_up = self._usual_game(family), self._gives_up
        self._dialogs.close_all()
        self._dealer.deal(game, give_up=give_up and game is self._runner.session.game)

    def _unfold(self, family: str) -> None:
        fields, game = self._fields, self._usual_game(family)
        fields.deals.value = self._settings["deals"]
        fields.level.value = self._settings["level"]
        fields.number.value = ""
        show_options(by_id("new-options"), game)
        self._complain("")
        self._show_view(family, game.title)
        self._promise()
        fields.keep.checked = fields.keep.checked or game is not self._runner.session.game
        by_id("new-back").focus()

    def _fold(self) -> None:
        family, self._fields.keep.checked = self._unfolded, False
        self._show_view("", say("New game"))
        self._tiles.focus(family, "options")

    def _show_view(self, family: str, title: Words) -> None:
        self._unfolded = family
        self._dialogs.set_way_back("new", self._fold if family else None)
        by_id("new").toggleAttribute("data-unfolded", bool(family))
        set_text(by_id("new-title"), title)
        by_id("new-keep").hidden = not self._runner.in_hand.is_unfinished
        set_text(by_id("new-stake"), paragraph([self._stake(), cost_of_leaving(self._runner)]))

    def _stake(self) -> Phrase:
        if self._runner.outcome is Outcome.LOST:
            return say("It counts as a loss either way. Keep it, and a later win counts instead.")
        if self._unfolded:
            return say("Otherwise it is given up, and counts as a loss.")
        title = self._runner.session.game.title
        return say("Otherwise a new {game} deal makes it a loss.", game=title)

    @property
    def _gives_up(self) -> bool:
        return not (self._fields.keep.checked or by_id("new-keep").hidden)

    def _chosen_game(self) -> AnyGame:
        return chosen_rules(by_id("new-options"), self._unfolded)

    def _changed(self, event: Event) -> None:
        if event.target.name.startswith("option"):
            # Dealing the same game again gives this one up; switching games does not.
            self._fields.keep.checked = self._chosen_game() is not self._runner.session.game
        self._promise()

    def _promise(self) -> None:
        is_typed, level = bool(self._fields.number.value.strip()), self._fields.level.value
        is_winnable = self._fields.deals.value == "winnable" and not is_typed
        by_id("new-shuffle").disabled, by_id("new-level").disabled = is_typed, not is_winnable
        unproven = _BY_NUMBER if is_typed else _ANY_SHUFFLE
        levels = _OWN_LEVELS if self._chosen_game().has_own_levels else _LEVELS
        set_text(by_id("new-promise"), levels[level] if is_winnable else unproven)

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        fields, game, give_up = self._fields, self._chosen_game(), self._gives_up
        typed = fields.number.value.strip()
        try:
            deal = numbered_as_typed(game, typed) if typed else None
        except InputError as error:
            fields.number.focus()
            self._complain(error.words)
            bring_into_view(by_id("new-error"))
            return
        chosen = {"deals": fields.deals.value, "level": fields.level.value}
        self._settings.update({**chosen, f"rules-{game.family}": game.name})
        self._dialogs.close_all()
        if deal:
            self._runner.deal(deal, give_up=give_up)
        else:
            self._dealer.deal(game, give_up=give_up)

    def _complain(self, reason: Words) -> None:
        set_text(by_id("new-error"), reason)
        self._fields.number.ariaInvalid = str(bool(reason)).lower()


class GameTiles:
    def __init__(self, deal: Callable[[str], None], show_options: Callable[[str], None]) -> None:
        """Both are given the family's name."""
        self._deal, self._show_options = deal, show_options
        self._tiles = {name: self._tile(family) for name, family in FAMILIES.items()}
        by_id("new-games").replaceChildren(*self._tiles.values())

    def describe(self, usual_choice: Callable[[str], Phrase]) -> None:
        for name, tile in self._tiles.items():
            set_text(part(tile, "usual"), usual_choice(name))

    def focus(self, family: str, button: str) -> None:
        part(self._tiles[family], button).focus()

    def _tile(self, family: Family) -> Element:
        tile = stamp("game-tile", title=family.title)
        set_label(part(tile, "options"), say("{game} options", game=family.title))
        dealt = Session(numbered(family.default, _PICTURED_DEAL))
        show_layout(part(tile, "picture"), dealt, WASTE)
        listen(part(tile, "deal"), "click", lambda _: self._deal(family.name))
        listen(part(tile, "options"), "click", lambda _: self._show_options(family.name))
        return tile
