"""New game: the games as pictures, one game's options behind each, and the games to continue."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.deal import numbered
from game.errors import InputError
from game.rules import AnyGame, Outcome
from game.shuffle import parse_number
from game.wording.language import say
from web.advice.deal_prefetch import DealPrefetch
from web.browser.dialogs import Dialogs
from web.browser.dom import bring_into_view, by_id, set_text
from web.browser.events import Event, listen, on_press
from web.play.game_runner import GameRunner
from web.saves.saved_data import SavedData
from web.wording.names import side_by_side

from .game_list import GameList, games_to_continue
from .game_tiles import GameTiles
from .rule_options import chosen_rules, show_options

if TYPE_CHECKING:
    from .own_deal import OwnDealPanel

_LEVELS = {
    "any": say("A way to win it has been found."),
    "easy": say("Simple play wins it."),
    "medium": say("It takes some planning to win."),
    "hard": say("Winnable, but the hint loses it."),
}
_KINDS = {
    "any": say("Winnable"),
    "easy": say("Easy"),
    "medium": say("Medium"),
    "hard": say("Hard"),
}
_ANY_SHUFFLE = say("A plain shuffle. It may be impossible.")
_BY_NUMBER = say("You get the deal of that number. It may be impossible.")


class NewGamePanel:
    def __init__(
        self,
        runner: GameRunner,
        saved: SavedData,
        dialogs: Dialogs,
        prefetch: DealPrefetch,
        own_deal: Callable[[], "OwnDealPanel"],
    ) -> None:
        self._runner, self._dialogs, self._prefetch = runner, dialogs, prefetch
        self._saved, self._settings = saved, saved.settings
        self._games = GameList("continue", dialogs)
        form = by_id("new-form")
        self._fields = form.elements
        self._tiles = GameTiles(self._deal_usual, self._unfold)
        self._unfolded = ""
        """The family whose options show."""
        listen(form, "change", self._changed)
        listen(self._fields.number, "input", lambda _: self._promise())
        listen(form, "submit", self._submit)
        on_press("new-paste", lambda: own_deal().open(self._chosen_game(), give_up=self._gives_up))
        on_press("new-back", self._fold)
        saved.revised.connect(lambda _: self._list_games() if by_id("new").open else None)

    def open(self) -> None:
        self._tiles.describe(self._usual_choice)
        self._list_games()
        self._fields.keep.checked = False
        self._show_view("", say("New game"))
        self._dialogs.show("new")
        self._tiles.focus(self._runner.session.game.family, "deal")

    def _list_games(self) -> None:
        self._games.show(games_to_continue(self._runner, self._saved, self._dialogs.close_all))

    def _usual_game(self, family: str) -> AnyGame:
        game = self._runner.session.game
        return game if game.family == family else self._settings.usual_rules(family)

    def _usual_choice(self, family: str) -> str:
        is_winnable = self._settings["deals"] == "winnable"
        kind = _KINDS[self._settings["level"]] if is_winnable else say("Any shuffle")
        return side_by_side(self._usual_game(family).variant, kind)

    def _deal_usual(self, family: str) -> None:
        game, give_up = self._usual_game(family), self._gives_up
        self._dialogs.close_all()
        self._prefetch.deal(game, give_up=give_up and game is self._runner.session.game)

    def _unfold(self, family: str) -> None:
        fields, game = self._fields, self._usual_game(family)
        fields.deals.value = self._settings["deals"]
        fields.level.value = self._settings["level"]
        fields.number.value = ""
        show_options(by_id("new-options"), game)
        self._promise()
        self._complain("")
        self._show_view(family, game.title)
        fields.keep.checked = fields.keep.checked or game is not self._runner.session.game
        by_id("new-back").focus()

    def _fold(self) -> None:
        family, self._fields.keep.checked = self._unfolded, False
        self._show_view("", say("New game"))
        self._tiles.focus(family, "options")

    def _show_view(self, family: str, title: str) -> None:
        self._unfolded = family
        self._dialogs.set_way_back("new", self._fold if family else None)
        by_id("new").toggleAttribute("data-unfolded", bool(family))
        set_text(by_id("new-title"), title)
        by_id("new-keep").hidden = not self._runner.play.is_unfinished
        set_text(by_id("new-stake"), self._stake())

    def _stake(self) -> str:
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
        set_text(by_id("new-promise"), _LEVELS[level] if is_winnable else unproven)

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        fields, game, give_up = self._fields, self._chosen_game(), self._gives_up
        typed = fields.number.value.strip()
        try:
            deal = numbered(game, parse_number(typed)) if typed else None
        except InputError as error:
            fields.number.focus()
            self._complain(str(error))
            bring_into_view(by_id("new-error"))
            return
        chosen = {"deals": fields.deals.value, "level": fields.level.value}
        self._settings.update({**chosen, f"rules-{game.family}": game.name})
        self._dialogs.close_all()
        if deal:
            self._runner.deal(deal, give_up=give_up)
        else:
            self._prefetch.deal(game, give_up=give_up)

    def _complain(self, reason: str) -> None:
        set_text(by_id("new-error"), reason)
        self._fields.number.ariaInvalid = str(bool(reason)).lower()
