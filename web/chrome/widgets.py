"""What several panels draw: a chart, rows of choices, and cards that are only to be looked at."""

from collections.abc import Container, Mapping, Sequence

from game.cards import Cards
from game.catalog import CATALOG
from game.deal import Deal
from game.phrase import Words
from game.rules import AnyGame
from game.session import Session
from web.browser.dom import Element, ElementState, apply, part, set_label, stamp
from web.scene import STOCK, Room
from web.table.dress import card_looks
from web.table.scene_builder import face_of, name_of, scene_of

_ROOM = Room(520, 420, faces="large")
_MARGIN = 0.2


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
    """The cards on the table, cropped closely, less the stock and any piles named.

    `face_down` has the dealt places of cards that are not to show.
    """
    scene = scene_of(session.view(), session.tally, _ROOM)
    sprites = [
        sprite._replace(look="") if place in face_down else sprite
        for (_, place), sprite in scene.sprites.items()
        if sprite.pile not in (STOCK, *without)
    ]
    boxes = [sprite.box for sprite in sprites]
    left, top = min(box.x for box in boxes) - _MARGIN, min(box.y for box in boxes) - _MARGIN
    right = max(box.x + box.width for box in boxes) + _MARGIN
    bottom = max(box.y + box.height for box in boxes) + _MARGIN
    container.style.cssText = f"--across:{right - left};--down:{bottom - top}"
    container.replaceChildren()
    for sprite in sprites:
        container.append(node := stamp("card"))
        apply(node, ElementState(*card_looks(sprite._replace(box=sprite.box.moved(-left, -top)))))


def show_cards(container: Element, cards: Cards, deal: Deal | None = None) -> None:
    """With their deal, they show no more than its player has entered."""
    container.replaceChildren()
    for card in cards:
        item = stamp("listed-card")
        item.firstElementChild.dataset.face = face_of(card, deal)
        set_label(item.firstElementChild, name_of(card, deal))
        container.append(item)
