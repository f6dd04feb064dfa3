"""Every change that the site makes to the insides of PyScript, Pyodide, Python and the browser.

A new patch belongs here only if it shows the player a failure, or saves a measured 5% of the start.
docs/platform.md says what each one buys.
"""

import json
from pathlib import Path

from tools.site.npm import NODE_MODULES
from tools.site.workspace import BuildError

SCRIPT_PATCHES = Path(__file__).with_name("patches.js")
PYTHON_PATCHES = Path(__file__).with_name("sitecustomize.py")
LIBRARY_PATCHES = {"asyncio/__init__.py": Path(__file__).with_name("asyncio_core.py")}

# Pyodide's version fixes Python's too.
PATCHED_VERSIONS = {"@pyscript/core": "0.7.31", "pyodide": "314.0.7"}


def require_patched_versions() -> None:
    for package, patched in PATCHED_VERSIONS.items():
        installed = json.loads((NODE_MODULES / package / "package.json").read_bytes())["version"]
        if installed != patched:
            raise BuildError(
                f"tools/site/patches/ is written for {package} {patched}, not {installed}. "
                "See “Upgrading” in docs/building.md."
            )
