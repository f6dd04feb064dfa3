"""Shipped in python.zip, where Python runs it first. It takes needless work out of every start.

It leans on the insides of the pinned Pyodide; if those change, every browser test fails.
"""

import gc
import sys
import zipimport
from types import ModuleType


def started() -> None:
    """The page and the worker call this once they are up. What exists by then is there to stay."""
    gc.freeze()
    gc.enable()


def _module_file(importer: zipimport.zipimporter, fullname: str) -> str:
    """The stock method loads the whole module just to name its file, so each would load twice."""
    suffix = "/__init__.pyc" if importer.is_package(fullname) else ".pyc"
    return f"{importer.archive}/{fullname.replace('.', '/')}{suffix}"


def _stand_in(name: str, **contents: object) -> None:
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)


def _import_on_first_use(name: str) -> None:
    def attribute(key: str) -> object:
        if "__getattr__" in vars(sys.modules[name]):
            del sys.modules[name]
        return getattr(__import__(name), key)

    _stand_in(name, __getattr__=attribute)


def _do_without_packages() -> None:
    """The site installs none, and Pyodide's loader imports zipfile, tempfile, shutil and more."""
    from collections import UserString  # Pyodide calls `__str__`, which a JavaScript string lacks.

    _stand_in(
        "pyodide._package_loader",
        SITE_PACKAGES=UserString("/lib/site-packages"),
        DSO_DIR=UserString("/usr/lib"),
        init_loaded_packages=lambda: None,
    )


gc.disable()  # A start makes many objects and little garbage.
zipimport.zipimporter.get_filename = _module_file  # type: ignore[method-assign, assignment]
_import_on_first_use("_colorize")  # The slowest import of all, and only for tracebacks.
sys.modules["ssl"] = None  # type: ignore[assignment]  # asyncio does without it.
_do_without_packages()
