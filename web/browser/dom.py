"""Finding, copying and filling elements. Text always goes in as text."""

import json
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple, TypeAlias

import js

from game.phrase import CardLabel, CardsAs, Voice, Words

Element: TypeAlias = Any

window = js.window
document = js.document
root = document.documentElement

_AS_TEXT = str.maketrans({sign: f"{sign}\ufe0e" for sign in "♣♦♥♠"})
"""Some phones draw a suit sign as an emoji unless this selector follows it."""


@cache
def by_id(name: str) -> Element:
    """Every element with an id lasts as long as the page, and each look-up costs a crossing."""
    return document.getElementById(name)


def release() -> str:
    return str(document.querySelector("meta[name=release]").content)


def js_value(data: object) -> Any:
    return js.JSON.parse(json.dumps(data))


def voice_in(element: Element, cards: CardsAs = CardsAs.LABELS) -> Voice:
    """How cards are named there: as asked, unless the player has given no suits."""
    return Voice(CardsAs.RANKS if element.closest("[data-ranks-only]") else cards)


def set_text(element: Element, words: Words, voice: Voice | None = None) -> None:
    """Cards take their suits' colours. Texts that are read together share a voice."""
    pieces = [words] if isinstance(words, str) else (voice or voice_in(element)).pieces(words)
    if not any(isinstance(piece, CardLabel) for piece in pieces):
        element.textContent = "".join(pieces).translate(_AS_TEXT)
        return
    whole = document.createElement("span")  # One item, should the element be a flex box or a grid.
    whole.append(*map(_node_for, pieces))
    element.replaceChildren(whole)


def _node_for(piece: str) -> Element | str:
    text = piece.translate(_AS_TEXT)
    if not isinstance(piece, CardLabel):
        return text
    label = document.createElement("span")
    label.setAttribute("data-card-suit", str(piece.card)[-1])
    label.textContent = text
    return label


def set_label(element: Element, words: Words) -> None:
    """For a screen reader."""
    element.ariaLabel = Voice(CardsAs.NAMES).render(words)


def stamp(template: str, **texts: Words) -> Element:
    """A copy of a template's element, with each text in the part of that `data-part`."""
    element = by_id(template).content.firstElementChild.cloneNode(True)
    for name, text in texts.items():
        set_text(part(element, name), text)
    return element


def stamp_choice(template: str, value: str, **texts: Words) -> Element:
    """A copy whose button gives this value to its list's `on_choice`."""
    element = stamp(template, **texts)
    (element.querySelector("button") or element).dataset.value = value
    return element


def part(element: Element, name: str) -> Element:
    selector = f'[data-part="{name}"]'
    return element if element.matches(selector) else element.querySelector(selector)


def bring_into_view(element: Element) -> None:
    element.scrollIntoView(js_value({"block": "nearest"}))


def has_lost_focus() -> bool:
    """Whether nothing has the focus, or something that is no longer on screen."""
    focused = document.activeElement
    return not focused or focused == document.body or not focused.getClientRects().length


def has_been_used() -> bool:
    """Until the page has been pressed or typed in, browsers refuse it sound and vibration."""
    return bool(js.navigator.userActivation.hasBeenActive)


def is_used_by_finger() -> bool:
    return bool(js.matchMedia("(pointer: coarse)").matches)


_reduced_motion = js.matchMedia("(prefers-reduced-motion: reduce)")


def wants_reduced_motion() -> bool:
    return bool(_reduced_motion.matches)


class ElementState(NamedTuple):
    attributes: Mapping[str, str] = {}
    style: str = ""
    text: str | None = None


BLANK = ElementState()


class DomWriter:
    def __init__(self) -> None:
        painted = json.loads(js.JSON.stringify(js.firstFrame.painted))
        self.written = {name: ElementState(*state) for name, state in painted.items()}
        """By element id. At first it is what first-frame.js has painted."""

    def put(self, name: str, state: ElementState) -> None:
        before = self.written.get(name, BLANK)
        if state != before:
            apply(by_id(name), state, before)
            self.written[name] = state


def apply(target: Element, state: ElementState, before: ElementState = BLANK) -> None:
    for name in before.attributes.keys() - state.attributes.keys():
        target.removeAttribute(name)
    for name, value in state.attributes.items():
        if before.attributes.get(name) != value:
            target.setAttribute(name, value)
    if state.style != before.style:
        target.style.cssText = state.style
    if state.text != before.text:
        target.textContent = state.text or ""
