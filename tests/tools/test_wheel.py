"""`pip install` gives a command that works away from the checkout, and without Node."""

import json
import os
import re
import socket
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest

from tools.site.workspace import ROOT, installed_program

pytestmark = pytest.mark.slow


def git(repository, *arguments):
    """Deaf to the developer's own settings, and to a Git hook that may have started the tests."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    env |= {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    command = ["git", "--git-dir", repository, *arguments]
    return subprocess.check_output(command, env=env, text=True).strip()


def fresh_repository(tree, repository):
    """A new repository whose one commit is this folder, less what its .gitignore names.

    Never hand pip the checkout's own: pip clones with a filter, and if the repository is shallow,
    as GitHub's checkout is, Git then starts itself without end.
    """
    git(repository, "init", "--quiet", "--bare", "--initial-branch=main")
    in_tree = ["-C", tree, "--work-tree=.", "-c", "user.name=Test", "-c", "user.email=test@invalid"]
    git(repository, *in_tree, "add", "--all")
    git(repository, *in_tree, "commit", "--quiet", "--message=The tree")
    return repository


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A bare virtual environment, with the game installed from a Git address.

    This builds from nothing: a fresh clone, `npm ci`, and an empty cache.
    """
    repository = fresh_repository(ROOT, tmp_path_factory.mktemp("source") / "fairdeal.git")
    folder = tmp_path_factory.mktemp("installed")
    venv.create(folder)
    install = ["--python", folder, "install", f"git+{repository.as_uri()}"]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return folder


@pytest.fixture
def fairdeal(home, tmp_path):
    program = installed_program(home, "fairdeal")

    def start(*arguments):
        return subprocess.Popen(
            [program, *arguments],
            cwd=tmp_path,
            env={**os.environ, "PATH": str(program.parent), "PYTHONPATH": ""},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    return start


def test_it_installs_one_top_level_name(home):
    (packages,) = home.glob("[Ll]ib/**/site-packages")
    assert {path.name.partition("-")[0] for path in packages.iterdir()} == {"fairdeal"}


def test_it_carries_the_licences_of_what_it_holds(home):
    (about,) = home.glob("[Ll]ib/**/fairdeal-*.dist-info")
    metadata = (about / "METADATA").read_text("utf-8")
    assert re.search(r"License-Expression: MIT AND .*MPL-2\.0", metadata)
    carried = {file.name for file in (about / "licenses" / "licences").iterdir()}
    assert carried == {file.name for file in (ROOT / "licences").iterdir()}
    credits_page = (about.parent / "fairdeal" / "site" / "credits.html").read_text("utf-8")
    assert "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2" in credits_page


@pytest.mark.parametrize("rules", ["tripeaks", "klondike-draw1"])
def test_the_solver_and_the_hint_load_under_the_installed_name(fairdeal, tmp_path, rules):
    (tmp_path / "deal.jsonl").write_text(fairdeal("deal", rules, "1", "--json").communicate()[0])
    solved, hinted = (
        json.loads(fairdeal(command, "deal.jsonl", "--json").communicate()[0])
        for command in ("solve", "hint")
    )
    assert solved["verdict"] == "winnable"
    assert hinted["move"]


def test_export_writes_the_site_but_not_over_other_files(fairdeal, tmp_path):
    for _ in range(2):
        assert fairdeal("export", "site").communicate()[1] == ""
    assert (tmp_path / "site" / "index.html").is_file()
    assert any(tmp_path.glob("site/vendor-*/pyodide.asm.wasm"))
    assert any(tmp_path.glob("site/app-*/python.zip"))

    refused = fairdeal("export", ".")
    assert "holds other files" in refused.communicate()[1]
    assert refused.returncode == 2
    assert not (tmp_path / "index.html").exists()


def test_play_serves_the_game_on_loopback(fairdeal):
    with fairdeal("play", "--no-browser", "--port", "0") as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with urlopen(address) as page:
                assert b'<meta name="release"' in page.read()
        finally:
            server.terminate()


def test_play_says_when_its_port_is_taken(fairdeal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        refused = fairdeal("play", "--no-browser", "--port", str(port))
        assert f"cannot use port {port}" in refused.communicate()[1]
    assert refused.returncode == 2


def test_the_repository_for_pip_is_whole_even_from_a_shallow_checkout(tmp_path):
    checkout = tmp_path / "checkout"
    (checkout / ".git").mkdir(parents=True)
    (checkout / ".git" / "shallow").write_text("0" * 40)
    (checkout / ".gitignore").write_text("/built.txt")
    for name in ("source.txt", "built.txt"):
        (checkout / name).touch()
    repository = fresh_repository(checkout, tmp_path / "fresh.git")
    assert git(repository, "rev-parse", "--is-shallow-repository") == "false"
    assert git(repository, "ls-tree", "--name-only", "HEAD").split() == [".gitignore", "source.txt"]


def test_a_checkout_says_how_to_get_the_site(tmp_path):
    command = [sys.executable, "-m", "game", "export", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert "python build.py" in done.stderr
