"""A scene's rings, numbers, attributes and styles, by the names that the style sheets know."""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from math import inf

from game.cards import Card
from game.moves import DRAW, Move
from game.phrase import Words, say
from game.session import Session
from web.play.table_state import Mark, Marks, PlanAhead
from web.scene import (
    DRAW_BUTTON,
    STOCK,
    WASTE,
    Box,
    Caption,
    NoticePlace,
    Room,
    Scene,
    Slot,
    Spot,
    Sprite,
)

from .intents import landing, offers_from, target_of
from .scene_builder import scene_of

SELECTED, _ASKED = "selected", "asked"
_RINGS = {Mark.HINT: ("hint", "target"), Mark.PLAYED: ("played", "played-target")}

_STEPS_SHOWN = 9
_NUMBERS_ON_A_SPOT = 2
_ONE_NUMBER_BELOW_PIXELS = 40

_MINIATURE_ROOM = Room(520, 420, faces="large")
_MARGIN = 0.2


Dress = tuple[dict[str, str], str]


def rings(session: Session, scene: Scene, marks: Marks, selected: Spot | None) -> dict[Spot, str]:
    ringed: dict[Spot | None, str] = {}
    if selected:
        targets = offers_from(session, scene, selected)
        ringed = {landing(scene, selected, target): "target" for target in targets}
        ringed[selected] = SELECTED
    for mark, move in () if selected else marks.items():
        source = scene.spot_of(move.card) if move.card else scene.draw
        if move.card and source:
            ringed[landing(scene, source, target_of(session.game, scene, move))] = _RINGS[mark][1]
        ringed[source] = _RINGS[mark][0]
    return {spot: ring for spot, ring in ringed.items() if spot}


def ring_outlines(scene: Scene, ringed: Mapping[Spot, str]) -> tuple[Caption, ...]:
    """They lie over all the cards, so that no neighbour hides a part of one."""
    return tuple(
        Caption(f"ring-{ring}", "", ringed_part(scene, spot, ring)) for spot, ring in ringed.items()
    )


def ringed_part(scene: Scene, spot: Spot, ring: str = "") -> Box:
    """A card with all that would move with it, as far as that shows."""
    if not spot.is_card:
        return scene.slots[spot].box
    cards = [spot] if ring == _ASKED else scene.run_from(spot)
    boxes = [scene.sprites[one].exposed for one in cards]
    top, bottom = min(box.y for box in boxes), max(box.y + box.height for box in boxes)
    return scene.sprites[spot].exposed._replace(y=top, height=bottom - top)


def ring_of_question(scene: Scene, place: int | None) -> dict[Spot, str]:
    """Round the card that the player is asked for, if it can be seen."""
    sprite = None if place is None else scene.sprites.get(Spot(True, place))
    if place is None or not sprite or sprite.is_buried:
        return {}
    return {Spot(True, place): _ASKED}


def step_numbers(scene: Scene, plan: PlanAhead, card_pixels: float = inf) -> tuple[Caption, ...]:
    """None for a plan of one step, where the ring says it all.

    A winning line may use cards that are still hidden. The numbers stop before the first of those.
    """
    ahead = plan.moves[plan.done :]
    steps = [(at, move) for at, move in enumerate(ahead) if move.card or at == len(ahead) - 1]
    first = 1 + sum(move.card is not None for move in plan.moves[: plan.done])
    if not steps or first + len(steps) <= 2:
        return ()
    numbers, seen = defaultdict(list), {sprite.card for sprite in scene.sprites.values()}
    for number, (index, move) in enumerate(steps[:_STEPS_SHOWN], first):
        if not seen.issuperset(move.cards):
            break
        spots = [_where(scene, card, after_draws=DRAW in ahead[:index]) for card in move.cards]
        for spot in dict.fromkeys(spots or [scene.draw]):
            numbers[spot].append(str(number))
    captions = []
    for spot in filter(None, numbers):
        kind, found = _kind(scene, spot), numbers[spot]
        if kind == "step-between":
            captions.append(Caption(kind, found[0], scene.sprites[spot].exposed))
            continue
        would_hide_rank = kind == "step-corner" and card_pixels < _ONE_NUMBER_BELOW_PIXELS
        label = found[0] if would_hide_rank else _label(found)
        captions.append(Caption(kind, label, scene.at(spot).box))
    return tuple(captions)


def _where(scene: Scene, card: Card, *, after_draws: bool) -> Spot | None:
    """A card fetched by turning the stock has its number there, and a hidden one on its pile."""
    spot = scene.spot_of(card)
    sprite = scene.sprites[spot]
    if sprite.pile not in (STOCK, WASTE):
        return spot
    if after_draws:
        return scene.draw
    return spot if sprite.name else scene.top_of(sprite.pile)


def _kind(scene: Scene, spot: Spot) -> str:
    """Where its number goes, so that it hides no card's rank or suit, and no button's word."""
    if not spot.is_card:
        return "step-above" if spot == scene.draw != scene.stock else "step"
    sprite = scene.sprites[spot]
    if sprite.look == "tall" or sprite.edge == "left":
        return "step-above"
    if sprite.look == "large" and sprite.edge == "top":
        return "step-between"
    return "step-corner" if sprite.edge == "top" or sprite.is_dimmed else "step"


def _label(numbers: list[str]) -> str:
    return ", ".join(numbers[:_NUMBERS_ON_A_SPOT]) + (
        "…" if len(numbers) > _NUMBERS_ON_A_SPOT else ""
    )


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
        attributes["data-dimmed"] = "down" if sprite.is_turned_down else ""
    if sprite.is_joined:
        attributes["data-joined"] = ""
    return attributes, style


def miniature(
    session: Session, *without: str, face_down: Container[int] = ()
) -> tuple[str, list[Dress]]:
    """The cards on the table, cropped closely, less the stock and any piles named.

    `face_down` has the dealt places of cards that are not to show.
    """
    scene = scene_of(session.view(), session.tally, _MINIATURE_ROOM)
    sprites = [
        sprite._replace(look="") if place in face_down else sprite
        for (_, place), sprite in scene.sprites.items()
        if sprite.pile not in (STOCK, *without)
    ]
    # Without its cells, one table of face-up columns would look like another.
    slots = scene.slots.values() if session.game.shape.cells else ()
    return _cropped(sprites, [slot.box for slot in slots if slot.is_exposed])


def miniature_of_a_choice(session: Session, moves: Mapping[str, Move]) -> tuple[str, list[Dress]]:
    """The whole table. Each move's name is the `data-ring` of its cards, or of the stock's top."""
    sprites = list(scene_of(session.view(), session.tally, _MINIATURE_ROOM).sprites.values())
    style, cards = _cropped(sprites)
    stock = sorted((one for one in sprites if one.pile == STOCK), key=lambda one: one.z)
    for name, move in moves.items():
        for sprite in [one for one in sprites if one.card in move.cards] or stock[-1:]:
            attributes, _ = cards[sprites.index(sprite)]
            attributes["data-ring"] = name
    return style, cards


def _cropped(sprites: list[Sprite], empty: Sequence[Box] = ()) -> tuple[str, list[Dress]]:
    boxes = [*(sprite.box for sprite in sprites), *empty]
    left, top = min(box.x for box in boxes) - _MARGIN, min(box.y for box in boxes) - _MARGIN
    right = max(box.x + box.width for box in boxes) + _MARGIN
    bottom = max(box.y + box.height for box in boxes) + _MARGIN
    cards = [card_looks(one._replace(box=one.box.moved(-left, -top))) for one in sprites]
    cards += [({"data-empty": ""}, placed(box.moved(-left, -top))) for box in empty]
    return f"--across:{right - left:.3f};--down:{bottom - top:.3f}", cards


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
