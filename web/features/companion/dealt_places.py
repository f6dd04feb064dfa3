"""The 52 dealt places of any game in words: `Row 4, card 3`."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby, islice
from typing import NamedTuple

from game.cards import DECK
from game.deal import Deal
from game.phrase import Words, say
from game.rules import AnyGame
from game.session import Session
from web.scene import STOCK, Room, Spot
from web.table.scene_builder import scene_of

_ROOM = Room(1000, 800)


class PlaceGroup(NamedTuple):
    title: Words
    places: tuple[int, ...]


@cache
def place_groups(game: AnyGame) -> tuple[PlaceGroup, ...]:
    return tuple(_groups(game))


def place_name(game: AnyGame, place: int) -> Words:
    title, places = next(group for group in place_groups(game) if place in group.places)
    if len(places) == 1:
        return title
    return say("{pile}, card {number}", pile=title, number=places.index(place) + 1)


def where_it_shows(session: Session, place: int) -> Words:
    """Nobody counts a stock's cards while turning them, so those just turned go by the waste."""
    game = session.game
    stock = next(group.places for group in place_groups(game) if group.title == say("Stock"))
    if game.is_open or place not in stock:
        return place_name(game, place)
    layout = session.deal.with_stand_ins().layout
    *before, now = Session(Deal(game, layout), session.moves).steps
    turned = [at for at in stock if layout[at] in now.seen - (before[-1].seen if before else set())]
    if place not in turned:
        return place_name(game, place)
    if len(turned) == 1:
        return say("The stock’s new card")
    if place == turned[-1]:
        return say("Just turned: on top")
    return say("Just turned: at the back") if place == turned[0] else say("Just turned: the middle")


def _groups(game: AnyGame) -> Iterator[PlaceGroup]:
    """Rows are read off the table as it is dealt."""
    dealt, places = Session(Deal(game, DECK)), iter(range(len(DECK)))
    sprites = scene_of(dealt.view(), dealt.tally, _ROOM).sprites
    for part, size in game.shape.items():
        if size is None:
            yield PlaceGroup(say("Waste"), (next(places),))
        elif not isinstance(size, int):
            for number, length in enumerate(size, 1):
                title = say("Column {number}", number=number)
                yield PlaceGroup(title, tuple(islice(places, length)))
        elif part == STOCK:
            yield PlaceGroup(say("Stock"), tuple(islice(places, size)))
        else:
            rows = groupby(islice(places, size), lambda place: sprites[Spot(True, place)].box.y)
            for number, (_, row) in enumerate(rows, 1):
                yield PlaceGroup(say("Row {number}", number=number), tuple(row))
