"""The site's Python, as bytecode in these downloads.

python.zip      All that the page needs for any game, with the part of the standard library in use.
GAME.pack       What it needs only for that game: its tabletop, dailies and spare deals.
companion.pack  Companion and Paste cards, with all that reads typed cards.
worker.pack     What only the worker needs: solvers, hints, their weights, and most of the coach.
"""

import base64
import json
from collections.abc import Collection, Iterable
from fnmatch import fnmatch
from itertools import accumulate
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED

from game.catalog import FAMILIES
from tools.site.bytecode import (
    RUNNER,
    Module,
    archive,
    compile_library,
    compile_sources,
    pyc_files,
    quick_library,
)
from tools.site.patches import LIBRARY_PATCHES, PYTHON_PATCHES
from tools.site.workspace import ROOT, Files, cached, digest, run

PACKER = Path(__file__).with_name("packer.py")
IMPORTER = Path(__file__).with_name("pack_importer.py")

NOT_SHIPPED = ("game/cli/*", "game/__main__.py", "web/games/guide.py", "web/games/*/guide.py")
DATA_FILES = ("*.txt", "*.json", "*.bin")

# What Pyodide or the interpreter loads, with no import statement that leads there.
IMPLICIT = (
    "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind", "pyodide._run_js",
    "pyodide.code", "pyodide.ffi", "_compat_pickle", "copyreg", "encodings.ascii",
    "encodings.cp437", "encodings.latin_1", "encodings.unicode_escape", "encodings.utf_8",
    "encodings.utf_8_sig",
)  # fmt: skip

# The library imports these only inside functions that a card game never calls: self-tests, command
# lines, debuggers, networking, threads, processes, archives, printing source, Windows; or as spares
# for modules built in.
# They are left out, unless our code or the top level of a module in use imports them.
UNCALLED = frozenset({
    "_pydatetime", "_pydecimal", "_pyrepl", "argparse", "asyncio.proactor_events",
    "asyncio.windows_events", "bz2", "compression", "concurrent.futures.interpreter",
    "concurrent.futures.process", "ctypes", "difflib", "doctest", "getopt", "gzip",
    "importlib.metadata", "importlib.readers", "importlib.resources", "lzma", "multiprocessing",
    "optparse", "pdb", "pickle", "platform", "pprint", "pydoc", "rlcompleter", "statistics",
    "sysconfig", "tarfile", "tempfile", "tracemalloc", "unittest", "urllib.request", "zipfile",
    "_ast_unparse", "_py_abc", "_threading_local", "concurrent.futures.thread",
    "pyodide._nodesock_transport",
})  # fmt: skip

# asyncio names these, but does without: its patch stands in for two, and never leads to the others.
LEFT_OUT = frozenset({"socket", "subprocess", "ssl", "asyncio.unix_events"})

# The interpreter has these inside it, and never looks for their files.
FROZEN = frozenset({
    "_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "importlib._bootstrap",
    "importlib._bootstrap_external", "importlib.machinery", "importlib.util", "io", "ntpath", "os",
    "posixpath", "site", "stat", "zipimport",
})  # fmt: skip

# These are loaded before a pack can be read.
UNPACKED = ("encodings/*", "importlib/__init__.pyc")

COMPANION = "companion"
_IN_COMPANIONS_PACK = ("web/features/companion/[!_]*", "web/features/new_game/own_deal.py")
LATE_PACKS = (*FAMILIES, COMPANION)
"""The start waits only for those that its address names."""

WORKER_DATA = ("game/games/*/data/weights/*",)


def python_files(more_library: Collection[str] = ()) -> Files:
    stock = compile_library()
    ours = compile_sources(shipped_sources(), stock)
    first = compile_sources(_texts({file.name: file for file in (PYTHON_PATCHES, IMPORTER)}), stock)
    patched = {one.name: one for one in (*stock, *compile_sources(_texts(LIBRARY_PATCHES), stock))}
    usable = [one for name, one in patched.items() if name in more_library or name not in LEFT_OUT]
    wanted = [name for one in (*ours, *first) for name in (*one.imports, *one.late_imports)]
    reached = reachable([*IMPLICIT, *more_library, *wanted], usable)
    library = pyc_files([module for module in reached if module.name not in FROZEN])
    unpacked = {path: library.pop(path) for path in list(library) if _matches(path, UNPACKED)}

    page, late, worker = split(ours, shipped_data())
    elsewhere = {path: name for name, files in late.items() for path in files}
    packs = {"library.pack": _pack(library, stock), "page.pack": _pack(page, stock, elsewhere)}
    return {
        "python.zip": archive(unpacked | pyc_files(first) | packs, ZIP_DEFLATED),
        **{f"{name}.pack": _pack(files, stock) for name, files in late.items()},
        "worker.pack": _pack(worker, stock),
    }


class Parts(NamedTuple):
    page: Files
    late: dict[str, Files]
    worker: Files


def split(modules: list[Module], data: Files) -> Parts:
    """By following imports. Other data than weights goes with its package."""
    tabletops = [f"web.games.{name}.tabletop" for name in FAMILIES]
    for_any_game = pyc_files(reachable(["web.main"], modules))
    for_page = pyc_files(reachable(["web.main", *tabletops], modules))
    others = [one for one in modules if not _matches(one.path, _IN_COMPANIONS_PACK)]
    only_for_companion = for_page.keys() - pyc_files(reachable(["web.main", *tabletops], others))
    files = pyc_files(modules) | data

    def owner(path: str) -> str:
        packages = (f"{folder}/__init__.pyc" for folder in PurePosixPath(path).parents)
        return next(filter(files.__contains__, packages)) if path in data else path

    parts = Parts({}, {name: {} for name in LATE_PACKS}, {})
    for path, content in files.items():
        game = next((name for name in FAMILIES if f"/games/{name}/" in path), None)
        if owner(path) not in for_page or _matches(path, WORKER_DATA):
            parts.worker[path] = content
        elif game and path not in for_any_game:
            parts.late[game][path] = content
        elif path in only_for_companion:
            parts.late[COMPANION][path] = content
        else:
            parts.page[path] = content
    return parts


def shipped_sources() -> dict[str, str]:
    files = [file for package in ("game", "web") for file in (ROOT / package).rglob("*.py")]
    sources = _texts({file.relative_to(ROOT).as_posix(): file for file in files})
    return {path: text for path, text in sources.items() if not _matches(path, NOT_SHIPPED)}


def shipped_data() -> Files:
    files = (file for kind in DATA_FILES for file in (ROOT / "game").rglob(kind))
    return {file.relative_to(ROOT).as_posix(): file.read_bytes() for file in files}


def _is_uncalled(name: str) -> bool:
    return not UNCALLED.isdisjoint(_with_packages(name))


def reachable(names: Iterable[str], modules: list[Module]) -> list[Module]:
    """Those of the modules that importing these names may load, now or later."""
    unreached = {module.name: module for module in modules}
    reached = []
    queue = list(names)
    while queue:
        for name in _with_packages(queue.pop()):
            if module := unreached.pop(name, None):
                reached.append(module)
                queue += module.imports
                queue += (late for late in module.late_imports if not _is_uncalled(late))
    return reached


def _pack(files: Files, library: list[Module], elsewhere: dict[str, str] | None = None) -> bytes:
    """`elsewhere` names, by path, the pack that has that file."""
    encoded = {path: base64.b64encode(content).decode() for path, content in files.items()}
    request = json.dumps([encoded, elsewhere or {}], sort_keys=True).encode()

    def compress() -> bytes:
        return base64.b64decode(run("node", RUNNER, PACKER, quick_library(library), stdin=request))

    name = digest(PACKER, quick_library(library).name, request)
    return cached(f"packs/{name}", compress).read_bytes()


def _texts(files: dict[str, Path]) -> dict[str, str]:
    return {path: file.read_text("utf-8") for path, file in files.items()}


def _matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)


def _with_packages(name: str) -> Iterable[str]:
    return accumulate(name.split("."), "{}.{}".format)
