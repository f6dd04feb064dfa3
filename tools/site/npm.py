"""The npm packages, and those of their files that the site serves unchanged."""

import json
import shutil

from tools.site.workspace import ROOT, BuildError, Files, digest, run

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


FONT = "roboto-slab-latin-700-normal.woff2"

PATTERNS = {
    "pyodide": ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"],
    # PyScript asks for its error plugin even when pyscript.toml turns it off.
    "@pyscript/core/dist": ["core.js", "core-*.js", "error-*.js"],
    "@fontsource/roboto-slab/files": [FONT],
}


def vendor_files() -> Files:
    return {
        file.name: file.read_bytes()
        for folder, patterns in PATTERNS.items()
        for pattern in patterns
        for file in (NODE_MODULES / folder).glob(pattern)
    }


def pyodide_abi() -> str:
    """All that Pyodide needs of its lock file, as the site installs no packages."""
    lock = json.loads((NODE_MODULES / "pyodide" / "pyodide-lock.json").read_bytes())
    return str(lock["info"]["abi_version"])
