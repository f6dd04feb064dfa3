"""`python build.py test`: the linters and the tests, with pinned tools in .venv/."""

import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.site.chromium import provide_chromium
from tools.site.npm import install_packages
from tools.site.packing import python_files
from tools.site.workspace import ROOT, BuildError, digest, installed_program, run

VENV = ROOT / ".venv"
REQUIREMENTS = ROOT / "requirements-dev.txt"
FOR_TRAINING = ROOT / "requirements-training.txt"

LINTERS = (("ruff", "check"), ("ruff", "format", "--check"), ("mypy",), ("lint-imports",))
ON_TWO_CORES = ("--numprocesses=2", "--dist=worksteal")
QUICK_TESTS = ("--ignore=tests/browser", "-m", "not slow")


def run_checks(pytest_arguments: list[str]) -> None:
    """Run every check, even after one fails; or, given arguments, only pytest."""
    _install_tools(REQUIREMENTS)
    _install_tools(FOR_TRAINING)
    install_packages()
    provide_chromium(installed_program(VENV, "playwright"))
    python_files()  # Fills the cache once, ahead of the test processes.
    if pytest_arguments:
        _require_to_pass(("pytest", *pytest_arguments))
    else:
        _require_to_pass(("pytest", *ON_TWO_CORES), *LINTERS)


def run_quick_tests(pytest_arguments: list[str]) -> None:
    """The tests that need no browser, build no site and are not marked slow."""
    _install_tools(REQUIREMENTS)
    install_packages()
    _require_to_pass(("pytest", *ON_TWO_CORES, *QUICK_TESTS, *pytest_arguments))


def _require_to_pass(*checks: tuple[str, ...]) -> None:
    """Two at a time, since a linter alone would leave a core idle."""
    with ThreadPoolExecutor(2) as pool:
        results = {check: pool.submit(_passes, *check) for check in checks}
    if failed := [shlex.join(check) for check, passed in results.items() if not passed.result()]:
        raise BuildError(f"failed: {'; '.join(failed)}")
    print("All checks passed.")


def _install_tools(requirements: Path) -> None:
    stamp = VENV / f".installed-{digest(requirements)}"
    if not stamp.exists():
        print(f"Installing {requirements.name} into .venv/…", flush=True)
        if not (VENV / "pyvenv.cfg").exists() or not installed_program(VENV, "pip").exists():
            run(sys.executable, "-m", "venv", VENV)
        run(
            installed_program(VENV, "python"), "-m", "pip", "install", "--requirement", requirements
        )
        stamp.touch()


def _passes(tool: str, *arguments: str) -> bool:
    print(f"\n$ {tool} {shlex.join(arguments)}", flush=True)
    command = [str(installed_program(VENV, tool)), *arguments]
    return subprocess.run(command, cwd=ROOT, check=False).returncode == 0
