"""Puts scenes into the DOM: a lasting node for each dealt place, which CSS moves."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from typing import Any

from web.browser.dom import BLANK, DomWriter, Element, ElementState, by_id, js_value, stamp
from web.browser.events import Timer
from web.scene import STOCK, Box, Scene, Spot, Sprite

from . import dress

_FLIGHT_MILLISECONDS = 260
_DEAL_STAGGER_MILLISECONDS = 15

_SHAKE = js_value({"transform": [f"translateX({x}%)" for x in (0, -9, 8, -5, 3, 0)]})
_BLINK = js_value({"filter": ["brightness(0.75)", "none"]})


class Painter:
    def __init__(self, writer: DomWriter) -> None:
        self._writer = writer
        self.board = by_id("board")
        self.pace = 1.0
        self._made = Counter(name.partition("-")[0] for name in writer.written)
        """How many nodes there are of each kind: at first, those of the first frame."""
        self._cards: list[Spot] = []
        """One for each card's node. A game with a smaller deck leaves the rest blank."""
        self._painted: dict[Spot, tuple[Sprite | None, str, bool]] = {}
        self._slots: dict[Spot, tuple[object, ElementState]] = {}
        self._dealing: list[Any] = []
        self._in_flight: list[Element] = []
        self._landing = Timer(self._land)

    def node(self, spot: Spot) -> Element:
        return by_id(f"{'card' if spot.is_card else 'slot'}-{spot.number}")

    def spot_of(self, target: Element) -> Spot | None:
        node = target.closest("#board > :is(.card, .slot)")
        if not node:
            return None
        kind, number = node.id.split("-")
        return Spot(kind == "card", int(number))

    def paint(
        self,
        scene: Scene,
        rings: Mapping[Spot, str],
        focus: Spot | None,
        delays: Mapping[Spot, float],
    ) -> None:
        size = f"--across:{scene.width:.3f};--down:{scene.height:.3f};--deck:{scene.deck_size}"
        self._writer.put("board", ElementState({}, size))
        notice = dress.notice_on_table(scene.notice)
        self._writer.put("notice-place", ElementState(*notice))
        self._paint_cards(scene, rings, focus, delays)
        self._paint_slots(scene, rings, focus)
        captions = [ElementState(*dress.caption_on_table(c), str(c.text)) for c in scene.captions]
        self._put_all("caption", captions)

    def _paint_cards(
        self,
        scene: Scene,
        rings: Mapping[Spot, str],
        focus: Spot | None,
        delays: Mapping[Spot, float],
    ) -> None:
        self._make("card", scene.deck_size)
        self._cards += (Spot(True, place) for place in range(len(self._cards), self._made["card"]))
        leaving = []
        for spot in self._cards:
            sprite, ring, before = (
                scene.sprites.get(spot),
                rings.get(spot, ""),
                self._painted.get(spot),
            )
            if (sprite, ring, spot == focus) == before:
                continue
            state = BLANK
            if sprite:
                attributes, style = dress.card_on_table(sprite, ring, has_focus=spot == focus)
                delay = delays.get(spot, 0) * self.pace
                state = ElementState(attributes, f"{style};--i:{spot.number};--delay:{delay:.0f}ms")
                if before and before[0] and before[0].pile != sprite.pile and not sprite.is_buried:
                    leaving.append(spot)
            self._writer.put(f"card-{spot.number}", state)
            self._painted[spot] = (sprite, ring, spot == focus)
        self._lift(leaving, max(delays.values(), default=0))

    def _paint_slots(self, scene: Scene, rings: Mapping[Spot, str], focus: Spot | None) -> None:
        """A column's name lists its cards, and takes long to put into words."""
        before, self._slots = self._slots, {}
        for spot, slot in scene.slots.items():
            ring, has_focus = rings.get(spot, ""), spot == focus
            looks, state = before.get(spot, (None, BLANK))
            if looks != (slot, ring, has_focus):
                state = ElementState(*dress.slot_on_table(slot, ring, has_focus=has_focus))
            self._slots[spot] = (slot, ring, has_focus), state
        self._put_all("slot", [state for _, state in self._slots.values()])

    def _put_all(self, kind: str, states: Sequence[ElementState]) -> None:
        self._make(kind, len(states))
        for index, state in zip_longest(range(self._made[kind]), states):
            self._writer.put(f"{kind}-{index}", state or BLANK)

    def _make(self, kind: str, count: int) -> None:
        for index in range(self._made[kind], count):
            node = stamp(kind)
            node.id = f"{kind}-{index}"
            by_id(kind).before(node)
            self._writer.written[node.id] = BLANK
            self._made[kind] += 1

    @contextmanager
    def still(self) -> Iterator[None]:
        """What is painted meanwhile is simply there, without travelling."""
        pace, self.pace = self.pace, 0
        self.board.dataset.still = ""
        try:
            yield
            self.board.getBoundingClientRect()  # makes the browser apply it before motion returns
        finally:
            self.board.removeAttribute("data-still")
            self.pace = pace

    def deal_out(self, scene: Scene) -> None:
        if not self.pace:
            return
        hand = scene.slots[scene.stock].box if scene.stock else Box(scene.width / 2, scene.height)
        origin = " ".join(f"calc({length}*var(--unit))" for length in (hand.x, hand.y))
        keyframes = js_value([{"translate": origin, "offset": 0}])
        dealt = [card for card, sprite in scene.sprites.items() if sprite.pile != STOCK]
        dealt.sort(key=lambda card: (scene.sprites[card].z, scene.sprites[card].box.x))
        for order, card in enumerate(dealt):
            timing = {
                "duration": _FLIGHT_MILLISECONDS * self.pace,
                "delay": order * _DEAL_STAGGER_MILLISECONDS * self.pace,
                "fill": "backwards",
                "easing": "ease-out",
            }
            self._dealing.append(self.node(card).animate(keyframes, js_value(timing)))

    def finish_dealing(self) -> None:
        while self._dealing:
            self._dealing.pop().finish()

    def shake(self, spots: Iterable[Spot]) -> None:
        for spot in spots:
            self.node(spot).animate(_SHAKE if self.pace else _BLINK, 320)

    def hold(self, cards: list[Spot]) -> None:
        for card in cards:
            self.node(card).dataset.held = ""
            if (beneath := self._beneath(card)) and beneath not in cards:
                self.node(beneath).dataset.bared = ""

    def _beneath(self, card: Spot) -> Spot | None:
        sprites = {spot: sprite for spot, (sprite, _, _) in self._painted.items() if sprite}
        place = sprites[card].pile, sprites[card].z - 1
        return next((spot for spot, one in sprites.items() if (one.pile, one.z) == place), None)

    def carry(self, cards: Iterable[Spot], across: float, down: float) -> None:
        """By so many pixels from where they lie."""
        for card in cards:
            self.node(card).style.transform = f"translate({across}px,{down}px)"

    def let_go(self, cards: list[Spot]) -> None:
        for card in cards:
            node = self.node(card)
            node.removeAttribute("data-held")
            node.style.transform = ""
        for node in self.board.querySelectorAll("[data-bared]") if cards else ():
            node.removeAttribute("data-bared")
        self._lift(cards, 0)

    def _lift(self, cards: list[Spot], last_delay: float) -> None:
        """Above the others until all have landed. Animating z-index would restyle every frame."""
        if cards and self.pace:
            for card in cards:
                self._in_flight.append(node := self.node(card))
                node.setAttribute("data-in-flight", "")
            self._landing.start((last_delay + _FLIGHT_MILLISECONDS) * self.pace)

    def _land(self) -> None:
        while self._in_flight:
            self._in_flight.pop().removeAttribute("data-in-flight")
