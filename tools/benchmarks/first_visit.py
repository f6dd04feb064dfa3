"""Times a first visit on a fair line and a poor: to the first guided tap, and to the real table.

    .venv/bin/python -m tools.benchmarks.first_visit [--visits N]

Each visit has a fresh profile on disk, a phone's screen, and a host that gzips. Chromium itself
slows the line. A visit by a link, which has no guide before it, shows what the guide costs Python.
"""

import argparse
from statistics import median
from typing import NamedTuple

from playwright.sync_api import BrowserType, sync_playwright

from tools.benchmarks.startup import SETTLE_MS, profile_on_disk
from tools.site.assemble import site_files
from tools.site.pages_host import PagesHost

LINK = "#klondike-draw1/1"


class Line(NamedTuple):
    megabits: float
    round_trip_ms: int


LINES = (Line(10, 40), Line(1.6, 150))

# A player who takes no time: each thing is tapped as soon as a frame has shown it.
NEWCOMER = """(async () => {
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  for (const selector of ["[data-choose=klondike]", "[data-guide]"]) {
    while (!document.querySelector(selector)) await painted();
    await painted();
    document.querySelector(selector).click();
  }
  await painted();
  const files = performance.getEntries().filter((entry) => entry.transferSize);
  moments.tap = performance.now();
  moments.bytes = files.reduce((sum, file) => sum + file.transferSize, 0);
})()"""


def visit(chromium: BrowserType, url: str, line: Line) -> dict[str, float]:
    with profile_on_disk(chromium) as profile:
        page = profile.new_page()
        page.set_viewport_size({"width": 390, "height": 844})
        if "#" not in url:
            page.add_init_script(NEWCOMER)
        devtools = profile.new_cdp_session(page)
        devtools.send("Network.enable")
        bytes_a_second = line.megabits * 1e6 / 8
        conditions = {
            "offline": False,
            "latency": line.round_trip_ms,
            "downloadThroughput": bytes_a_second,
            "uploadThroughput": bytes_a_second,
        }
        devtools.send("Network.emulateNetworkConditions", conditions)
        page.wait_for_timeout(SETTLE_MS)
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => window.moments?.ready", polling=250, timeout=180_000)
        moments: dict[str, float] = page.evaluate("moments")
        return moments


def describe(visits: list[dict[str, float]], key: str, per_unit: float) -> str:
    values = [moments[key] / per_unit for moments in visits]
    return f"{median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--visits", type=int, default=5, help="of each kind, on each line")
    count = parser.parse_args().visits
    if count < 1:
        parser.error("at least 1 visit is needed")
    with PagesHost(site_files()[1], compress=True) as host, sync_playwright() as playwright:
        visit(playwright.chromium, host.url, Line(1000, 0))  # The host gzips each file only once.
        for line in LINES:
            guided, linked = [], []
            for _ in range(count):
                guided.append(visit(playwright.chromium, host.url, line))
                linked.append(visit(playwright.chromium, host.url + LINK, line))
            print(f"{line.megabits:g} Mbit/s, {line.round_trip_ms} ms; median (range):")
            print(f"  s to the first guided tap: {describe(guided, 'tap', 1000)}")
            print(f"  MB of files arrived by then: {describe(guided, 'bytes', 1e6)}")
            print(f"  s to the real table: {describe(guided, 'ready', 1000)}")
            print(
                f"  s to the real table, by a link: {describe(linked, 'ready', 1000)}", flush=True
            )


if __name__ == "__main__":
    main()
