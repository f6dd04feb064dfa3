"""Every work that the site ships, with its licence, for the credits page."""

import html
import json
from pathlib import Path
from typing import NamedTuple

from tools.site.npm import NODE_MODULES
from tools.site.workspace import ROOT

SHIPPED = ("@letele/playing-cards", "@fontsource/roboto-slab", "lucide-static")
BUNDLE = "@pyscript/core"  # Its one script holds the packages that it depends on.

# Pyodide's package carries no licence text, neither its own nor those of what is compiled into it.
# By file in licences/: the work, and its SPDX licence.
INSIDE_PYODIDE = {
    "pyodide": ("Pyodide", "MPL-2.0"),
    "python": ("Python", "Python-2.0.1"),
    "python-incorporated": (
        "Software incorporated in Python",
        "Apache-2.0 AND BSD-2-Clause AND BSD-3-Clause AND HPND AND MIT AND Unicode-3.0 AND dtoa",
    ),
    "emscripten": ("Emscripten", "MIT"),
    "musl": ("musl", "MIT"),
    "llvm": ("LLVM's libc++, libc++abi and compiler-rt", "Apache-2.0 WITH LLVM-exception"),
    "bzip2": ("bzip2", "bzip2-1.0.6"),
    "expat": ("Expat", "MIT"),
    "hacl": ("HACL*", "MIT"),
    "libffi": ("libffi", "MIT"),
    "mini-lz4": ("MiniLZ4", "MIT"),
    "sqlite": ("SQLite", "blessing"),
    "stacktrace-js": ("error-stack-parser and stackframe", "MIT"),
    "xz": ("liblzma, from XZ Utils", "0BSD"),
    "zlib": ("zlib", "Zlib"),
    "zstd": ("Zstandard", "BSD-3-Clause"),
}


class Credit(NamedTuple):
    work: str
    licence: str
    text: str


def shipped_works() -> list[Credit]:
    packages = [NODE_MODULES / name for name in SHIPPED] + _with_dependencies(NODE_MODULES / BUNDLE)
    inside_pyodide = (
        Credit(work, licence, (ROOT / "licences" / f"{name}.txt").read_text("utf-8"))
        for name, (work, licence) in INSIDE_PYODIDE.items()
    )
    return list(dict.fromkeys([*inside_pyodide, *map(_package_credit, packages)]))


def credits_html() -> str:
    return "\n".join(
        f"<details><summary>{html.escape(work)} ({licence})</summary>"
        f"<pre>{html.escape(text)}</pre></details>"
        for work, licence, text in shipped_works()
    )


def _with_dependencies(package: Path) -> list[Path]:
    found = [package]
    for dependant in found:
        for name in json.loads((dependant / "package.json").read_bytes()).get("dependencies", {}):
            nested = dependant / "node_modules" / name
            dependency = nested if nested.exists() else NODE_MODULES / name
            if dependency not in found:
                found.append(dependency)
    return found


def _package_credit(package: Path) -> Credit:
    about = json.loads((package / "package.json").read_bytes())
    licence = about["license"].replace("APACHE", "Apache")
    if files := sorted(package.glob("[Ll][Ii][Cc][Ee][Nn]*")):
        text = files[0].read_text("utf-8")
    else:
        text = (
            f"By {about['author']}. The package names the {licence} licence but carries no copy;"
            f" the terms stand under the other {licence} works on this page."
        )
    return Credit(f"{about['name']} {about['version']}", licence, text)
