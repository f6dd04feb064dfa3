"""The game of tests/pairs.py, added to the built site, is played in the page."""

import io
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from game.deal import numbered
from game.session import Session
from tests import pairs
from tests.browser.player import (
    button,
    expect_moves,
    expect_outcome,
    from_menu,
    middle,
    open_options,
    open_settings,
)

INSTALL = "import pairs; pairs.install()"


def with_pairs(files):
    (zip_path,) = (path for path in files if path.endswith("python.zip"))
    packed = io.BytesIO(files[zip_path])
    with zipfile.ZipFile(packed, "a") as archive:
        archive.writestr("pairs.py", Path(pairs.__file__).read_text("utf-8"))
    start, work = b"from web.main", b"const receive ="
    return {
        zip_path: packed.getvalue(),
        "index.html": files["index.html"].replace(start, f"{INSTALL}; ".encode() + start),
        "worker.js": files["worker.js"].replace(
            work, f"pyodide.runPython('{INSTALL}');".encode() + work
        ),
    }


def test_it_is_dealt_played_by_tap_drag_and_key_saved_and_counted(open_page, server, reload):
    server.files.update(with_pairs(server.files))
    page = open_page("#tripeaks/1", storage={"fairdeal.settings": '{"v":2,"deals":"any"}'})
    open_options(page, "Pairs")
    page.get_by_label("Deal number").fill("1")
    button(page, "Deal").click()
    expect(page.locator("[data-card]")).to_have_count(13)
    expect(page.locator("[data-pile]")).to_have_count(4)
    session = Session(numbered(pairs.FAMILY.default, 1))

    def next_pair():
        session.play(move := session.game.legal_moves(session.position)[0])
        return [page.locator(f'#card-{one.place}[data-card="{one}"]') for one in move]

    for one in next_pair():
        one.click()
    one, other = next_pair()
    page.mouse.move(*middle(other))
    page.mouse.down()
    page.mouse.move(*middle(one), steps=2)
    page.mouse.up()
    reload(page)
    expect_moves(page, 2)
    for one in next_pair():
        one.press("Enter")
    expect_outcome(page, "won")
    expect(page.locator("[data-counter=score]")).to_have_text("30")
    from_menu(page, "Stats")
    expect(page.locator("[data-total]")).to_have_text(["1", "1"])
    page.keyboard.press("Escape")
    open_settings(page, "score")
    expect(page.get_by_role("radio", name="Ten a pair")).to_be_checked()
