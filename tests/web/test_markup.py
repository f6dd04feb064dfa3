"""The HTML and the Python that it names must agree."""

import re
from itertools import pairwise
from pathlib import Path

from game.catalog import DEFAULT
from game.text import claims
from tests.games import cards
from web.play.button_commands import Command
from web.saves.settings import CHOICES

WEB = Path(__file__).parents[2] / "web"
MARKUP = "".join(
    file.read_text("utf-8") for file in [WEB.parent / "index.html", *WEB.rglob("*.html")]
)


def test_every_button_has_a_command():
    assert set(re.findall(r'data-command="([^"]+)"', MARKUP)) <= set(Command)


def test_every_element_that_the_code_names_is_in_the_markup():
    code = "".join(file.read_text("utf-8") for file in WEB.rglob("*.py"))
    named = set(re.findall(r'\b(?:by_id|on_press|on_choice|stamp|stamp_choice)\("([^"]+)"', code))
    assert len(named) > 50
    assert named <= set(re.findall(r' id="([^"]+)"', MARKUP))


def test_every_control_in_settings_is_a_known_choice():
    controls = re.findall(
        r'name="([^"]+)" value="([^"]+)"', (WEB / "panels/settings.html").read_text("utf-8")
    )
    assert controls
    assert [(name, value) for name, value in controls if value not in CHOICES[name]] == []


def test_the_run_in_the_tripeaks_example_can_be_played():
    faces = re.findall(r'data-face="(..)"', (WEB / "help/tripeaks-example.html").read_text("utf-8"))
    waste, *others = cards(" ".join(faces))
    uncovered, run = others[:5], others[5:]
    assert set(run) < set(uncovered)
    assert all(DEFAULT.connects(card, top) for top, card in pairwise([waste, *run]))


def test_the_loading_screen_reads_a_win_to_beat_as_the_engine_does():
    script = (WEB / "static/welcome.js").read_text("utf-8")
    assert f"CLAIM = /{claims._CLAIM.pattern}/;" in script
