"""Shipped in python.zip, where Python runs it first. It takes needless work out of every start.

It leans on the insides of the pinned Pyodide; if those change, every browser test fails.
"""

import gc
import sys
import zipimport
from types import ModuleType


def _module_file(importer: zipimport.zipimporter, fullname: str) -> str:
    """The stock method loads the whole module just to name its file, so each would load twice."""
    suffix = "/__init__.pyc" if importer.is_package(fullname) else ".pyc"
    return f"{importer.archive}/{fullname.replace('.', '/')}{suffix}"


def _idle_package_loader() -> ModuleType:
    """The site installs no packages; the real loader imports zipfile, tempfile, shutil and more."""
    from pathlib import PurePosixPath

    loader = ModuleType("pyodide._package_loader")
    vars(loader).update(
        SITE_PACKAGES=PurePosixPath("/lib/site-packages"),
        DSO_DIR=PurePosixPath("/usr/lib"),
        init_loaded_packages=lambda: None,
    )
    return loader


def started() -> None:
    """The page and the worker call this once they are up. What exists by then is there to stay."""
    gc.freeze()
    gc.enable()


gc.disable()  # A start makes many objects and little garbage.
zipimport.zipimporter.get_filename = _module_file  # type: ignore[method-assign, assignment]
sys.modules["pyodide._package_loader"] = _idle_package_loader()
