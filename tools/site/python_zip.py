"""python.zip: game/ and web/ as bytecode, with the part of the standard library they can reach."""

import zipfile
from collections.abc import Iterable
from itertools import accumulate

from tools.site.bytecode import Module, archive, compile_library, compile_sources, pyc_files
from tools.site.workspace import ROOT

NOT_SHIPPED = ("game/cli/", "game/__main__.py")

# What Pyodide or the interpreter loads, with no import statement that leads there.
IMPLICIT = (
    "_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind", "pyodide._package_loader",
    "pyodide._run_js", "pyodide.code", "pyodide.ffi", "pyodide.webloop", "_strptime", "importlib",
    "pathlib", "traceback", "warnings", "encodings.ascii", "encodings.cp437", "encodings.latin_1",
    "encodings.unicode_escape", "encodings.utf_8", "encodings.utf_8_sig",
)  # fmt: skip

# The library imports these inside functions that a card game never calls: self-tests, command
# lines, debuggers, networking, processes, archives. They are left out unless something needs them
# in order to be imported at all.
UNCALLED = frozenset({
    "_pydatetime", "_pydecimal", "_pyrepl", "argparse", "bz2", "compression", "ctypes", "difflib",
    "doctest", "email", "ftplib", "getopt", "gzip", "http", "lzma", "multiprocessing", "optparse",
    "pdb", "pickle", "platform", "plistlib", "pydoc", "sysconfig", "tarfile", "unittest",
    "webbrowser", "xml", "zipfile",
})  # fmt: skip


def python_zip() -> bytes:
    library = compile_library()
    ours = compile_sources(shipped_sources(), library)
    wanted = [name for module in ours for name in (*module.imports, *module.late_imports)]
    needed = reachable([*IMPLICIT, *wanted], library)
    return archive(pyc_files(needed + ours), zipfile.ZIP_DEFLATED)


def shipped_sources() -> dict[str, str]:
    files = [file for package in ("game", "web") for file in (ROOT / package).rglob("*.py")]
    sources = {file.relative_to(ROOT).as_posix(): file.read_text("utf-8") for file in files}
    return {path: text for path, text in sources.items() if not path.startswith(NOT_SHIPPED)}


def reachable(names: Iterable[str], library: list[Module]) -> list[Module]:
    """The modules of the library that importing these names may load, now or later."""
    unreached = {module.name: module for module in library}
    reached = []
    queue = list(names)
    while queue:
        for name in accumulate(queue.pop().split("."), "{}.{}".format):  # Its packages too.
            if module := unreached.pop(name, None):
                reached.append(module)
                queue += module.imports
                queue += (n for n in module.late_imports if n.partition(".")[0] not in UNCALLED)
    return reached
