"""The page's entry point: puts the first game on the table."""

from game.wording.language import say

from .browser import location
from .browser.dom import root
from .browser.events import Timer, mishap
from .browser.storage import LASTING, THIS_TAB
from .play.first_game import opening
from .play.game_runner import Cause, GameRunner
from .play.notices import Message
from .saves.saved_data import SavedData
from .wiring import Page

_PREFETCH_AFTER_MILLISECONDS = 400
_APOLOGY = Message(
    say("Something went wrong"),
    say("Your game is kept. If the table looks wrong, reload the page."),
    is_failure=True,
)


def start() -> None:
    saved = SavedData(LASTING, THIS_TAB)
    if not saved.is_migrated:
        from .saves.migration import migrate

        migrate(saved)
    first = opening(saved, location.fragment(), reloaded=location.was_reloaded())
    page = Page(saved, GameRunner(saved, first.play))
    mishap.connect(lambda _: page.notices.show(_APOLOGY))

    page.runner.begin(first.play, Cause.RESUMED if page.first_frame.was_shown else None)
    if first.complaint:
        page.address_bar.complain(first.complaint)
    if first.replay:
        page.review.open_replay(first.replay, first.proof)
    root.dataset.ready = ""
    page.first_frame.play_early_tap()
    Timer(page.warm_up).start(_PREFETCH_AFTER_MILLISECONDS)
