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

from tools.site.workspace import ROOT

BIN = "Scripts" if os.name == "nt" else "bin"


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A bare virtual environment with the checkout installed."""
    folder = tmp_path_factory.mktemp("installed")
    venv.create(folder)
    pip = [sys.executable, "-m", "pip"]
    wheel = ["wheel", "--no-build-isolation", "--no-deps", "--wheel-dir", folder, ROOT]
    subprocess.run([*pip, *wheel], check=True)
    install = ["--python", folder, "install", "--no-index", *folder.glob("*.whl")]
    subprocess.run([*pip, *install], check=True)
    return folder


@pytest.fixture
def fairdeal(home, tmp_path):
    def start(*arguments):
        return subprocess.Popen(
            [home / BIN / "fairdeal", *arguments],
            cwd=tmp_path,
            env={**os.environ, "PATH": str(home / BIN), "PYTHONPATH": ""},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    return start


def test_it_installs_one_top_level_name(home):
    (packages,) = home.glob("[Ll]ib/**/site-packages")
    assert {path.name.partition("-")[0] for path in packages.iterdir()} == {"fairdeal"}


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


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a Git checkout")
def test_the_last_commit_installs_from_its_git_address(tmp_path):
    """This builds from nothing: a fresh clone, `npm ci`, and an empty cache."""
    venv.create(tmp_path)
    install = ["--python", tmp_path, "install", f"git+{ROOT.as_uri()}"]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    subprocess.run([tmp_path / BIN / "fairdeal", "export", "site"], cwd=tmp_path, check=True)
    assert any(tmp_path.glob("site/app-*/python.zip"))


def test_a_checkout_says_how_to_get_the_site(tmp_path):
    command = [sys.executable, "-m", "game", "export", tmp_path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 2
    assert "python build.py" in done.stderr
