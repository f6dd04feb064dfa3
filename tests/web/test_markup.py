"""The HTML and the Python that it names must agree."""

import ast
import re
from itertools import pairwise
from pathlib import Path

from game.catalog import DEFAULT
from tests.games import cards
from web.saves.settings import CHOICES

WEB = Path(__file__).parents[2] / "web"
MARKUP = "".join(
    file.read_text("utf-8") for file in [WEB.parent / "index.html", *WEB.rglob("*.html")]
)


def command_table():
    tree = ast.parse((WEB / "commands.py").read_text("utf-8"))
    tables = (node for node in tree.body if isinstance(node, ast.Assign))
    return next(ast.literal_eval(node.value) for node in tables if node.targets[0].id == "COMMANDS")


def test_every_button_has_a_command_and_every_command_a_method():
    commands = command_table()
    assert set(re.findall(r'data-command="([^"]+)"', MARKUP)) <= set(commands)
    for target in commands.values():
        module, owner, method = re.fullmatch(r"(.+):(\w+)\.(\w+)", target).groups()
        tree = ast.parse((WEB / f"{module.replace('.', '/')}.py").read_text("utf-8"))
        (found,) = (node for node in tree.body if getattr(node, "name", "") == owner)
        assert method in {getattr(node, "name", "") for node in found.body}, target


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
