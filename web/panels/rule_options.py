"""A game's options as rows of radio buttons, and the rule set that they spell."""

from game.catalog import CATALOG
from game.rules import AnyGame
from web.browser.dom import Element

from .radio_group import radio_group


def show_options(container: Element, game: AnyGame) -> None:
    groups = []
    for index, (title, labels) in enumerate(game.options):
        chosen = max((suffix for suffix in labels if suffix in game.name), key=len)
        groups.append(radio_group(f"option-{index}", title, labels, chosen))
    container.replaceChildren(*groups)


def chosen_rules(container: Element, family: str) -> AnyGame:
    suffixes = (radio.value for radio in container.querySelectorAll(":checked"))
    return CATALOG[family + "".join(suffixes)]
