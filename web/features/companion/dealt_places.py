"""The dealt places of any game in words: `Row 4, card 3`."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.deal import Deal
from game.phrase import Words, say
from game.rules import AnyGame, Columns
from game.session import Session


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
    stock = game.shape.stock_places
    if game.is_open or place not in stock:
        return place_name(game, place)
    layout = session.deal.with_stand_ins().layout
    *before, now = Session(Deal(game, layout), session.moves).stages
    turned = [at for at in stock if layout[at] in now.seen - (before[-1].seen if before else set())]
    if place not in turned:
        return place_name(game, place)
    if len(turned) == 1:
        return say("The stock’s new card")
    if place == turned[-1]:
        return say("Just turned: on top")
    return say("Just turned: at the back") if place == turned[0] else say("Just turned: the middle")


def _groups(game: AnyGame) -> Iterator[PlaceGroup]:
    shape = game.shape
    for number, pile in enumerate(shape.piles, 1):
        if isinstance(shape.table, Columns):
            yield PlaceGroup(say("Column {number}", number=number), tuple(pile))
        else:
            yield PlaceGroup(say("Row {number}", number=number), tuple(pile))
    if shape.has_waste:
        yield PlaceGroup(say("Waste"), tuple(shape.waste_places))
    if shape.stock_size:
        yield PlaceGroup(say("Stock"), tuple(shape.stock_places))
