"""The build's steps, and what build.py says when it cannot go on."""

import json
import os
import re
import struct
import subprocess
import sys
from urllib.request import urlopen

import pytest

from game.catalog import FAMILIES
from tools.site import bytecode, pages, patches
from tools.site.assemble import build_site, site_files
from tools.site.bytecode import Module, compile_library, compile_sources
from tools.site.npm import LOCK, install_packages
from tools.site.packing import reachable, shipped_data, shipped_sources, split
from tools.site.workspace import ROOT, BuildError, run

IMPORT_EVERYTHING = """
import importlib, json, pack_importer

def main(text):
    request = json.loads(text)
    for pack in request["packs"]:
        pack_importer.add(bytes.fromhex(pack))
    for name in request["names"]:
        importlib.import_module(name)

    # What the library itself imports late, where the game may lead it.
    import dataclasses, datetime, js, random, traceback
    js.Promise.resolve(1).then(repr)
    datetime.date.fromisoformat("2026-12-25").strftime("%A")
    random.Random("a text seed").random()
    repr(dataclasses.make_dataclass("Point", ["x"], frozen=True, slots=True)(1))
    try:
        random.shufle
    except AttributeError:
        return traceback.format_exc()
"""


@pytest.fixture(scope="module", autouse=True)
def _packages():
    install_packages()


@pytest.fixture(scope="module")
def files():
    return site_files()[1]


@pytest.fixture(scope="module")
def parts():
    return split(compile_sources(shipped_sources(), compile_library()), shipped_data())


def test_includes_nest_and_icons_are_inlined(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "ROOT", tmp_path)
    (tmp_path / "page.html").write_text("<p><!-- include outer.html --></p>")
    (tmp_path / "outer.html").write_text("<b><!-- include inner.html --></b>\n")
    (tmp_path / "inner.html").write_text("<!-- icon minus -->\n")
    assert re.fullmatch(
        r'<p><b><svg class="icon" aria-hidden="true"[^>]*><path d="M5 12h14" /></svg></b></p>',
        pages.expand(tmp_path / "page.html"),
    )


@pytest.mark.parametrize(
    ("directive", "complaint"),
    [
        ("include absent.html", "page.html has `include absent.html`, which does not exist"),
        ("icon absent", "page.html has `icon absent`, which does not exist"),
        ("include page.html", "page.html includes itself"),
    ],
)
def test_a_bad_directive_is_named(tmp_path, monkeypatch, directive, complaint):
    monkeypatch.setattr(pages, "ROOT", tmp_path)
    (tmp_path / "page.html").write_text(f"<!-- {directive} -->")
    with pytest.raises(BuildError, match=complaint):
        pages.expand(tmp_path / "page.html")


def test_the_library_is_cut_to_what_can_be_reached():
    def module(path, imports=(), late=()):
        return Module(path, b"", list(imports), list(late))

    library = [
        module("used/__init__.py", imports=["eager.function"]),
        module("used/part.py", late=["late", "pdb"]),
        module("used/other_part.py"),
        *(module(f"{name}.py") for name in ("eager", "late", "pdb", "unrelated")),
    ]
    names = {module.name for module in reachable(["used.part", "builtin"], library)}
    assert names == {"used", "used.part", "eager", "late"}
    assert [module.name for module in reachable(["pdb"], library)] == ["pdb"]


@pytest.mark.slow
def test_a_syntax_error_stops_the_build_at_its_line():
    with pytest.raises(BuildError, match=r"web/broken\.py, line 2: "):
        compile_sources({"web/broken.py": "fine = 1\nnot fine ="}, compile_library())


@pytest.mark.slow
def test_the_page_gets_every_panel_and_no_search_and_the_command_line_does_not_ship(parts):
    page, late, worker = parts
    assert "game/text/position_text.pyc" in late["companion"]
    assert "web/features/stats/panel.pyc" in page
    assert {
        "game/games/klondike/solver/state.pyc",
        "game/games/tripeaks/data/weights/wrap.bin",
    } <= set(worker)
    assert [path for path in worker if re.match("web/(?!worker/|browser/next_turn)", path)] == []
    assert [n for n in page | worker if n.endswith(".py") or n.startswith("game/cli/")] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", FAMILIES)
def test_a_game_adds_only_its_rules_and_its_entry_to_the_start(parts, name):
    at_the_start = {path.rpartition("/")[2] for path in parts.page if f"/{name}/" in path}
    assert at_the_start == {"__init__.pyc", "rules.pyc", "family.pyc"}
    own = {f"web/games/{name}/tabletop.pyc", f"game/games/{name}/data/spare_deals.txt"}
    assert own <= set(parts.late[name])


@pytest.mark.slow
def test_the_cut_library_serves_the_whole_engine(files, parts, tmp_path):
    for path in files:
        if path.endswith("python.zip"):
            (tmp_path / path.partition("/")[2]).write_bytes(files[path])
    (script := tmp_path / "import_everything.py").write_text(IMPORT_EVERYTHING)
    shipped = (parts.page, *parts.late.values(), parts.worker)
    paths = [path for part in shipped for path in part if path.startswith("game/")]
    request = {
        "packs": [files[path].hex() for path in files if path.endswith(".pack")],
        "names": [Module(path[:-1], b"", [], []).name for path in paths if path.endswith(".pyc")],
    }
    stdin = json.dumps(request).encode()
    report = run("node", bytecode.RUNNER, script, tmp_path / "python.zip", stdin=stdin)
    assert b"Did you mean: 'shuffle'?" in report


@pytest.mark.slow
def test_every_file_that_a_page_names_is_in_the_site(files):
    for page in ("index.html", "help.html", "credits.html"):
        named = re.findall(r'(?:src|href)="(?!https:|#|\./)([^"#]+)', files[page].decode())
        assert named
        assert set(named) <= set(files), page


@pytest.mark.slow
def test_the_same_source_gives_the_same_site(files):
    assert site_files()[1] == files


@pytest.mark.parametrize("package", ["@pyscript/core", "pyodide"])
def test_the_build_refuses_a_version_that_the_patches_were_not_written_for(monkeypatch, package):
    monkeypatch.setitem(patches.PATCHED_VERSIONS, package, "0.1")
    with pytest.raises(BuildError, match=rf"is written for {package} 0\.1, not \d"):
        site_files()


def test_the_lock_file_is_tied_to_no_registry():
    assert '"resolved"' not in LOCK.read_text("utf-8")


@pytest.mark.slow
def test_a_build_replaces_an_earlier_one_but_nothing_else(tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(BuildError, match="something other than an earlier build"):
        build_site(tmp_path)
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]

    earlier = tmp_path / "site" / "app-earlier"
    earlier.mkdir(parents=True)
    (earlier / "python.zip").touch()
    release = build_site(earlier.parent)
    assert [folder.name for folder in earlier.parent.glob("app-*")] == [f"app-{release}"]


def test_a_missing_node_is_said_plainly(tmp_path):
    done = subprocess.run(
        [sys.executable, ROOT / "build.py", "--out", tmp_path],
        env={**os.environ, "PATH": str(tmp_path)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 1
    assert done.stderr.startswith("build.py: Node 20 or newer is needed")
    assert len(done.stderr.splitlines()) == 1


@pytest.mark.slow
def test_serve_builds_and_prints_its_address(tmp_path, files):
    command = [sys.executable, ROOT / "build.py", "serve", "--out", tmp_path, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            announcement = next(line for line in server.stdout if "http://" in line)
            with urlopen(re.search(r"http://127\.0\.0\.1:\d+/", announcement)[0]) as page:
                assert page.read() == files["index.html"]
        finally:
            server.terminate()


def test_a_links_preview_has_a_full_address_and_its_picture_is_not_stored_offline():
    files = site_files(address="https://example.org/cards/")[1]
    assert b'"og:image" content="https://example.org/cards/preview.png"' in files["index.html"]
    assert struct.unpack(">II", files["preview.png"][16:24]) == (1200, 630)
    assert b"preview.png" not in files["service-worker.js"]
