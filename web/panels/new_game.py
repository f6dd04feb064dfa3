"""New game, and the games to continue."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.catalog import CATALOG, FAMILIES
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

from .game_list import GameList, games_to_continue
from .radio_group import radio_group

if TYPE_CHECKING:
    from .own_deal import OwnDealPanel

_LEVELS = {
    "any": say("The solver has won it."),
    "easy": say("Even a simple player wins it."),
    "medium": say("The hint wins it; simple play does not."),
    "hard": say("Only the solver has won it."),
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
        self._games = GameList("continue")
        form = by_id("new-form")
        self._fields = form.elements
        titles = {name: family.title for name, family in FAMILIES.items()}
        form.prepend(radio_group("family", say("Game"), titles))
        listen(form, "change", self._changed)
        listen(self._fields.number, "input", lambda _: self._promise())
        listen(form, "submit", self._submit)
        on_press("new-paste", lambda: own_deal().open(self._chosen_game(), give_up=self._gives_up))

    def open(self) -> None:
        fields, game = self._fields, self._runner.session.game
        fields.family.value = game.family
        fields.deals.value = self._settings["deals"]
        fields.level.value = self._settings["level"]
        fields.number.value = ""
        self._show_options(game)
        self._promise()
        self._suggest_keeping()
        self._complain("")
        self._games.show(games_to_continue(self._runner, self._saved, self._dialogs.close_all))
        self._dialogs.show("new")

    @property
    def _gives_up(self) -> bool:
        return not (self._fields.keep.checked or by_id("new-keep").hidden)

    def _show_options(self, game: AnyGame) -> None:
        groups = []
        for index, (title, labels) in enumerate(game.options):
            chosen = max((suffix for suffix in labels if suffix in game.name), key=len)
            groups.append(radio_group(f"option-{index}", title, labels, chosen))
        by_id("new-options").replaceChildren(*groups)

    def _chosen_game(self) -> AnyGame:
        suffixes = (radio.value for radio in by_id("new-options").querySelectorAll(":checked"))
        return CATALOG[self._fields.family.value + "".join(suffixes)]

    def _changed(self, event: Event) -> None:
        name = event.target.name
        if name == "family":
            self._show_options(self._settings.usual_rules(event.target.value))
        if name == "family" or name.startswith("option"):
            self._suggest_keeping()
        self._promise()

    def _promise(self) -> None:
        is_typed, level = bool(self._fields.number.value.strip()), self._fields.level.value
        is_winnable = self._fields.deals.value == "winnable" and not is_typed
        by_id("new-shuffle").disabled, by_id("new-level").disabled = is_typed, not is_winnable
        unproven = _BY_NUMBER if is_typed else _ANY_SHUFFLE
        set_text(by_id("new-promise"), _LEVELS[level] if is_winnable else unproven)
        if is_winnable:
            self._prefetch.prepare(self._chosen_game(), level)

    def _suggest_keeping(self) -> None:
        """Dealing the same game again gives this one up; switching games does not."""
        by_id("new-keep").hidden = not self._runner.play.is_unfinished
        set_text(
            by_id("new-stake"),
            say("It counts as a loss either way. Keep it, and a later win counts instead.")
            if self._runner.outcome is Outcome.LOST
            else say("Otherwise it is given up, and counts as a loss."),
        )
        self._fields.keep.checked = self._chosen_game() is not self._runner.session.game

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
