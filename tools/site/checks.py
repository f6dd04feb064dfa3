"""`python build.py test`: the linters and the tests, with pinned tools in .venv/."""

import subprocess
import sys
from pathlib import Path

from tools.site.chromium import provide_chromium
from tools.site.npm import install_packages
from tools.site.python_zip import python_zip
from tools.site.workspace import ROOT, BuildError, digest, installed_program, run

VENV = ROOT / ".venv"
REQUIREMENTS = ROOT / "requirements-dev.txt"

CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "--numprocesses=2", "--dist=worksteal"),
)


def run_checks(pytest_arguments: list[str]) -> None:
    """Run every check, even after one fails; or, given arguments, only pytest."""
    _install_tools(REQUIREMENTS)
    install_packages()
    provide_chromium(installed_program(VENV, "playwright"))
    python_zip()  # Fills the cache once, ahead of the test processes.
    checks = [("pytest", *pytest_arguments)] if pytest_arguments else CHECKS
    if failed := [" ".join(check) for check in checks if not _passes(*check)]:
        raise BuildError(f"failed: {'; '.join(failed)}")
    print("All checks passed.")


def _install_tools(requirements: Path) -> None:
    stamp = VENV / f".installed-{digest(requirements)}"
    if not stamp.exists():
        print("Installing the test tools into .venv/…", flush=True)
        if not (VENV / "pyvenv.cfg").exists() or not installed_program(VENV, "pip").exists():
            run(sys.executable, "-m", "venv", VENV)
        run(
            installed_program(VENV, "python"), "-m", "pip", "install", "--requirement", requirements
        )
        stamp.touch()


def _passes(tool: str, *arguments: str) -> bool:
    print(f"\n$ {tool} {' '.join(arguments)}", flush=True)
    command = [str(installed_program(VENV, tool)), *arguments]
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0
