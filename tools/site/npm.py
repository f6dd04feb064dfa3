"""The npm packages that the site's third-party parts come from."""

import shutil

from tools.site.workspace import ROOT, BuildError, digest, run

NODE_MODULES = ROOT / "node_modules"
LOCK = ROOT / "package-lock.json"
OLDEST_NODE = 20


def install_packages() -> None:
    """Make node_modules/ match the lock file."""
    _require_node()
    stamp = NODE_MODULES / f".installed-{digest(LOCK)}"
    if not stamp.exists():
        print("Installing the npm packages…", flush=True)
        run("npm", "ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund")
        stamp.touch()


def _require_node() -> None:
    needed = f"Node {OLDEST_NODE} or newer is needed (https://nodejs.org)"
    if not shutil.which("node"):
        raise BuildError(f"{needed}, but `node` is not on the PATH.")
    version = run("node", "--version").decode().strip()
    if int(version.removeprefix("v").partition(".")[0]) < OLDEST_NODE:
        raise BuildError(f"{needed}, but this is {version}.")
