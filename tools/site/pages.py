"""Expand the directives that pages may hold, and fill in the build's `{{values}}`."""

import re
from collections.abc import Mapping
from html import escape
from pathlib import Path

from game.catalog import FAMILIES
from tools.site.npm import NODE_MODULES
from tools.site.workspace import ROOT, BuildError

DIRECTIVE = re.compile(r"<!-- (include|icon|tips) (\S+) -->")
EACH_GAME = re.compile(r"<!-- each-game (\S+) -->")
PLACEHOLDER = re.compile(r"\{\{(\w+)\}\}")
SVG_SHAPES = re.compile(r"<svg[^>]*>(.*)</svg>", re.DOTALL)
TIP = '<li id="tip-{family}-{key}" class="tip" tabindex="-1"><b>{title}</b> <span>{tip}</span></li>'
ICON = (
    '<svg class="icon" aria-hidden="true" viewBox="0 0 24 24" width="24" height="24" fill="none"'
    ' stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">'
    "{}</svg>"
)


def expand(page: Path, within: tuple[Path, ...] = ()) -> str:
    """The page with each `<!-- include PATH -->` and `<!-- icon NAME -->` replaced.

    `<!-- each-game PATH -->` includes PATH for each family, with its name in place of GAME.
    `<!-- tips FAMILY -->` lists that family's themes, each with its strategy tip.
    """
    if page in within:
        raise BuildError(f"{page.name} includes itself.")

    def replace(directive: re.Match[str]) -> str:
        kind, name = directive.groups()
        if kind == "tips":
            return _tips(name)
        file = (
            ROOT / name if kind == "include" else NODE_MODULES / f"lucide-static/icons/{name}.svg"
        )
        if not file.is_file():
            raise BuildError(f"{page.name} has `{kind} {name}`, which does not exist.")
        return expand(file, (*within, page)).rstrip() if kind == "include" else _icon(file)

    return DIRECTIVE.sub(replace, EACH_GAME.sub(_for_each_game, page.read_text("utf-8")))


def _for_each_game(directive: re.Match[str]) -> str:
    return "\n".join(f"<!-- include {directive[1].replace('GAME', name)} -->" for name in FAMILIES)


def _tips(family: str) -> str:
    return "\n".join(
        TIP.format(
            family=family, key=theme.key, title=escape(str(theme.title)), tip=escape(str(theme.tip))
        )
        for theme in FAMILIES[family].themes
    )


def fill(text: str, values: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda placeholder: values[placeholder[1]], text)


def _icon(file: Path) -> str:
    (shapes,) = SVG_SHAPES.findall(file.read_text("utf-8"))
    return ICON.format("".join(line.strip() for line in shapes.splitlines()))
