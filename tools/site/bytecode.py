"""Compile Python for the browser. Stock Pyodide compiles its library anew at every start."""

import base64
import io
import json
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.site.npm import NODE_MODULES
from tools.site.workspace import CACHE, BuildError, Files, cached, digest, run, store

COMPILER = Path(__file__).with_name("compiler.py")
RUNNER = Path(__file__).with_name("in_pyodide.mjs")
STOCK_LIBRARY = NODE_MODULES / "pyodide" / "python_stdlib.zip"


@dataclass(frozen=True)
class Module:
    path: str
    pyc: bytes
    imports: list[str]
    late_imports: list[str]

    @property
    def name(self) -> str:
        return self.path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def compile_library() -> list[Module]:
    """Pyodide's whole standard library."""

    def compile_all() -> bytes:
        print("Compiling Python's standard library (first build only)…", flush=True)
        with zipfile.ZipFile(STOCK_LIBRARY) as stock:
            paths = [path for path in stock.namelist() if path.endswith(".py")]
            sources = {path: stock.read(path).decode() for path in paths}
        return json.dumps(_compile(sources, STOCK_LIBRARY)).encode()

    results = json.loads(cached(f"library-{_toolchain()}.json", compile_all).read_bytes())
    return [_module(path, result) for path, result in results.items()]


def compile_sources(sources: Mapping[str, str], library: list[Module]) -> list[Module]:
    """These sources by path. Pyodide is started only for those that no earlier build has seen."""
    toolchain = _toolchain()
    entries = {path: CACHE / "pyc" / digest(toolchain, path, sources[path]) for path in sources}
    if new := {path: sources[path] for path, entry in entries.items() if not entry.exists()}:
        for path, result in _compile(new, quick_library(library)).items():
            store(entries[path], json.dumps(result).encode())
    return [_module(path, json.loads(entry.read_bytes())) for path, entry in entries.items()]


def quick_library(library: list[Module]) -> Path:
    """The compiled library as a zip, with which Pyodide starts sooner."""
    return cached(f"library-{_toolchain()}.zip", lambda: archive(pyc_files(library)))


def pyc_files(modules: list[Module]) -> Files:
    return {f"{module.path}c": module.pyc for module in modules}


def archive(files: Files, compression: int = zipfile.ZIP_STORED) -> bytes:
    """A zip file that depends only on its contents: no dates, a fixed order."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as output:
        for path in sorted(files):
            output.writestr(zipfile.ZipInfo(path), files[path], compression)
    return buffer.getvalue()


def _toolchain() -> str:
    return digest(STOCK_LIBRARY, COMPILER, RUNNER)


def _compile(sources: Mapping[str, str], library: Path) -> dict[str, dict[str, Any]]:
    output = run("node", RUNNER, COMPILER, library, stdin=json.dumps(sources).encode())
    results: dict[str, dict[str, Any]] = json.loads(output)
    if errors := [result["error"] for result in results.values() if "error" in result]:
        raise BuildError("\n".join(errors))
    return results


def _module(path: str, result: dict[str, Any]) -> Module:
    return Module(path, base64.b64decode(result["pyc"]), result["imports"], result["late_imports"])
