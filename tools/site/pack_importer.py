"""Imports from packs, in the browser. It ships beside them in python.zip.

A pack is a dictionary of files by path, marshalled and then compressed whole with Zstandard. That
is a third smaller than a zip, which compresses each file alone. In place of a file, a pack may have
the name of a late pack that holds it.
"""

import marshal
import sys
from importlib import machinery  # A `from` on it would import `warnings`, which is in a pack.

from _zstd import ZstdDecompressor  # compression.zstd would need modules that are in a pack.

_files: dict[str, bytes | str] = {}

late_pack = None
"""The site's JavaScript puts a function here, which gives a late pack by its name."""


def add(pack: bytes) -> None:
    _files.update(marshal.loads(ZstdDecompressor().decompress(pack)))


def install(*packs: str) -> None:
    """With these packs, which lie in the same zip as this module."""
    for name in packs:
        add(__spec__.loader.get_data(name))  # type: ignore[union-attr]
    sys.meta_path.insert(sys.meta_path.index(machinery.PathFinder), _Finder())


class _Loader(machinery.SourcelessFileLoader):
    def get_data(self, path: str) -> bytes:
        if path not in _files:
            raise FileNotFoundError(path)
        if isinstance(pack := _files[path], str):
            add(late_pack(pack).to_bytes())  # type: ignore[misc]
        return _files[path]  # type: ignore[return-value]


class _Finder:
    def find_spec(self, name: str, *_: object) -> machinery.ModuleSpec | None:
        stem = name.replace(".", "/")
        is_package = f"{stem}/__init__.pyc" in _files
        path = f"{stem}/__init__.pyc" if is_package else f"{stem}.pyc"
        if path not in _files:
            return None
        spec = machinery.ModuleSpec(name, _Loader(name, path), origin=path, is_package=is_package)
        spec.has_location = True
        return spec
