"""Takes the README's picture of the built site.

.venv/bin/python -m tools.screenshot
"""

import base64
from collections.abc import Iterable
from itertools import takewhile

from playwright.sync_api import Browser, Page, sync_playwright

from game.advice import autoplay
from game.catalog import CATALOG
from game.deal import numbered
from game.jobs import complete
from game.moves import Move
from game.session import Session
from game.text.links import Link
from tools.site.assemble import site_files
from tools.site.chromium import find_chromium
from tools.site.pages_host import PagesHost
from tools.site.workspace import ROOT

PICTURE = ROOT / "docs/screenshot.jpg"
HEIGHT, DESKTOP_WIDTH, PHONE_WIDTH, GAP = 780, 1100, 375, 12
_STREAK_SHOWN, _KLONDIKE_MOVES = 7, 40


def played(rules: str, number: int, player: str) -> Session:
    session = Session(numbered(CATALOG[rules], number))
    complete(autoplay(session, player))
    return session


def open_page(browser: Browser, url: str, width: int) -> Page:
    page = browser.new_page(
        viewport={"width": width, "height": HEIGHT},
        reduced_motion="reduce",
        service_workers="block",
    )
    page.set_default_timeout(120_000)
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached")
    return page


def play(page: Page, moves: Iterable[Move]) -> None:
    for move in moves:
        if move.card is None:
            page.keyboard.press("d")
        else:
            key = str(move.to).lower() or "Enter"
            page.locator(f'[data-card="{move.card}"]').press(key)
    page.evaluate("() => document.activeElement.blur()")


def review(browser: Browser, url: str) -> Page:
    session = played("tripeaks", 3, "simple")
    page = open_page(browser, f"{url}#{Link(session.deal, session.moves)}", DESKTOP_WIDTH)
    page.locator("#lesson-find").wait_for()
    page.locator("#review-busy").wait_for(state="hidden")
    return page


def streak(browser: Browser, url: str) -> Page:
    session = played("tripeaks", 2, "hint")
    page = open_page(browser, f"{url}#{Link(session.deal)}", PHONE_WIDTH)
    before = list(takewhile(lambda stage: stage.tally.streak < _STREAK_SHOWN, session.stages))
    play(page, session.moves[: len(before)])
    page.locator(".burst").wait_for(state="detached")
    return page


def hint(browser: Browser, url: str) -> Page:
    session = played("klondike-draw3", 31999, "hint")
    page = open_page(browser, f"{url}#{Link(session.deal)}", PHONE_WIDTH)
    play(page, session.moves[:_KLONDIKE_MOVES])
    page.locator("#hint").dispatch_event("click")
    page.locator("[data-mark=hint]").wait_for()
    return page


def main() -> None:
    with sync_playwright() as playwright, PagesHost(site_files()[1]) as host:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        images = []
        for stage in (review, streak, hint):
            page = stage(browser, host.url)
            images.append(
                f"<img src='data:;base64,{base64.b64encode(page.screenshot()).decode()}'>"
            )
            page.close()
        width = DESKTOP_WIDTH + 2 * (GAP + PHONE_WIDTH)
        sheet = browser.new_page(viewport={"width": width, "height": HEIGHT})
        sheet.set_content(f"<body style='margin:0;display:flex;gap:{GAP}px'>{''.join(images)}")
        sheet.screenshot(path=PICTURE, quality=88)


if __name__ == "__main__":
    main()
