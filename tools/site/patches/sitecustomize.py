"""The patches of Python. It ships in python.zip, where Python runs it before anything else."""

import gc
import sys
import zipimport
import zlib
from types import ModuleType

_archives: dict[str, bytes] = {}


def started() -> None:
    """The page and the worker call this once they are up. What exists by then is there to stay."""
    gc.freeze()
    gc.enable()


def _module_file(importer: zipimport.zipimporter, fullname: str) -> str:
    """The stock method loads the whole module just to name its file, so each would load twice."""
    suffix = "/__init__.pyc" if importer.is_package(fullname) else ".pyc"
    return f"{importer.archive}/{fullname.replace('.', '/')}{suffix}"


def _entry_data(archive: str, entry: tuple[str, int, int, int, int, int, int, int]) -> bytes:
    """The stock function opens the zip anew for each file, which takes calls into JavaScript."""
    if archive not in _archives:
        with open(archive, "rb") as file:  # noqa: PTH123 - pathlib is not loaded yet
            _archives[archive] = file.read()
    data, (_, is_deflated, size, _, header, *_) = _archives[archive], entry
    lengths = (int.from_bytes(data[header + at : header + at + 2], "little") for at in (26, 28))
    start = header + 30 + sum(lengths)  # past the local header, its name and its extra field
    stored = data[start : start + size]
    return zlib.decompress(stored, -zlib.MAX_WBITS) if is_deflated else stored


def _idle_package_loader() -> ModuleType:
    """The site installs no packages, and Pyodide's loader imports zipfile, shutil and more."""
    from collections import UserString  # Late, so that it too is loaded only once.

    loader = ModuleType("pyodide._package_loader")
    vars(loader).update(
        # Pyodide calls `__str__` on these, which a JavaScript string lacks.
        SITE_PACKAGES=UserString("/lib/site-packages"),
        DSO_DIR=UserString("/usr/lib"),
        init_loaded_packages=lambda: None,
    )
    return loader


gc.disable()  # A start makes many objects and little garbage.
zipimport.zipimporter.get_filename = _module_file  # type: ignore[method-assign, assignment]
zipimport._get_data = _entry_data  # type: ignore[attr-defined]
sys.modules["pyodide._package_loader"] = _idle_package_loader()
