"""Find the browser for tests and benchmarks, or install one."""

import os
import platform
import shutil
import sys
from pathlib import Path

from tools.site.workspace import BuildError, run

SETTING = "FAIRDEAL_CHROMIUM"
NAMES = ("chromium", "google-chrome", "chromium-browser", "chrome")
SHELL_NAMES = ("chromium-headless-shell", "chrome-headless-shell")


def find_chromium(names: tuple[str, ...] = NAMES) -> str | None:
    """The browser's path. None stands for Playwright's own."""
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise BuildError(f"{SETTING} is {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, names)), None)


def find_lightest_chromium() -> str | None:
    """The headless shell, if there is one: the same engine, without windows or profiles."""
    return find_chromium(SHELL_NAMES + NAMES)


def provide_chromium(playwright: Path) -> None:
    if find_chromium():
        return
    if _root_on_debian():
        print("Installing Debian's Chromium…", flush=True)
        run("apt-get", "update")
        packages = "chromium", "chromium-headless-shell"
        run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "--yes", *packages)
    else:
        print(f"No Chromium in {SETTING} or on the PATH: using Playwright's…", flush=True)
        run(playwright, "install", "chromium")


def _root_on_debian() -> bool:
    if sys.platform != "linux" or os.geteuid() != 0:
        return False
    return platform.freedesktop_os_release()["ID"] == "debian"
