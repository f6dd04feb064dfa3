"""What `python build.py test` runs, with and without --quick."""

import sys

import pytest

import build
from tools.site import checks
from tools.site.workspace import BuildError


@pytest.fixture
def steps(monkeypatch):
    """Runs build.py with these arguments, and gives the steps that it would have taken."""

    def run(*arguments, failing=None):
        taken = []

        def passes(*check):
            taken.append(" ".join(check))
            return check[0] != failing

        monkeypatch.setattr(sys, "argv", ["build.py", *arguments])
        monkeypatch.setattr(checks, "_install_tools", lambda _: None)
        monkeypatch.setattr(checks, "install_packages", lambda: None)
        monkeypatch.setattr(checks, "provide_chromium", lambda _: taken.append("browser"))
        monkeypatch.setattr(checks, "python_files", lambda: taken.append("build"))
        monkeypatch.setattr(checks, "_passes", passes)
        build.main()
        return taken

    return run


def test_the_whole_run_lints_and_leaves_no_test_out(steps):
    browser, build_, *checks_ = steps("test")
    assert (browser, build_) == ("browser", "build")
    assert {"ruff check", "mypy", "lint-imports"} <= set(checks_)
    assert "pytest --numprocesses=2 --dist=worksteal" in checks_


@pytest.mark.parametrize("arguments", [("--quick", "-x"), ("-x", "--quick")])
def test_the_quick_run_is_pytest_alone_without_the_browser_and_slow_tests(steps, arguments):
    (tests,) = steps("test", *arguments)
    assert tests.endswith("--ignore=tests/browser -m not slow -x")


@pytest.mark.parametrize(("arguments", "failing"), [((), "mypy"), (("--quick",), "pytest")])
def test_a_check_that_fails_fails_the_run(steps, arguments, failing):
    with pytest.raises(BuildError, match=f"failed: {failing}"):
        steps("test", *arguments, failing=failing)
