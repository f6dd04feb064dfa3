"""Times a return visit beside a stock PyScript "hello" page or other builds, and weighs the first.

    .venv/bin/python -m tools.benchmarks.startup [--visits N] [--link LINK] [--against DIR ...]

Each site has a host that behaves like GitHub Pages, and the browser has a profile on disk. A visit
is a new tab, timed from the start of navigation. The sites take turns, so all meet the same load.
"""

import argparse
import random
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from math import exp, log, sqrt
from pathlib import Path
from statistics import fmean, median, stdev

from playwright.sync_api import BrowserContext, BrowserType, sync_playwright

from game.cli.site import holds_site
from tools.site.assemble import site_files
from tools.site.chromium import find_chromium
from tools.site.npm import NODE_MODULES
from tools.site.pages_host import PagesHost
from tools.site.workspace import Files

OURS = "this checkout"
MEASURES = {
    "ready": "to input",
    "work": "CPU time of the main thread until then",
    "restored": "to the stored table",
}
SETTLE_MS = 700  # Closing one tab and opening another keep the browser busy for a moment.
# While a player stays, the browser stores the offline copy and the code that it has optimised.
UNTIMED_STAYS_MS = (8000, 3000, 3000)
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


def built_site(folder: Path) -> Files:
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@contextmanager
def profile_on_disk(chromium: BrowserType) -> Iterator[BrowserContext]:
    with tempfile.TemporaryDirectory() as folder:
        profile = chromium.launch_persistent_context(folder, executable_path=find_chromium())
        profile.add_init_script(STOPWATCH)
        try:
            yield profile
        finally:
            profile.close()


def visit(profile: BrowserContext, url: str, stay_ms: int = 0) -> dict[str, float]:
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


def describe_ratio(ours: list[float], theirs: list[float]) -> str:
    """The geometric mean over the rounds, with its 95% interval."""
    logs = [log(our / their) for our, their in zip(ours, theirs, strict=True)]
    mean, margin = fmean(logs), 1.96 * stdev(logs) / sqrt(len(logs))
    return f"{exp(mean):.1%} ({exp(mean - margin):.1%} to {exp(mean + margin):.1%})"


def measure(sites: dict[str, Files], link: str, rounds: int) -> dict[str, list[dict[str, float]]]:
    """Each site's return visits, one a round."""
    with sync_playwright() as playwright, ExitStack() as stack:
        profile = stack.enter_context(profile_on_disk(playwright.chromium))
        urls = {}
        for name, files in sites.items():
            host = stack.enter_context(PagesHost(files, compress=True))
            urls[name] = host.url + link
            first_stay, *later_stays = UNTIMED_STAYS_MS
            visit(profile, urls[name], first_stay)
            print(f"First visit, {name}: {describe_transfer(host)}", flush=True)
            for stay in later_stays:
                visit(profile, urls[name], stay)
        visits: dict[str, list[dict[str, float]]] = {name: [] for name in sites}
        for _ in range(rounds):
            for name in random.sample(list(sites), len(sites)):
                visits[name].append(visit(profile, urls[name]))
    return visits


def report(visits: dict[str, list[dict[str, float]]]) -> None:
    for key, title in MEASURES.items():
        print(f"Return visit, {title}:")
        times = {
            name: [moments[key] for moments in rounds]
            for name, rounds in visits.items()
            if all(key in moments for moments in rounds)
        }
        for name, theirs in times.items():
            line = f"  {name}: {describe_times(theirs)}"
            if name != OURS and OURS in times:
                line += f"; {OURS} takes {describe_ratio(times[OURS], theirs)} of that"
            print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--visits", type=int, default=30, help="return visits to each site")
    parser.add_argument("--link", default="", help="the table to open; default: the daily")
    parser.add_argument(
        "--against",
        nargs="+",
        type=Path,
        default=[],
        metavar="DIR",
        help="built sites to compare with, in place of the stock page",
    )
    options = parser.parse_args()
    if options.visits < 2:
        parser.error("--visits must be at least 2")
    for folder in options.against:
        if not holds_site(folder):
            parser.error(f"{folder} holds no built site; make one with build.py --out")
    others = {str(folder): built_site(folder) for folder in options.against}
    sites = {OURS: site_files()[1]} | (others or {"stock page": stock_site()})
    report(measure(sites, options.link, options.visits))


if __name__ == "__main__":
    main()
