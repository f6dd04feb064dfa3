"""What several panels draw: a chart, rows of choices, and cards that are only to be looked at."""

from collections.abc import Container, Mapping, Sequence

from game.cards import Cards
from game.catalog import CATALOG
from game.deal import Deal
from game.phrase import Words
from game.rules import AnyGame
from game.session import Session
from web.browser.dom import Element, ElementState, apply, part, set_label, stamp
from web.table.dress import Dress, miniature
from web.table.scene_builder import face_of, name_of


def draw_line(chart: Element, shares: Sequence[float | None]) -> None:
    """Evenly spaced from edge to edge. A share that is not known is left out."""
    spread = list(shares) * 2 if len(shares) == 1 else shares
    points = [
        (100 * index / (len(spread) - 1), 100 * (1 - share))
        for index, share in enumerate(spread)
        if share is not None
    ]
    floor = [(points[-1][0], 110), (points[0][0], 110)] if points else []
    for name, corners in (("line", points), ("area", [*points, *floor])):
        part(chart, name).setAttribute("points", " ".join(f"{x:.2f},{y:.2f}" for x, y in corners))


def radio_group(name: str, title: Words, labels: Mapping[str, Words], chosen: str = "") -> Element:
    group = stamp("choices", title=title)
    for value, label in labels.items():
        choice = stamp("choice")
        choice.append(str(label))
        radio = choice.firstElementChild
        radio.name, radio.value, radio.checked = name, value, value == chosen
        part(group, "choices").append(choice)
    return group


def show_options(container: Element, game: AnyGame) -> None:
    groups = []
    for index, (title, labels) in enumerate(game.options):
        chosen = max((suffix for suffix in labels if suffix in game.name), key=len)
        groups.append(radio_group(f"option-{index}", title, labels, chosen))
    container.replaceChildren(*groups)


def chosen_rules(container: Element, family: str) -> AnyGame:
    suffixes = (radio.value for radio in container.querySelectorAll(":checked"))
    return CATALOG[family + "".join(suffixes)]


def show_layout(
    container: Element, session: Session, *without: str, face_down: Container[int] = ()
) -> None:
    show_miniature(container, *miniature(session, *without, face_down=face_down))


def show_miniature(container: Element, style: str, cards: Sequence[Dress]) -> None:
    container.style.cssText = style
    container.replaceChildren()
    for looks in cards:
        container.append(node := stamp("card"))
        apply(node, ElementState(*looks))


def show_cards(container: Element, cards: Cards, deal: Deal | None = None) -> None:
    """With their deal, they show no more than its player has entered."""
    container.replaceChildren()
    for card in cards:
        item = stamp("listed-card")
        item.firstElementChild.dataset.face = face_of(card, deal)
        set_label(item.firstElementChild, name_of(card, deal))
        container.append(item)
