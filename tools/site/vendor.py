"""The third-party files that the site serves unchanged."""

import json

from tools.site.npm import NODE_MODULES
from tools.site.workspace import Files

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
