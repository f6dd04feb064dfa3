"""Measures the work that each time-saving patch skips, as a share of a return visit's start.

    .venv/bin/python -m tools.benchmarks.patches [--visits N]

Two builds that differ by one patch differ more by chance than by the patch. So each visit starts as
usual, and then does the skipped work after all. Both are CPU time of the page's main thread.
"""

import argparse
from math import sqrt
from statistics import fmean, stdev

from playwright.sync_api import BrowserContext, sync_playwright

from tools.benchmarks.startup import (
    PAST_THE_WELCOME,
    SETTLE_MS,
    UNTIMED_STAYS_MS,
    cpu_clock,
    profile_on_disk,
    visit,
)
from tools.site.assemble import site_files
from tools.site.packing import python_files
from tools.site.pages_host import PagesHost
from tools.site.workspace import Files

REST_OF_ASYNCIO = [
    f"asyncio.{name}" for name in ("graph", "runners", "subprocess", "taskgroups", "unix_events")
]
SKIPPED_WORK = {
    "asyncio": f"import {', '.join(REST_OF_ASYNCIO)}",
    "package loader": """
del sys.modules["pyodide._package_loader"]
from pyodide._package_loader import init_loaded_packages
init_loaded_packages()
""",
    "PyScript's run": "exec(js.pyscriptHelpers)",
}
LIBRARY_FOR_SKIPPED_WORK = (
    *REST_OF_ASYNCIO, "socket", "subprocess", "pyodide._package_loader", "pyodide.ffi.wrappers",
    "base64", "html",
)  # fmt: skip

# What the page goes on to do once it is ready would be counted too.
STOP_WHEN_READY = """{
  const later = setTimeout;
  setTimeout = (...call) => "ready" in document.documentElement.dataset ? 0 : later(...call);
}"""
PREPARE = """async ([loader, pyscript]) => {
  window.python = await (await import(loader)).loadPyodide();
  window.pyscriptHelpers = (await import(pyscript)).stdlib;
  python.runPython("import gc, js, sys; gc.disable()");
}"""


def share_of_start(profile: BrowserContext, host: PagesHost, work: str) -> float:
    page = profile.new_page()
    page.add_init_script(STOP_WHEN_READY)
    page.wait_for_timeout(SETTLE_MS)
    clock = cpu_clock(page)
    page.goto(host.url, wait_until="commit")
    page.wait_for_selector("html[data-ready]", state="attached")
    start = clock()
    page.evaluate(PREPARE, [address(host.files, name) for name in ("python.js", "core.js")])
    page.wait_for_timeout(SETTLE_MS)
    before = clock()
    page.evaluate("(work) => void python.runPython(work)", work)
    spent = clock() - before
    page.close()
    return spent / start


def address(files: Files, name: str) -> str:
    return next(f"./{path}" for path in files if path.endswith(f"/{name}"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--visits", type=int, default=30, help="return visits for each patch")
    options = parser.parse_args()
    if options.visits < 2:
        parser.error("--visits must be at least 2")
    _, files = site_files(python=python_files(LIBRARY_FOR_SKIPPED_WORK))
    shares: dict[str, list[float]] = {patch: [] for patch in SKIPPED_WORK}
    with (
        sync_playwright() as playwright,
        PagesHost(files, compress=True) as host,
        profile_on_disk(playwright.chromium) as profile,
    ):
        for stay in UNTIMED_STAYS_MS:
            visit(profile, host.url + PAST_THE_WELCOME, stay)
        for _ in range(options.visits):
            for patch, work in SKIPPED_WORK.items():
                shares[patch].append(share_of_start(profile, host, work))
    for patch, measured in shares.items():
        margin = 1.96 * stdev(measured) / sqrt(len(measured))
        print(f"{patch}: {fmean(measured):.1%} ± {margin:.1%} of the start")


if __name__ == "__main__":
    main()
