"""One deal in a text field. It may be a link or JSON, may name its rules, and may be half typed."""

import datetime
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..errors import InputError, quoted
from ..phrase import Phrase, paragraph, say
from ..rules import AnyGame
from ..session import Session
from .deal_json import is_json, json_entries, session_from_json
from .deal_text import Reading, check_size, each_deal, read_typed
from .deal_text.orders import orders_of
from .links import Link, parse_link
from .listed_deals import csv_entries, holds_links, is_csv, links_in
from .own_letters import in_notation
from .pile_lines import RULES_LINE
from .printed_deal import heading_of
from .recognising import recognised, taken_for
from .typed_cards import StockOrder, unquoted

_HALF_A_WORD = re.compile(r"(?i)\b(10|\w|[^\W\datjqk]\w)\Z|(?<!\?)\?\Z")
_STRETCH = 6
"""So many letters in a row, three cards' worth, seldom come up in two different deals."""


class Choices(NamedTuple):
    """What the player has said of a text's order. It outlasts edits, but not a new deal."""

    text: str = ""
    order: str = ""
    stock: StockOrder | None = None

    def holds_for(self, text: str) -> bool:
        before, now = _stretches(self.text), _stretches(text)
        return 2 * len(before & now) > min(len(before), len(now))


_NO_CHOICES = Choices()


def pasted_link(text: str, today: datetime.date) -> Link | None:
    check_size(text)
    if is_json(text) or not holds_links(text):
        return None
    first, *others = links_in(text)
    if others:
        raise _several(1 + len(others))
    link = parse_link(first, today)
    Session(link.deal, link.replay or link.played)  # Its moves may be damaged.
    return link


def read_pasted(chosen: AnyGame, text: str, choices: Choices = _NO_CHOICES) -> Reading:
    """Under the chosen rules, unless the text names others, or is plainly of another game."""
    check_size(text)
    if is_json(text):
        return _read_entry(chosen, json_entries(text))
    if is_csv(text):
        return _read_entry(chosen, csv_entries(text))
    text = in_notation(unquoted(text))
    if not (heading := heading_of(text)):
        return _read_unnamed(chosen, text, choices)
    named, number = heading
    is_just_a_title = (
        not number and named.full_title == chosen.title and not RULES_LINE.search(text)
    )
    return _read_as(chosen if is_just_a_title else named, text, choices)


def _read_unnamed(chosen: AnyGame, text: str, choices: Choices) -> Reading:
    other = recognised(text) or chosen
    is_akin = other.family == chosen.family
    try:
        reading = _read_as(chosen, text, choices)
    except InputError:
        if not is_akin:
            return _read_instead(other, text, choices)
        with suppress(InputError):
            if other is not chosen and not (reading := _read_instead(other, text, choices)).lacks:
                return reading
        raise
    if is_akin:
        return reading
    if reading.lacks:
        return _read_instead(other, text, choices)
    doubt = say(
        "These lines also have the shape of {game}. If that is your game, write its name above.",
        game=other.full_title,
    )
    return reading._replace(how=paragraph([reading.how, doubt]))


def _read_instead(game: AnyGame, text: str, choices: Choices) -> Reading:
    said = taken_for(game)
    try:
        reading = _read_as(game, text, choices)
    except InputError as error:
        raise InputError(paragraph([said, error.words])) from None
    return reading._replace(how=paragraph([said, reading.how]))


def _read_as(game: AnyGame, text: str, choices: Choices) -> Reading:
    order = choices.order if any(one.name == choices.order for one in orders_of(game)) else ""
    try:
        if (count := len(list(each_deal(game, text)))) > 1:
            raise _several(count)
        return read_typed(game, text, order, choices.stock)
    except InputError:
        if half := _HALF_A_WORD.search(text):  # The `7` at the end may be about to become `7H`.
            with suppress(InputError):
                so_far = read_typed(game, text[: half.start()], order, choices.stock)
                if so_far.deal.unknown:
                    unfinished = say("{text} is not finished.", text=quoted(half[0]))
                    return Reading(so_far.deal, paragraph([so_far.lacks, unfinished]))
        raise


def _read_entry(chosen: AnyGame, found: Iterator[tuple[Phrase, object]]) -> Reading:
    entries = [entry for _, entry in found]
    if not entries:
        raise InputError(say("There is no deal here."))
    if len(entries) > 1:
        raise _several(len(entries))
    session = session_from_json(entries[0], chosen)
    return Reading(session.deal, how=say("Its moves are left out.") if session.line else "")


def _several(count: int) -> InputError:
    return InputError(say("There are {count} deals here. Give one at a time.", count=count))


def _stretches(text: str) -> set[str]:
    letters = "".join(filter(str.isalnum, text.upper()))
    return {letters[at : at + _STRETCH] for at in range(len(letters) - _STRETCH + 1)}
