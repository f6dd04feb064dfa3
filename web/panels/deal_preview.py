"""Cards drawn inside a panel, to be looked at and not played."""

from collections.abc import Container

from game.cards import Cards
from game.deal import Deal
from game.session import Session
from web.browser.dom import Element, stamp
from web.browser.dom_writer import ElementState, apply
from web.table.companion_faces import as_told, face_of
from web.table.node_attributes import card_looks
from web.table.scene import STOCK, Room
from web.table.scene_builder import scene_of

_ROOM = Room(520, 420, faces="large")
_MARGIN = 0.2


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
        item.firstElementChild.ariaLabel = as_told(card.name, deal) if deal else card.name
        container.append(item)
