"""Times moves and reviews in the built page, watches for long tasks, and weighs its memory.

    .venv/bin/python -m tools.benchmarks.play [--games N]

A move's time runs from the pointer's release to the end of its handlers, so it includes saving and
writing to the DOM. The heavy case stands at move 2,000, has 20,000 results stored, and keeps the
worker searching.
"""

import argparse
import json
from itertools import count, islice
from statistics import median, quantiles
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from game.advice import autoplay
from game.catalog import CATALOG, DEFAULT
from game.daily import daily_series
from game.deal import Deal, Dealt, numbered
from game.jobs import complete
from game.moves import DRAW
from game.results.result import WON, Result
from game.session import Session
from game.solving import solve
from game.text.links import Link
from tools.site.assemble import site_files
from tools.site.chromium import find_chromium
from tools.site.pages_host import PagesHost
from web.play.clock import today
from web.play.game_in_hand import GameInHand
from web.saves.logs import ResultsLog
from web.saves.safe_store import PREFIX
from web.worker.questions import WhichWinnableDeal, to_text

KLONDIKE = numbered(CATALOG["klondike-draw3"], 24)
SPIDER = numbered(CATALOG["spider-4suit"], 24)
MOVES_TIMED, REVIEWS_TIMED = 300, 8

PROBES = """
window.handled = [];
window.longTasks = [];
let began;
addEventListener("pointerup", () => (began = performance.now()), true);
addEventListener("pointerup", () => handled.push(performance.now() - began));
new PerformanceObserver((list) => longTasks.push(...list.getEntries().map((task) => task.duration)))
  .observe({ type: "longtask" });
const { instantiate } = WebAssembly;
WebAssembly.instantiate = async (...given) => {
  const made = await instantiate(...given);
  window.pythonMemory ??= (made.instance ?? made).exports.memory;
  return made;
};
"""
KEEP_WORKER_BUSY = """
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (text) {
  postMessage.call(this, text);
  postMessage.call(this, SEARCH);
};
"""
TIME_REVIEW = """async (link) => {
  const began = performance.now();
  const when = async (isSo) => {
    while (!isSo()) await new Promise((done) => setTimeout(done, 20));
    return (performance.now() - began) / 1000;
  };
  location.hash = link;
  await new Promise((done) => addEventListener("hashchange", done, { once: true }));
  const graph = await when(() => document.querySelector("#review-chart polyline").points.length);
  return [graph, await when(() => document.getElementById("review-busy").hidden)];
}"""
PLAY_THROUGH = """async ([link, moves]) => {
  const pause = () => new Promise((done) => setTimeout(done));
  location.hash = link;
  await new Promise((done) => addEventListener("hashchange", done, { once: true }));
  for (const move of moves) {
    document.querySelector(move === "draw" ? "[data-pile=stock]" : `[data-card="${move}"]`).click();
  }
  await pause();
  return document.documentElement.dataset.outcome;
}"""


def heavy_storage() -> dict[str, str]:
    in_hand = GameInHand(Session(KLONDIKE, [DRAW] * 2000))
    in_hand.begun = today()
    results = [
        Result(
            f"{n:012x}", KLONDIKE.game.name, str(n), n, WON, 300, 150, "standard", 600, 0, False, ""
        )
        for n in range(1, 20_001)
    ]
    return {**ResultsLog.in_chunks(results), f"game.{in_hand.id}": str(in_hand.record())}


def keeping_the_worker_busy() -> str:
    question = to_text(WhichWinnableDeal(CATALOG["klondike-draw1"], Dealt.HARD))
    search = json.dumps({"topic": 0, "id": 0, "question": question, "can_wait": False})
    return KEEP_WORKER_BUSY.replace("SEARCH", json.dumps(search))


def open_page(browser: Browser, url: str, items: dict[str, str], script: str = "") -> Page:
    stored = [{"name": PREFIX + key, "value": text} for key, text in items.items()]
    state: Any = {"cookies": [], "origins": [{"origin": url, "localStorage": stored}]}
    page = browser.new_context(storage_state=state, service_workers="block").new_page()
    page.add_init_script(PROBES + script)
    page.goto(url)
    page.wait_for_function("() => localStorage['fairdeal.ready']", timeout=120_000)
    return page


def time_moves(page: Page) -> str:
    """Draws, but for a card that goes up and comes back by Undo now and then."""
    page.evaluate("() => { longTasks.length = 0 }")
    for index in range(MOVES_TIMED):
        target = '[data-card="AC"]' if index % 5 == 4 else "[data-pile=stock]"
        page.locator(target).click()
        if index % 5 == 4:
            page.keyboard.press("u")
        page.wait_for_timeout(60)
    return _times(page)


def time_two_decks(page: Page) -> str:
    """Taps on the cards that the simple player moves, each taken back and then made by its key."""
    session = Session(SPIDER)
    complete(autoplay(session, "simple"))
    page.evaluate("() => { longTasks.length = 0 }")
    for move in session.moves:
        if move.card is None:
            page.locator("[data-pile=stock]").click()
        else:
            card = page.locator(f"#card-{session.deal.layout.index(move.card)}")
            card.click(position={"x": 20, "y": 6})
            page.keyboard.press("u")
            card.press(str(move.to)[-1])
        page.wait_for_timeout(60)
    return _times(page)


def _times(page: Page) -> str:
    times, long_tasks = page.evaluate("() => [handled, longTasks]")
    page.context.close()
    return (
        f"median {median(times):.1f} ms, 95th percentile {quantiles(times, n=20)[-1]:.1f} ms, "
        f"worst {max(times):.1f} ms; tasks over 50 ms: {json.dumps(long_tasks)}"
    )


def winnable_games(how_many: int) -> list[tuple[Deal, list[str]]]:
    deals = (numbered(DEFAULT, number) for number in count(1))
    lines = ((deal, complete(solve(DEFAULT, DEFAULT.start(deal.layout))).moves) for deal in deals)
    return list(islice(((deal, list(map(str, line))) for deal, line in lines if line), how_many))


def time_reviews(page: Page, rules: str) -> str:
    """Of the simple player's games, which have their share of mistakes."""
    times = []
    for number in range(1, REVIEWS_TIMED + 1):
        session = Session(numbered(CATALOG[rules], number))
        complete(autoplay(session, "simple"))
        times.append(page.evaluate(TIME_REVIEW, str(Link(session.deal, session.moves))))
    graph, whole = zip(*times, strict=True)
    return f"at worst, the graph after {max(graph):.2f} s and all of it after {max(whole):.1f} s"


def weigh(page: Page) -> str:
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    heap = devtools.send("Runtime.getHeapUsage")["usedSize"]
    counters = devtools.send("Memory.getDOMCounters")
    python = page.evaluate("() => pythonMemory.buffer.byteLength")
    return (
        f"Python {python / 1e6:.1f} MB, JavaScript {heap / 1e6:.1f} MB, "
        f"{counters['nodes']} nodes, {counters['jsEventListeners']} listeners"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=200, help="games to weigh the page over")
    games = parser.parse_args().games
    with sync_playwright() as playwright, PagesHost(site_files()[1]) as host:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        url = f"{host.url}#{Link(KLONDIKE)}"
        print(f"A new game: {time_moves(open_page(browser, url, {}))}")
        print(f"Spider: {time_two_decks(open_page(browser, f'{host.url}#{Link(SPIDER)}', {}))}")
        page = open_page(browser, url, heavy_storage(), keeping_the_worker_busy())
        print(f"Heavy case: {time_moves(page)}")
        page = open_page(browser, url, {})
        for game in daily_series():
            print(f"Review of {game.name}: {time_reviews(page, game.name)}")
        page.context.close()
        page = open_page(browser, url, {})
        for played, (deal, line) in enumerate(winnable_games(games), 1):
            if page.evaluate(PLAY_THROUGH, [str(Link(deal)), line]) != "won":
                raise SystemExit(f"The page did not win {Link(deal)}.")
            if played in (10, games // 2, games):
                print(f"After {played} games: {weigh(page)}")


if __name__ == "__main__":
    main()
