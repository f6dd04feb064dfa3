"""Writes to the page only what has changed, and remembers it for the next visit's first frame."""

import json
from collections.abc import Mapping
from typing import NamedTuple

import js

from .dom import Element, by_id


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
