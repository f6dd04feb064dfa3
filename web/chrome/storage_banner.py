"""Says what is not being saved, and why."""

from web.browser.dom import by_id, set_text
from web.play.notices import Notices
from web.saves.safe_store import SafeStore


def warn_of_trouble(store: SafeStore, notices: Notices) -> None:
    def warn(trouble: str) -> None:
        set_text(by_id("storage-trouble"), trouble)
        by_id("storage-banner").hidden = not trouble
        if trouble:
            notices.announce(trouble)

    store.trouble_changed.connect(warn)
    warn(store.trouble)
