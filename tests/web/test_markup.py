"""The HTML and the Python that it names must agree."""

import ast
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path

from game.catalog import DEFAULT
from game.text import claims
from tests.games import cards
from tools.site.pages import expand
from web.features import COMMANDS
from web.saves.settings import CHOICES

WEB = Path(__file__).parents[2] / "web"
MARKUP = "".join(
    file.read_text("utf-8") for file in [WEB.parent / "index.html", *WEB.rglob("*.html")]
)


def test_every_button_has_a_command():
    in_notices = {
        node.args[1].value
        for file in WEB.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Action"
    }
    in_the_markup = set(re.findall(r'data-command="([^"]+)"', MARKUP))
    on_a_key = {command.name for command in COMMANDS if command.key}
    assert in_notices | in_the_markup | on_a_key == {command.name for command in COMMANDS}


def test_no_key_has_two_commands():
    keys = [command.key for command in COMMANDS if command.key]
    assert len(keys) == len(set(keys)) == 9


def test_every_element_that_the_code_names_is_in_the_markup():
    code = "".join(file.read_text("utf-8") for file in WEB.rglob("*.py"))
    named = set(re.findall(r'\b(?:by_id|on_press|on_choice|stamp|stamp_choice)\("([^"]+)"', code))
    assert len(named) > 50
    assert named <= set(re.findall(r' id="([^"]+)"', MARKUP))


def test_every_control_in_settings_is_a_known_choice():
    controls = re.findall(
        r'name="([^"]+)" value="([^"]+)"',
        (WEB / "features/settings/settings.html").read_text("utf-8"),
    )
    assert controls
    assert [(name, value) for name, value in controls if value not in CHOICES[name]] == []


def test_the_run_in_the_tripeaks_example_can_be_played():
    faces = re.findall(
        r'data-face="(..)"', (WEB / "games/tripeaks/example.html").read_text("utf-8")
    )
    waste, *others = cards(" ".join(faces))
    uncovered, run = others[:5], others[5:]
    assert set(run) < set(uncovered)
    assert all(DEFAULT.connects(card, top) for top, card in pairwise([waste, *run]))


def test_the_loading_screen_reads_a_win_to_beat_as_the_engine_does():
    script = (WEB / "static/welcome.js").read_text("utf-8")
    assert f"CLAIM = /{claims._CLAIM.pattern}/;" in script


def test_no_two_elements_of_the_page_share_an_id():
    ids = Counter(re.findall(r'\sid="([^"]+)"', expand(WEB.parent / "index.html")))
    assert len(ids) > 100
    assert [name for name, count in ids.items() if count > 1] == []
