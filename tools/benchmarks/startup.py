"""Times our page's start beside a stock PyScript "hello" page, and weighs a first visit.

    .venv/bin/python -m tools.benchmarks.startup [--visits N] [--link '#klondike-draw3/24']

Each page has a browser profile on disk, and a host that behaves like GitHub Pages. A visit is a new
tab, timed from the start of navigation. The two pages take turns, so that both meet the same load.
"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from statistics import median

from playwright.sync_api import BrowserContext, BrowserType, sync_playwright

from tools.site.assemble import site_files
from tools.site.chromium import find_chromium
from tools.site.npm import NODE_MODULES
from tools.site.pages_host import PagesHost
from tools.site.workspace import Files

SETTLE_MS = 1500  # Closing one tab and opening another keep the browser busy for a moment.
STAY_MS = 3000  # A player stays, and meanwhile the browser stores the code that it has optimised.
STOCK_PAGE = b"""<!doctype html>
<title>Hello</title>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import display, document
display("Hello")
document.documentElement.setAttribute("data-ready", "")
</script>
"""

# The restored table counts once the frame that shows it is done.
STOPWATCH = """
window.moments = {};
new MutationObserver((changes) => {
  for (const { attributeName } of changes) {
    if (attributeName === "data-ready") moments.ready ??= performance.now();
    else requestAnimationFrame(() => setTimeout(() => (moments.restored ??= performance.now())));
  }
}).observe(document, { subtree: true, attributeFilter: ["data-ready", "data-restored"] });
"""


def stock_site() -> Files:
    folders = {"pyscript": "@pyscript/core/dist", "pyodide": "pyodide"}
    return {"index.html": STOCK_PAGE} | {
        f"{name}/{file.name}": file.read_bytes()
        for name, folder in folders.items()
        for file in (NODE_MODULES / folder).iterdir()
        if file.is_file()
    }


@contextmanager
def profile_on_disk(chromium: BrowserType) -> Iterator[BrowserContext]:
    with tempfile.TemporaryDirectory() as folder:
        profile = chromium.launch_persistent_context(folder, executable_path=find_chromium())
        profile.add_init_script(STOPWATCH)
        try:
            yield profile
        finally:
            profile.close()


def visit(profile: BrowserContext, url: str, stay_ms: int = STAY_MS) -> dict[str, float]:
    """Milliseconds until `ready`, until `restored` if that came, and of main-thread `work`."""
    page = profile.new_page()
    page.wait_for_timeout(SETTLE_MS)
    devtools = profile.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => window.moments?.ready", polling=100, timeout=120_000)
    metrics = {m["name"]: m["value"] for m in devtools.send("Performance.getMetrics")["metrics"]}
    page.wait_for_timeout(stay_ms)
    moments: dict[str, float] = page.evaluate("moments")
    page.close()
    return moments | {"work": metrics["ThreadTime"] * 1000}


def describe_transfer(host: PagesHost) -> str:
    megabytes = sum(size for _, size in host.transfers) / 1e6
    counts = Counter(path for path, _ in host.transfers)
    repeated = ", ".join(path for path, count in counts.items() if count > 1) or "none"
    return f"{megabytes:.2f} MB gzipped in {len(counts)} files; sent twice: {repeated}"


def describe_times(times: list[float]) -> str:
    return f"median {median(times):.0f} ms ({min(times):.0f} to {max(times):.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--visits", type=int, default=9, help="return visits to each page")
    parser.add_argument("--link", default="", help="the table to open; default: the daily")
    options = parser.parse_args()
    with (
        sync_playwright() as playwright,
        PagesHost(site_files()[1], compress=True) as our_host,
        PagesHost(stock_site(), compress=True) as stock_host,
        profile_on_disk(playwright.chromium) as our_profile,
        profile_on_disk(playwright.chromium) as stock_profile,
    ):
        our_url = our_host.url + options.link
        visit(our_profile, our_url, stay_ms=8000)  # Time for the worker and the offline copy.
        visit(stock_profile, stock_host.url)
        print(f"First visit, Fair Deal:  {describe_transfer(our_host)}")
        print(f"First visit, stock page: {describe_transfer(stock_host)}")
        rounds = [
            (visit(our_profile, our_url), visit(stock_profile, stock_host.url))
            for _ in range(options.visits)
        ]

    for name, title in (("ready", "to input"), ("work", "CPU time of the main thread")):
        ours, stock = ([moments[name] for moments in page] for page in zip(*rounds, strict=True))
        print(f"Return visit, {title}: {median(ours) / median(stock):.0%} of the stock page's")
        print(f"  Fair Deal:  {describe_times(ours)}\n  stock page: {describe_times(stock)}")
    restored = [moments["restored"] for moments, _ in rounds if "restored" in moments]
    print(f"Return visit, to the stored table: {describe_times(restored) if restored else 'never'}")


if __name__ == "__main__":
    main()
