"""Puts scenes into the DOM: 52 lasting nodes, by dealt place, that CSS moves."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import zip_longest
from typing import Any

from game.cards import Card, Cards
from web.dom import Element, Timer, by_id, js_value
from web.surface import Node, Surface

from . import nodes
from .scene import STOCK, Scene, Spot, Sprite

_SLOT_NODES, _CAPTION_NODES = 13, 2
_FLIGHT_MILLISECONDS = 260
_DEAL_STAGGER_MILLISECONDS = 15

_SHAKE = js_value({"transform": [f"translateX({x}%)" for x in (0, -9, 8, -5, 3, 0)]})
_BLINK = js_value({"filter": ["brightness(0.75)", "none"]})


class Painter:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self.board = by_id("board")
        self.pace = 1.0
        self._places: dict[Card, int] = {}
        self._painted: dict[int, tuple[Card, Sprite, str, bool]] = {}
        self._dealing: list[Any] = []
        self._in_flight: list[Element] = []
        self._landing = Timer(self._land)
        self.layout: Cards = ()

    def use(self, layout: Cards) -> None:
        self.layout = layout
        self._places = {card: place for place, card in enumerate(layout)}

    def node(self, spot: Spot) -> Element:
        return by_id(f"slot-{spot}" if isinstance(spot, int) else f"card-{self._places[spot]}")

    def spot_of(self, target: Element) -> Spot | None:
        node = target.closest("#board > :is(.card, .slot)")
        if not node:
            return None
        kind, index = node.id.split("-")
        return int(index) if kind == "slot" else self.layout[int(index)]

    def paint(
        self, scene: Scene, marks: Mapping[Spot, str], focus: Spot, delays: Mapping[Card, float]
    ) -> None:
        put = self._surface.put
        put("board", Node({}, f"--across:{scene.width:.3f};--down:{scene.height:.3f}"))
        leaving = []
        for place, card in enumerate(self.layout):
            wanted = (card, scene.sprites[card], marks.get(card, ""), card == focus)
            before = self._painted.get(place)
            if wanted != before:
                attributes, style = nodes.card_on_table(*wanted[:3], has_focus=card == focus)
                delay = delays.get(card, 0) * self.pace
                put(f"card-{place}", Node(attributes, f"{style};--i:{place};--delay:{delay:.0f}ms"))
                self._painted[place] = wanted
                if before and before[0] == card and before[1].pile != wanted[1].pile:
                    leaving.append(card)
        self._lift(leaving, max(delays.values(), default=0))
        for index, slot in zip_longest(range(_SLOT_NODES), scene.slots):
            mark = marks.get(index, "")
            dress = nodes.slot_on_table(slot, mark, has_focus=index == focus) if slot else ({}, "")
            put(f"slot-{index}", Node(*dress))
        for index, caption in zip_longest(range(_CAPTION_NODES), scene.captions):
            node = Node(*nodes.caption_on_table(caption), caption.text) if caption else Node()
            put(f"caption-{index}", node)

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
        stock = scene.slots[scene.slot_of(STOCK)].box
        origin = f"calc({stock.x} * var(--unit)) calc({stock.y} * var(--unit))"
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

    def hold(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.node(card).dataset.held = ""

    def carry(self, cards: Iterable[Card], across: float, down: float) -> None:
        """By so many pixels from where they lie."""
        for card in cards:
            self.node(card).style.transform = f"translate({across}px,{down}px)"

    def let_go(self, cards: list[Card]) -> None:
        for card in cards:
            node = self.node(card)
            node.removeAttribute("data-held")
            node.style.transform = ""
        self._lift(cards, 0)

    def _lift(self, cards: list[Card], last_delay: float) -> None:
        """Above the others until all have landed. Animating z-index would restyle every frame."""
        if cards and self.pace:
            for card in cards:
                self._in_flight.append(node := self.node(card))
                node.setAttribute("data-in-flight", "")
            self._landing.start((last_delay + _FLIGHT_MILLISECONDS) * self.pace)

    def _land(self) -> None:
        while self._in_flight:
            self._in_flight.pop().removeAttribute("data-in-flight")
