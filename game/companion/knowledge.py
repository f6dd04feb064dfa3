"""Which cards the player of a companion game knows, and the ways in which the rest could lie."""

import random
from collections.abc import Iterator
from itertools import permutations
from typing import Any

from ..cards import UNSEEN, Cards, left_out, spell
from ..deal import CompanionNotes, Deal
from ..rules import AnyGame
from ..session import Session

MOST_UNKNOWN_TO_LIST = 4
"""With no more unknown cards than this, every way in which they could lie is tried."""


def notes_of(deal: Deal) -> CompanionNotes:
    return deal.companion or CompanionNotes(tuple(card.face for card in deal.layout))


def remembered_places(session: Session) -> list[int]:
    """Of the cards that the player has named, those that the line has not shown by now."""
    seen, entered = session.steps[session.cursor].seen, notes_of(session.deal).entered
    named = (place for place, card in enumerate(entered) if card != UNSEEN)
    return [place for place in named if session.deal.layout[place] not in seen]


def known_at(session: Session, cursor: int) -> Cards:
    """The layout as the player knew it on making the move from this position."""
    layout, foreknown = session.deal.layout, notes_of(session.deal).foreknown
    known = session.steps[cursor].seen.union(
        layout[at] for since, at in foreknown if since <= cursor
    )
    return tuple(card if card in known else UNSEEN for card in layout)


def laid_open(session: Session) -> Session:
    """The same game as an open deal, for a player who knows every card."""
    return Session(Deal(session.game.dealt_open(), session.deal.layout), session.moves)


def ways_to_lie(game: AnyGame, position: Any, layout: Cards) -> Iterator[Any]:
    """The position with the cards that the layout lacks put in: in every way, or in endless ones.

    The same layout always gives the same ways.
    """
    known = set(layout)

    def filled(order: Cards) -> Any:
        rest = iter(order)
        return game.relabel(
            position, lambda card: card if card in known and card != UNSEEN else next(rest)
        )

    rest = left_out(layout, game.deck)
    if len(rest) <= MOST_UNKNOWN_TO_LIST:
        distinct = {
            order if game.suits_matter else tuple(card.rank for card in order): order
            for order in permutations(rest)
        }
        yield from map(filled, distinct.values())
        return
    chance = random.Random(spell(layout))
    while True:
        yield filled(tuple(chance.sample(rest, len(rest))))
