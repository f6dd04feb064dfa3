"""What every step shares: the checkout's folders, the cache, and running other programs."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
STATIC = ROOT / "web" / "static"
CACHE = ROOT / ".cache"

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""


class BuildError(Exception):
    """The build cannot go on; the message says what to do about it."""


def digest(*parts: bytes | str | Path) -> str:
    """A short name for these contents. A path stands for its file's bytes."""
    total = hashlib.sha256()
    for part in parts:
        content = part.read_bytes() if isinstance(part, Path) else part
        total.update(
            hashlib.sha256(content.encode() if isinstance(content, str) else content).digest()
        )
    return total.hexdigest()[:12]


def digest_files(files: Files) -> str:
    return digest(*(part for path in sorted(files) for part in (path, files[path])))


def cached(name: str, make: Callable[[], bytes]) -> Path:
    """The cache's file of this name, made on first use. The name must tell what it is made of."""
    path = CACHE / name
    if not path.exists():
        store(path, make())
    return path


def store(path: Path, content: bytes) -> None:
    """Write a file whole or not at all, so that several builds can share the cache."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as draft:
        draft.write(content)
    Path(draft.name).replace(path)


def installed_program(environment: Path, name: str) -> Path:
    """A program of a virtual environment. Python 3.11's `shutil.which` adds no .exe to a path."""
    if sys.platform == "win32":
        return environment / "Scripts" / f"{name}.exe"
    return environment / "bin" / name


def run(program: str | Path, *arguments: str | Path, stdin: bytes = b"") -> bytes:
    """Run a program in the checkout, and return its output."""
    found = shutil.which(program)
    if found is None:
        raise BuildError(f"{program} is needed, but is not on the PATH.")
    done = subprocess.run(
        [found, *arguments], input=stdin, capture_output=True, cwd=ROOT, check=False
    )
    if done.returncode:
        complaint = (done.stderr or done.stdout).decode(errors="replace").strip()
        raise BuildError(f"{Path(program).name} failed:\n{complaint}")
    return done.stdout
