"""The parts of a scene as attributes and styles. table.css and cards.css give them their looks."""

from game.phrase import Words, say
from web.scene import DRAW_BUTTON, STOCK, Box, Caption, NoticePlace, Slot, Sprite

from .marks import SELECTED

Dress = tuple[dict[str, str], str]


def placed(box: Box) -> str:
    return f"--x:{box.x:.3f};--y:{box.y:.3f};--w:{box.width:.3f};--h:{box.height / box.width:.3f}"


def card_looks(sprite: Sprite) -> Dress:
    """A face-down card gets nothing that tells which it is."""
    attributes = {"data-stock": ""} if sprite.pile == STOCK else {}
    style = f"{placed(sprite.box)};--z:{sprite.z}"
    if sprite.look:
        attributes = {"data-face": sprite.face or str(sprite.card), "data-look": sprite.look}
    if sprite.edge:
        attributes["data-edge"] = sprite.edge
        style += f";--strip:{sprite.strip:.3f}"
    if sprite.is_stacked:
        attributes["data-stacked"] = ""
    if sprite.is_buried:
        attributes["data-buried"] = ""
    elif sprite.tilt:
        style += f";rotate:{sprite.tilt}deg"
    if sprite.shade:
        style += f";--shade:{sprite.shade}"
    if sprite.is_dimmed:
        attributes["data-dimmed"] = ""
    return attributes, style


def card_on_table(sprite: Sprite, ring: str, *, has_focus: bool) -> Dress:
    attributes, style = card_looks(sprite)
    if sprite.look and sprite.card.rank:
        attributes["data-card"] = str(sprite.card)
    if sprite.is_free:
        attributes["data-free"] = ""
    if ring:
        attributes["data-mark"] = ring
    if sprite.name:
        name = say("{card}, selected", card=sprite.name) if ring == SELECTED else sprite.name
        attributes |= _button(name, has_focus=has_focus)
    return attributes, style


def slot_on_table(slot: Slot, ring: str, *, has_focus: bool) -> Dress:
    attributes = {"data-draw": ""} if slot.pile == DRAW_BUTTON else {"data-pile": slot.pile}
    attributes["data-emblem"] = slot.emblem
    if ring:
        attributes["data-mark"] = ring
    if slot.is_exposed:
        attributes |= _button(slot.name, has_focus=has_focus)
    else:
        attributes |= {"role": "img", "aria-label": str(slot.name)}
    return attributes, placed(slot.box)


def caption_on_table(caption: Caption) -> Dress:
    return {"data-kind": caption.kind}, f"{placed(caption.box)};--heat:{caption.heat:.2f}"


def notice_on_table(place: NoticePlace) -> Dress:
    style = f"--bottom:{place.bottom:.0f}px;--left:{place.left:.0f}px;--right:{place.right:.0f}px"
    return {"data-at-top": ""} if place.is_at_top else {}, style


def _button(name: Words, *, has_focus: bool) -> dict[str, str]:
    return {"role": "button", "aria-label": str(name), "tabindex": "0" if has_focus else "-1"}
