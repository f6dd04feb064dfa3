"""The places of any deal in words: `Row 4, card 3`."""

from itertools import groupby
from typing import NamedTuple

from game.deal import Deal
from game.diagram import Location, Part
from game.phrase import Phrase, Words, say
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
    located = [(at, place) for at, place in located if at.part is not Part.FOUNDATIONS]

    def title(location: Location) -> Phrase:
        if row := _draw_and_column(deal, location):
            return say("Draw {number}", number=row[0])
        return location_name(deal.game, location._replace(at=None))

    return [
        PlaceGroup(name, tuple(place for _, place in cards))
        for name, cards in groupby(located, lambda one: title(one[0]))
    ]


def _draw_and_column(deal: Deal, location: Location) -> tuple[int, int] | None:
    """Both from 1, for a card of a stock that is dealt in rows."""
    if location.part is not Part.STOCK or not deal.game.shape.draws_a_row:
        return None
    draw, column = divmod(location.at or 0, len(deal.places.table))
    return draw + 1, column + 1


def place_name(deal: Deal, place: int) -> Words:
    location = location_of(deal, place)
    if row := _draw_and_column(deal, location):
        return say("Draw {number}, column {column}", number=row[0], column=row[1])
    pile = location._replace(at=None)
    is_alone = len(dict(deal.places.piles())[pile]) == 1
    return location_name(deal.game, pile if is_alone or pile.part is Part.GONE else location)


def where_it_shows(session: Session, place: int) -> Words:
    """Nobody counts a stock's cards while drawing them, so those go by where they lie now."""
    deal, game = session.deal, session.game
    if row := _draw_and_column(deal, location_of(deal, place)):
        if session.awaits_cards and not game.is_open and place in session.unnamed:
            return say("Drawn onto column {number}", number=row[1])
    elif not game.is_open and place in (*deal.places.stock, *deal.places.waste):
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
