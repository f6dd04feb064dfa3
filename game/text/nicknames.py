"""The name on a shared link. It is anybody's text, so it is tidied on arrival too."""

import unicodedata

LONGEST_NAME = 20
"""In code points. An emoji may take several."""

_MOST_MARKS = 3
"""On one letter. Thai and Vietnamese need that many; more would climb over the line above."""
_JOINERS = "\u200c\u200d"
"""Invisible, but Persian spelling and many emoji need them."""
_BLANK_LETTERS = "\u115f\u1160\u2800"
_FIRST_STRONG_ISOLATE, _END_OF_ISOLATE = "\u2068", "\u2069"


def tidy_name(text: str) -> str:
    """One short line, with nothing hidden in it. Empty if nothing visible is left."""
    kept, marks = "", 0
    for char in unicodedata.normalize("NFKC", text):
        if char.isspace() or char in _BLANK_LETTERS:
            kept += " "
        elif unicodedata.category(char).startswith("M") or char in _JOINERS:
            marks += 1
            if marks <= _MOST_MARKS and kept[-1:].strip():
                kept += char
        elif char.isprintable():
            kept, marks = kept + char, 0
    name = unicodedata.normalize("NFKC", " ".join(kept.split()))
    return name[:LONGEST_NAME].rstrip(f" {_JOINERS}")


def name_key(name: str) -> str:
    """The same for all ways of typing one name: `ANN`, `Ann`, and `Ann` with a joiner in it."""
    ignored = f"{_JOINERS}\ufe0e\ufe0f"
    return "".join(char for char in name.casefold() if char not in ignored)


def in_a_sentence(name: str) -> str:
    """A name that runs from right to left would otherwise pull the figures beside it along."""
    if any(unicodedata.bidirectional(char) in ("R", "AL", "AN") for char in name):
        return f"{_FIRST_STRONG_ISOLATE}{name}{_END_OF_ISOLATE}"
    return name
