"""Writes to the page only what has changed, and remembers it for the next visit's first frame."""

from collections.abc import Mapping
from typing import NamedTuple

from .dom import Element, by_id


class Node(NamedTuple):
    attributes: Mapping[str, str] = {}
    style: str = ""
    text: str | None = None


class Surface:
    def __init__(self) -> None:
        self.nodes: dict[str, Node] = {}

    def put(self, name: str, node: Node) -> None:
        before = self.nodes.get(name, Node())
        if node != before:
            apply(by_id(name), node, before)
            self.nodes[name] = node

    def adopt(self, nodes: Mapping[str, Node]) -> None:
        """Take note of what the first frame has painted already."""
        self.nodes.update(nodes)


def apply(target: Element, node: Node, before: Node) -> None:
    for name in before.attributes.keys() - node.attributes.keys():
        target.removeAttribute(name)
    for name, value in node.attributes.items():
        if before.attributes.get(name) != value:
            target.setAttribute(name, value)
    if node.style != before.style:
        target.style.cssText = node.style
    if node.text != before.text:
        target.textContent = node.text or ""
