"""The page's entry point: makes its parts, and puts the first game on the table."""

from game import phrase
from game.phrase import say

from .browser import location
from .browser.dom import root
from .browser.events import Timer, mishap
from .browser.language import PageLanguage, take_handed_over
from .browser.storage import LASTING, THIS_TAB
from .chrome.address import AddressBar, WayBack
from .chrome.first_frame import FirstFrame
from .chrome.frame import Buttons, FocusKeeper, SidePanel
from .chrome.header import Header
from .chrome.notice import Narrator, NoticeCard, warn_of_trouble
from .chrome.tab_sync import TabSync
from .features import COMMANDS, FEATURES
from .page import Page
from .play.first_game import opening
from .play.game_runner import Cause, GameRunner
from .play.notices import Message
from .saves.saved_data import SavedData

_WARM_UP_AFTER_MILLISECONDS = 400
_APOLOGY = Message(
    say("Something went wrong"),
    say("Your game is kept. If the table looks wrong, reload the page."),
    is_failure=True,
)


def start() -> None:
    phrase.language = PageLanguage()
    handed_over = take_handed_over()
    saved = SavedData(LASTING, THIS_TAB, unsaved=handed_over)
    if not saved.is_migrated:
        from .saves.backup import migrate

        migrate(saved)
    first = opening(saved, location.fragment(), reloaded=location.was_reloaded())
    page = Page(GameRunner(saved, first.in_hand), COMMANDS)
    _make_the_parts(page)
    mishap.connect(lambda _: page.notices.show(_APOLOGY))

    first_frame = page.part(FirstFrame)
    page.runner.begin(first.in_hand, Cause.RESUMED if first_frame.was_shown else None)
    if first.complaint:
        page.part(AddressBar).complain(first.complaint)
    if first.replay:
        page.replay_arrived.send(first.replay)
    root.dataset.ready = ""
    first_frame.play_early_tap()
    if handed_over is not None:
        page.run("settings")  # where the player has just chosen this language
    Timer(lambda: _warm_up(page)).start(_WARM_UP_AFTER_MILLISECONDS)


def _make_the_parts(page: Page) -> None:
    """They hear of a change in the order in which they are made."""
    for kind in (SidePanel, NoticeCard, Header, WayBack, Buttons, Narrator):
        page.part(kind)
    for feature in FEATURES:
        feature.start(page)
    page.part(FocusKeeper)
    page.part(TabSync)
    warn_of_trouble(page.saved.store, page.notices)
    page.part(AddressBar)


def _warm_up(page: Page) -> None:
    page.worker.start()
    for feature in FEATURES:
        feature.warm_up(page)
