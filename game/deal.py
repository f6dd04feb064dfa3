"""A rule set and its 52 cards, and the JSON form of a layout."""

import datetime
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from .cards import Card, Cards, parse_card, whole_deck
from .errors import InputError
from .rules import AnyGame
from .shuffle import shuffled
from .words import count_of


class Deal(NamedTuple):
    game: AnyGame
    layout: Cards
    number: int | None = None
    """None for a deal that somebody typed in."""
    date: datetime.date | None = None
    """The day whose daily deal this is, when it is played as such."""


def numbered(game: AnyGame, number: int) -> Deal:
    return Deal(game, game.arrange(shuffled(number)), number)


def layout_to_json(deal: Deal) -> dict[str, object]:
    cards = map(str, deal.layout)
    parts: dict[str, object] = {}
    for key, size in deal.game.shape.items():
        if size is None:
            parts[key] = next(cards)
        elif isinstance(size, int):
            parts[key] = list(islice(cards, size))
        else:
            parts[key] = [list(islice(cards, length)) for length in size]
    return parts


def layout_from_json(game: AnyGame, parts: Mapping[str, object]) -> Deal:
    cards: list[Card] = []
    for key, size in game.shape.items():
        if key not in parts:
            raise InputError(f'A {game.title} layout needs "{key}".')
        cards += _read_part(f'"{key}"', parts[key], size)
    return Deal(game, whole_deck(cards))


def _read_part(name: str, part: object, size: int | tuple[int, ...] | None) -> Iterator[Card]:
    if size is None:
        yield parse_card(part)
    elif isinstance(size, int):
        yield from map(parse_card, _list_of(size, "card", name, part))
    else:
        for index, pile in enumerate(_list_of(len(size), "column", name, part)):
            yield from _read_part(f"Column {index + 1} of {name}", pile, size[index])


def _list_of(count: int, noun: str, name: str, part: object) -> list[object]:
    wanted = count_of(count, noun)
    if not isinstance(part, list):
        raise InputError(f"{name} must be a list of {wanted}.")
    if len(part) != count:
        raise InputError(f"{name} must have {wanted}, but has {len(part)}.")
    return part
