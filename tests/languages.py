"""The texts that players can meet, and a made-up language in which none is English."""

import re
import string
from functools import cache

from game.language import PLURAL_RULE_LENGTH, key_of
from tools.languages import template
from tools.site.languages import Catalog

KEPT = re.compile(r"(\{.*?\}|</?\d+/?>)")
"""Blanks, and the elements within a sentence."""
_MARKED = str.maketrans(
    string.ascii_letters, "áƀçđéƒğĥíĵķļɱñóþǫŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĻṀÑÓÞǪŔŠŢÚṼŴẊÝŽ"
)


@cache
def english():
    return [message for message in template() if message.id]


def originals(message):
    """The text, and its plural if it has one."""
    return (message.id,) if isinstance(message.id, str) else message.id


def made_up(text):
    """Each word is half as long again, and has no letter from A to Z."""
    parts = KEPT.split(text)
    for at in range(0, len(parts), 2):
        longer = re.sub("[A-Za-z]+", lambda word: word[0] + word[0][len(word[0]) // 2 :], parts[at])
        parts[at] = longer.translate(_MARKED)
    return "".join(parts)


def made_up_catalog(tag):
    texts = {
        key_of(originals(message)[0], message.context): list(map(made_up, originals(message)))
        for message in english()
        if not (message.context or "").startswith("letters for typing")
    }
    return Catalog(tag, texts, "10".ljust(PLURAL_RULE_LENGTH, "1"))
