"""The places of any deal in words: `Row 4, card 3`."""

from itertools import groupby
from typing import NamedTuple

from game.deal import Deal
from game.diagram import Location, Part
from game.phrase import Words, say
from game.positions import location_name
from game.session import Session


class PlaceGroup(NamedTuple):
    title: Words
    places: tuple[int, ...]


def location_of(deal: Deal, place: int) -> Location:
    return next(location for location, other in deal.places.located() if other == place)


def place_groups(deal: Deal) -> list[PlaceGroup]:
    """The cards that can be corrected singly. One place stands for all that have gone unnamed."""
    others = deal.unnamed_gone[1:]
    located = [(at, place) for at, place in deal.places.located() if place not in others]
    return [
        PlaceGroup(location_name(deal.game, pile), tuple(place for _, place in cards))
        for pile, cards in groupby(located, lambda one: one[0]._replace(at=None))
        if pile.part is not Part.FOUNDATIONS
    ]


def place_name(deal: Deal, place: int) -> Words:
    location = location_of(deal, place)
    pile = location._replace(at=None)
    is_alone = len(dict(deal.places.piles())[pile]) == 1
    return location_name(deal.game, pile if is_alone or pile.part is Part.GONE else location)


def where_it_shows(session: Session, place: int) -> Words:
    """Nobody counts a stock's cards while drawing them, so those go by where they lie now."""
    deal, game = session.deal, session.game
    if not game.is_open and place in (*deal.places.stock, *deal.places.waste):
        other = Session(deal.with_stand_ins(), session.moves)
        card, now = other.deal.layout[place], game.diagram_of(other.position)
        if card in now.waste[-1:]:
            return say("Top of the waste")
        if card in now.waste:
            depth = len(now.waste) - now.waste.index(card)
            return say("Waste, card {number} from the top", number=depth)
        if card in now.stock[:1]:
            return say("Top of the stock")
    return place_name(deal, place)
