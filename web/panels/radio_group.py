"""A row of radio buttons, for choices that follow from the catalog."""

from collections.abc import Mapping

from web.browser.dom import Element, part, stamp


def radio_group(name: str, title: str, labels: Mapping[str, str], chosen: str = "") -> Element:
    group = stamp("choices", title=title)
    for value, label in labels.items():
        choice = stamp("choice")
        choice.append(label)
        radio = choice.firstElementChild
        radio.name, radio.value, radio.checked = name, value, value == chosen
        part(group, "choices").append(choice)
    return group
