"""Cards drawn inside a panel, to be looked at and not played."""

from typing import Any

from game.cards import Cards
from game.rules import AnyGame, Tally
from web.dom import Element, stamp
from web.surface import Node, apply
from web.table.layout import layout_for
from web.table.nodes import card_looks
from web.table.scene import STOCK, Room

_ROOM = Room(520, 420, faces="large")


def show_layout(container: Element, game: AnyGame, position: Any) -> None:
    scene = layout_for(game).scene(game, position, Tally(), _ROOM)
    sprites = {card: sprite for card, sprite in scene.sprites.items() if sprite.pile != STOCK}
    top = min(sprite.box.y for sprite in sprites.values()) - 0.2
    bottom = max(sprite.box.y + sprite.box.height for sprite in sprites.values()) + 0.2
    container.style.cssText = f"--across:{scene.width};--down:{bottom - top}"
    container.replaceChildren()
    for card, sprite in sprites.items():
        node = stamp("card")
        apply(node, Node(*card_looks(card, sprite._replace(box=sprite.box.moved(0, -top)))), Node())
        container.append(node)


def show_cards(container: Element, cards: Cards) -> None:
    container.replaceChildren()
    for card in cards:
        item = stamp("listed-card")
        item.firstElementChild.dataset.face = str(card)
        item.firstElementChild.ariaLabel = card.name
        container.append(item)
