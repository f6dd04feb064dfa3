"""The settings form, whose controls are named after their settings; and export and import."""

from game.catalog import FAMILIES
from game.errors import InputError
from game.phrase import Phrase, Words, paragraph, say, say_as, say_count
from game.text.nicknames import tidy_name
from web.browser import exchange, language
from web.browser.dialogs import Confirmation
from web.browser.dom import bring_into_view, by_id, set_text, stamp
from web.browser.events import Event, in_slices, listen, on_press, start_task
from web.browser.senses import can_vibrate
from web.browser.storage import is_persistent
from web.chrome.widgets import radio_group
from web.names import capitalised
from web.page import Page
from web.play.clock import today
from web.saves.backup import Imported, check_size, merge, reading_backup, write_backup
from web.saves.settings import NO_SCORE
from web.saves.wins_to_beat import NICKNAME

_DISCARD = Confirmation(
    say("Delete the unreadable data?"),
    say(
        "A newer version of Fair Deal may be able to read it, and a backup holds a copy. "
        "Deleting it cannot be undone."
    ),
    yes=say("Delete"),
    no=say("Keep it"),
    deletes=True,
)


class SettingsPanel:
    def __init__(self, page: Page) -> None:
        self._settings, self._dialogs, self._backup = (
            page.settings,
            page.dialogs,
            page.part(BackupPanel),
        )
        for name, family in FAMILIES.items():
            if not family.schemes:
                continue
            labels = {
                NO_SCORE: say_as("scoring", "None"),
                **{one.name: one.title for one in family.schemes},
            }
            remarks = (stamp("remark", text=one.remark) for one in family.schemes if one.remark)
            by_id("scoring").append(radio_group(f"scoring-{name}", family.title, labels), *remarks)
        self._language = page.part(LanguageChoice)
        by_id("haptics").hidden = not can_vibrate()
        listen(by_id("settings-form"), "change", self._changed)
        listen(by_id("settings-nickname"), "input", self._renamed)
        page.settings.changed.connect(lambda _: self._render() if by_id("settings").open else None)

    def open(self) -> None:
        self._render()
        by_id("settings-nickname").value = self._settings.chosen.get(NICKNAME, "")
        self._backup.refresh()
        self._language.show()
        self._dialogs.show("settings")

    def _render(self) -> None:
        for control in by_id("settings-form").querySelectorAll("input"):
            control.checked = control.value == self._settings.value(control.name)

    def _renamed(self, event: Event) -> None:
        self._settings.update({NICKNAME: tidy_name(event.target.value)})

    def _changed(self, event: Event) -> None:
        control = event.target
        self._settings.update({control.name: control.value if control.checked else "off"})


class LanguageChoice:
    """Another language takes a reload, since every text of the page changes."""

    def __init__(self, page: Page) -> None:
        self._runner, self._store = page.runner, page.saved.store
        names = language.language_names()
        for tag in ("", *sorted(names, key=lambda tag: names[tag].lower())):
            name = capitalised(names[tag]) if tag else say("Same as the browser")
            by_id("language").append(option := stamp("option", title=name))
            option.value, option.lang = tag, tag or language.tag_in_use()
        by_id("settings-language").hidden = len(names) == 1
        listen(
            by_id("language"), "change", lambda event: start_task(self._take(event.target.value))
        )

    def show(self, remark: Words = "") -> None:
        by_id("language").value = language.chosen_tag()
        if not remark and language.tag_in_use() != "en":
            remark = say(
                "An AI model made this translation. Credits, under Help, says how to correct it."
            )
        set_text(by_id("language-remark"), remark)

    async def _take(self, choice: str) -> None:
        if not await language.can_have(choice):
            self.show(say("That language has not arrived. Try again when you are online."))
        elif by_id("language").value == choice:
            self._runner.save_clock()
            language.reload_in(choice, self._store.unsaved)


class BackupPanel:
    def __init__(self, page: Page) -> None:
        self._runner, self._saved = page.runner, page.saved
        on_press("import", by_id("import-file").click)
        on_press("data-unreadable", lambda: page.dialogs.ask(_DISCARD, self._discard))

    def refresh(self) -> None:
        self._say("")
        start_task(self._warn_unless_kept())

    def export(self) -> None:
        self._runner.save_clock()
        name = f"fair-deal-{today()}.json"
        exchange.download_json(name, write_backup(self._saved))
        self._say(say("Saved as {file}.", file=name))

    def import_chosen_file(self) -> None:
        if file := exchange.take_chosen(by_id("import-file")):
            self._say(say("Reading {file}…", file=file.name))
            start_task(self._import(file))

    async def _import(self, file: exchange.ChosenFile) -> None:
        try:
            check_size(file.size)
            backup = await in_slices(reading_backup(await file.text()))
            self._runner.save_clock()
            self._say(_what_was(merge(self._saved, backup)))
        except (InputError, OSError) as error:
            refusal = say("{file} was not loaded, and nothing has changed.", file=file.name)
            self._say(
                paragraph([refusal, error.words if isinstance(error, InputError) else str(error)])
            )

    async def _warn_unless_kept(self) -> None:
        by_id("data-not-kept").hidden = await is_persistent()

    def _discard(self) -> None:
        self._saved.store.discard_unreadable()
        self._say(say("The unreadable data is deleted."))

    def _say(self, text: Words) -> None:
        set_text(by_id("data-status"), text)
        by_id("data-unreadable").hidden = not self._saved.store.unreadable
        if text:
            bring_into_view(by_id("data-status"))


def _what_was(imported: Imported) -> Phrase:
    sentences = [say("Loaded.") if imported.changed_anything else say("Loaded. Nothing was new.")]
    if imported.results or imported.games:
        sentences[0] = say(
            "Loaded {results} and {games}.",
            results=say_count("{count:,} result", "{count:,} results", imported.results),
            games=say_count("{count} unfinished game", "{count} unfinished games", imported.games),
        )
    if imported.companions:
        sentences.append(
            say_count(
                "{count} companion game is under New, Continue.",
                "{count} companion games are under New, Continue.",
                imported.companions,
            )
        )
    if imported.set_aside:
        sentences.append(
            say_count(
                "{count} game went two ways. Its other copy is under New, Continue.",
                "{count} games went two ways. Their other copies are under New, Continue.",
                imported.set_aside,
            )
        )
    if imported.cut_short:
        sentences.append(
            say_count(
                "{count} finished game also went another way. That copy is under Recent games.",
                "{count} finished games also went another way. Those are under Recent games.",
                imported.cut_short,
            )
        )
    if imported.left_out:
        sentences.append(
            say_count(
                "{count} game in it was deleted here, and stays deleted.",
                "{count} games in it were deleted here, and stay deleted.",
                imported.left_out,
            )
        )
    return paragraph(sentences)
