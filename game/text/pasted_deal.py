"""One deal in a text field, which may be JSON, may name its rules, and may be half typed."""

import re
from contextlib import suppress

from ..errors import InputError
from ..rules import AnyGame
from ..wording.language import say
from .deal_json import is_json, json_entries, session_from_json
from .deal_text import Reading, check_size, read_typed
from .printed_deal import heading_of

_HALF_A_WORD = re.compile(r"(?i)\b(10|\w|[^\W\datjqk]\w)\Z|(?<!\?)\?\Z")


def read_pasted(chosen: AnyGame, text: str, order: str = "") -> Reading:
    """Under the chosen rules, unless the text names others."""
    check_size(text)
    if is_json(text):
        return _read_json(chosen, text)
    named, number = heading_of(text) or (chosen, None)
    is_just_a_title = not number and named.full_title == chosen.title
    game = chosen if is_just_a_title else named
    try:
        return read_typed(game, text, order)
    except InputError:
        with suppress(InputError):  # The `7` at the end may be about to become `7H`.
            so_far = read_typed(game, _HALF_A_WORD.sub("", text))
            if unknown := len(so_far.deal.unknown):
                return Reading(so_far.deal, say("{count} of 52 cards.", count=52 - unknown))
        raise


def _read_json(chosen: AnyGame, text: str) -> Reading:
    entries = [entry for _, entry in json_entries(text)]
    if len(entries) != 1:
        raise InputError(say("Give one deal at a time."))
    session = session_from_json(entries[0], chosen)
    return Reading(session.deal, how=say("Its moves are left out.") if session.line else "")
