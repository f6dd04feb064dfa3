"""python.zip: game/ and web/ as bytecode, with the part of the standard library they can reach."""

from collections.abc import Iterable
from itertools import accumulate
from zipfile import ZIP_DEFLATED

from tools.site.bytecode import Module, archive, compile_library, compile_sources, pyc_files
from tools.site.patches import PYTHON_PATCHES
from tools.site.workspace import ROOT, Files, cached, digest_files

NOT_SHIPPED = ("game/cli/", "game/__main__.py")
DATA_FILES = ("*.txt", "*.json", "*.bin")

# What Pyodide or the interpreter loads, with no import statement that leads there.
IMPLICIT = (
    "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind", "pyodide._run_js",
    "pyodide.code", "pyodide.ffi", "_strptime", "encodings.ascii", "encodings.cp437",
    "encodings.latin_1", "encodings.unicode_escape", "encodings.utf_8", "encodings.utf_8_sig",
)  # fmt: skip

# The library imports these only inside functions that a card game never calls: self-tests, command
# lines, debuggers, networking, processes, archives, Windows; or as spares for modules built in.
# They are left out, unless our code or the top level of a module in use imports them.
UNCALLED = frozenset({
    "_pydatetime", "_pydecimal", "_pyrepl", "argparse", "asyncio.proactor_events",
    "asyncio.windows_events", "bz2", "compression", "concurrent.futures.interpreter",
    "concurrent.futures.process", "ctypes", "difflib", "doctest", "getopt", "gzip",
    "importlib.metadata", "importlib.readers", "importlib.resources", "lzma", "multiprocessing",
    "optparse", "pdb", "pickle", "platform", "pydoc", "rlcompleter", "statistics", "sysconfig",
    "tarfile", "tempfile", "tracemalloc", "unittest", "urllib.request", "zipfile",
})  # fmt: skip

# asyncio does without this where it is missing, and would otherwise import it at every start.
OPTIONAL = frozenset({"ssl"})

# The interpreter has these inside it, and never looks for their files.
FROZEN = frozenset({
    "_collections_abc", "_sitebuiltins", "abc", "codecs", "genericpath", "importlib._bootstrap",
    "importlib._bootstrap_external", "importlib.machinery", "importlib.util", "io", "ntpath", "os",
    "posixpath", "site", "stat", "zipimport",
})  # fmt: skip


def python_zip(more_library: Iterable[str] = ()) -> bytes:
    library = compile_library()
    ours = compile_sources(shipped_sources(), library)
    wanted = [name for module in ours for name in (*module.imports, *module.late_imports)]
    usable = [module for module in library if module.name not in OPTIONAL]
    reached = reachable([*IMPLICIT, *more_library, *wanted], usable)
    needed = [module for module in reached if module.name not in FROZEN]
    library_zip = cached(
        f"cut-library-{digest_files(pyc_files(needed))}.zip",
        lambda: archive(pyc_files(needed), ZIP_DEFLATED),
    )
    return archive(pyc_files(ours) | shipped_data(), ZIP_DEFLATED, onto=library_zip.read_bytes())


def shipped_sources() -> dict[str, str]:
    files = [file for package in ("game", "web") for file in (ROOT / package).rglob("*.py")]
    sources = {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}
    sources[PYTHON_PATCHES.name] = PYTHON_PATCHES.read_text("utf-8")
    return {path: text for path, text in sources.items() if not path.startswith(NOT_SHIPPED)}


def shipped_data() -> Files:
    files = (file for kind in DATA_FILES for file in (ROOT / "game").rglob(kind))
    return {file.relative_to(ROOT).as_posix(): file.read_bytes() for file in files}


def reachable(names: Iterable[str], library: list[Module]) -> list[Module]:
    """The modules of the library that importing these names may load, now or later."""
    unreached = {module.name: module for module in library}
    reached = []
    queue = list(names)
    while queue:
        for name in _with_packages(queue.pop()):
            if module := unreached.pop(name, None):
                reached.append(module)
                queue += module.imports
                queue += (n for n in module.late_imports if UNCALLED.isdisjoint(_with_packages(n)))
    return reached


def _with_packages(name: str) -> Iterable[str]:
    return accumulate(name.split("."), "{}.{}".format)
