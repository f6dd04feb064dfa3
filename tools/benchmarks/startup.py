"""Times a return visit beside a stock PyScript "hello" page or other builds, and weighs the first.

    .venv/bin/python -m tools.benchmarks.startup [--against DIR ...] [--profiles N] [--visits N]

Each site has a host that behaves like GitHub Pages, and the browser has a profile on disk. A visit
is a new tab, timed from the start of navigation. The sites take turns, so all meet the same load.
How much optimised code a profile keeps for a site is partly luck, and moves all its visits by up to
a tenth. So the run is repeated in fresh profiles, and the intervals are taken over those.
"""

import argparse
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from math import exp, log, sqrt
from pathlib import Path
from statistics import fmean, geometric_mean, stdev

from playwright.sync_api import BrowserContext, BrowserType, Page, sync_playwright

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
PAST_THE_WELCOME = "#tripeaks/daily"
SETTLE_MS = 700  # Closing one tab and opening another keep the browser busy for a moment.
# While a player stays, the browser stores the offline copy and the code that it has optimised.
UNTIMED_STAYS_MS = (8000, 3000, 3000)
# Student's t for a 95% interval, by the number of profiles; the last one covers any more.
T_95 = {2: 12.71, 3: 4.3, 4: 3.18, 5: 2.78, 6: 2.57, 7: 2.45, 8: 2.36, 9: 2.31, 10: 2.26}

Visits = list[dict[str, float]]
"""One site's return visits in one profile."""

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


def cpu_clock(page: Page) -> Callable[[], float]:
    """Reads the milliseconds of CPU time that the page's main thread has used."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def read() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return next(1000 * float(m["value"]) for m in metrics if m["name"] == "ThreadTime")

    return read


def visit(profile: BrowserContext, url: str, stay_ms: int = 0) -> dict[str, float]:
    """Milliseconds until `ready`, until `restored` if that came, and of main-thread `work`."""
    page = profile.new_page()
    page.wait_for_timeout(SETTLE_MS)
    clock = cpu_clock(page)
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => window.moments?.ready", polling=100, timeout=120_000)
    work = clock()
    page.wait_for_timeout(stay_ms)
    moments: dict[str, float] = page.evaluate("moments")
    page.close()
    return moments | {"work": work}


def describe_transfer(host: PagesHost) -> str:
    megabytes = sum(size for _, size in host.transfers) / 1e6
    counts = Counter(path for path, _ in host.transfers)
    repeated = ", ".join(path for path, count in counts.items() if count > 1) or "none"
    return f"{megabytes:.2f} MB gzipped in {len(counts)} files; sent twice: {repeated}"


def describe_times(times: list[float]) -> str:
    return f"mean {fmean(times):.0f} ms ({min(times):.0f} to {max(times):.0f})"


def describe_ratio(ours: list[list[float]], theirs: list[list[float]]) -> str:
    """The geometric mean over the profiles, with its 95% interval."""
    pairs = zip(ours, theirs, strict=True)
    logs = [log(geometric_mean(our) / geometric_mean(their)) for our, their in pairs]
    mean = fmean(logs)
    margin = T_95[min(len(logs), max(T_95))] * stdev(logs) / sqrt(len(logs))
    return f"{exp(mean):.1%} ({exp(mean - margin):.1%} to {exp(mean + margin):.1%})"


def measure(sites: dict[str, Files], link: str, rounds: int) -> dict[str, Visits]:
    """Each site's return visits in one fresh profile."""
    with sync_playwright() as playwright, ExitStack() as stack:
        profile = stack.enter_context(profile_on_disk(playwright.chromium))
        urls = {}
        for name in random.sample(list(sites), len(sites)):
            host = stack.enter_context(PagesHost(sites[name], compress=True))
            urls[name] = host.url + link
            first_stay, *later_stays = UNTIMED_STAYS_MS
            visit(profile, host.url + (link or PAST_THE_WELCOME), first_stay)
            print(f"First visit, {name}: {describe_transfer(host)}", flush=True)
            for stay in later_stays:
                visit(profile, urls[name], stay)
        visits: dict[str, Visits] = {name: [] for name in sites}
        for _ in range(rounds):
            for name in random.sample(list(sites), len(sites)):
                visits[name].append(visit(profile, urls[name]))
    return visits


def report(profiles: list[dict[str, Visits]]) -> None:
    for key, title in MEASURES.items():
        print(f"Return visit, {title}:")
        times = {
            name: [[moments[key] for moments in profile[name]] for profile in profiles]
            for name in profiles[0]
            if all(key in moments for profile in profiles for moments in profile[name])
        }
        for name, theirs in times.items():
            line = f"  {name}: {describe_times([time for some in theirs for time in some])}"
            if name != OURS and OURS in times:
                line += f"; {OURS} takes {describe_ratio(times[OURS], theirs)} of that"
            print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--profiles", type=int, default=8, help="fresh browser profiles")
    parser.add_argument("--visits", type=int, default=4, help="return visits to a site in each")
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
    if options.profiles < 2 or options.visits < 1:
        parser.error("at least 2 profiles and 1 visit are needed")
    for folder in options.against:
        if not holds_site(folder):
            parser.error(f"{folder} holds no built site; make one with build.py --out")
    others = {str(folder): built_site(folder) for folder in options.against}
    sites = {OURS: site_files()[1]} | (others or {"stock page": stock_site()})
    report([measure(sites, options.link, options.visits) for _ in range(options.profiles)])


if __name__ == "__main__":
    main()
