"""New game, and the games to continue."""

from typing import TYPE_CHECKING

from game.catalog import CATALOG, FAMILIES
from game.deal import numbered
from game.errors import InputError
from game.rules import AnyGame, Option
from game.shuffle import parse_number
from web.advisers.supply import Supply
from web.dom import Element, Event, by_id, listen, part, set_text, stamp

from .game_list import game_row

if TYPE_CHECKING:
    from web.app import App

_LEVELS = {
    "any": "The solver has won it.",
    "easy": "Even a simple player wins it.",
    "medium": "The hint wins it; simple play does not.",
    "hard": "Only the solver has won it.",
}
_ANY_SHUFFLE = "A plain shuffle. It may be impossible."


class NewPanel:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._form = by_id("new-form")
        self._fields = self._form.elements
        choices = [_radio("family", name, family.title) for name, family in FAMILIES.items()]
        by_id("new-families").replaceChildren(*choices)
        listen(self._form, "change", self._changed)
        listen(self._form, "submit", self._submit)

    def open(self) -> None:
        app, fields = self._app, self._fields
        game = app.referee.session.game
        fields.family.value = game.family
        fields.deals.value = app.settings["deals"]
        fields.level.value = app.settings["level"]
        fields.number.value = ""
        self._show_options(game)
        self._refresh()
        self._suggest_keeping()
        self._complain("")
        self._list_unfinished()
        app.show_dialog("new")

    def resume(self, game_id: str) -> None:
        app = self._app
        app.referee.save_clock()
        if play := app.shelf.games.open(game_id):
            app.referee.begin(play)

    def own_deal(self) -> None:
        from .own_deal import OwnDealPanel

        self._app.part(OwnDealPanel).open(self._chosen_game())

    def _show_options(self, game: AnyGame) -> None:
        groups = [_group(f"option-{at}", option, game) for at, option in enumerate(game.options)]
        by_id("new-options").replaceChildren(*groups)

    def _chosen_game(self) -> AnyGame:
        suffixes = (radio.value for radio in by_id("new-options").querySelectorAll(":checked"))
        return CATALOG[self._fields.family.value + "".join(suffixes)]

    def _changed(self, event: Event) -> None:
        name = event.target.name
        if name == "family":
            self._show_options(CATALOG[self._app.settings[f"rules-{event.target.value}"]])
        if name == "family" or name.startswith("option"):
            self._suggest_keeping()
        self._refresh()

    def _refresh(self) -> None:
        is_winnable, level = self._fields.deals.value == "winnable", self._fields.level.value
        by_id("new-level").disabled = not is_winnable
        set_text(by_id("new-promise"), _LEVELS[level] if is_winnable else _ANY_SHUFFLE)
        if is_winnable:
            self._app.part(Supply).prepare(self._chosen_game(), level.replace("any", ""))

    def _suggest_keeping(self) -> None:
        """Dealing the same game again gives this one up; switching games does not."""
        referee = self._app.referee
        by_id("new-keep").hidden = not referee.is_unfinished
        self._fields.keep.checked = self._chosen_game() is not referee.session.game

    def _submit(self, event: Event) -> None:
        event.preventDefault()
        app, fields, game = self._app, self._fields, self._chosen_game()
        typed, give_up = fields.number.value.strip(), not fields.keep.checked
        try:
            deal = numbered(game, parse_number(typed)) if typed else None
        except InputError as error:
            self._complain(str(error))
            fields.number.focus()
            return
        chosen = {"deals": fields.deals.value, "level": fields.level.value}
        app.settings.update({**chosen, f"rules-{game.family}": game.name})
        app.close_dialogs()
        if deal is None:
            app.part(Supply).deal(game, give_up=give_up)
            return
        if give_up:
            app.referee.give_up()
        app.referee.deal(deal)

    def _complain(self, reason: str) -> None:
        set_text(by_id("new-error"), reason)
        self._fields.number.ariaInvalid = str(bool(reason)).lower()

    def _list_unfinished(self) -> None:
        app = self._app
        app.referee.save_clock()
        rows = [
            game_row(
                record, "On the table" * (record.id == app.referee.play.id), "continue", record.id
            )
            for record in app.shelf.games.unfinished()
        ]
        by_id("continue-list").replaceChildren(*filter(None, rows))
        by_id("continue").hidden = not any(rows)


def _radio(name: str, value: str, label: str, *, is_chosen: bool = False) -> Element:
    choice = stamp("choice")
    choice.append(label)
    radio = choice.firstElementChild
    radio.name, radio.value, radio.checked = name, value, is_chosen
    return choice


def _group(name: str, option: Option, game: AnyGame) -> Element:
    chosen = max((suffix for suffix in option.choices if suffix in game.name), key=len)
    group = stamp("choices", title=option.title)
    for suffix, label in option.choices.items():
        part(group, "choices").append(_radio(name, suffix, label, is_chosen=suffix == chosen))
    return group
