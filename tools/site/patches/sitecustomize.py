"""The patches of Python. It ships in python.zip, where Python runs it before anything else."""

import gc
import sys

import pack_importer  # type: ignore[import-not-found]


def started() -> None:
    """The page and the worker call this once they are up. What exists by then is there to stay."""
    gc.freeze()
    gc.enable()


def _use_idle_package_loader() -> None:
    """The site installs no packages, and Pyodide's loader imports zipfile, shutil and more."""
    from collections import UserString  # Late, since they come from a pack.
    from types import ModuleType

    loader = ModuleType("pyodide._package_loader")
    vars(loader).update(
        # Pyodide calls `__str__` on these, which a JavaScript string lacks.
        SITE_PACKAGES=UserString("/lib/site-packages"),
        DSO_DIR=UserString("/usr/lib"),
        init_loaded_packages=lambda: None,
    )
    sys.modules[loader.__name__] = loader


gc.disable()  # A start makes many objects and little garbage.
pack_importer.install("library.pack", "page.pack")
_use_idle_package_loader()
