"""Cards drawn inside a panel, to be looked at and not played."""

from game.cards import Cards
from game.session import Session
from web.browser.dom import Element, stamp
from web.browser.dom_writer import ElementState, apply
from web.table.node_attributes import card_looks
from web.table.scene import STOCK, Room
from web.table.scene_builder import scene_of

_ROOM = Room(520, 420, faces="large")


def show_layout(container: Element, session: Session) -> None:
    scene = scene_of(session.view(), session.tally, _ROOM)
    sprites = [sprite for sprite in scene.sprites.values() if sprite.pile != STOCK]
    top = min(sprite.box.y for sprite in sprites) - 0.2
    bottom = max(sprite.box.y + sprite.box.height for sprite in sprites) + 0.2
    container.style.cssText = f"--across:{scene.width};--down:{bottom - top}"
    container.replaceChildren()
    for sprite in sprites:
        container.append(node := stamp("card"))
        apply(node, ElementState(*card_looks(sprite._replace(box=sprite.box.moved(0, -top)))))


def show_cards(container: Element, cards: Cards) -> None:
    container.replaceChildren()
    for card in cards:
        item = stamp("listed-card")
        item.firstElementChild.dataset.face = str(card)
        item.firstElementChild.ariaLabel = card.name
        container.append(item)
