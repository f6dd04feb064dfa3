"""Games by the Klondike hint, played once for all of its tests."""

from functools import cache

from game.advice import autoplay
from game.cards import DECK, UNSEEN
from game.catalog import CATALOG
from game.deal import numbered
from game.jobs import complete
from game.session import Session
from game.view import View

CLOSED = [game for game in CATALOG.values() if game.family == "klondike" and not game.is_open]


@cache
def hinted(rules, number):
    session = Session(numbered(CATALOG[f"klondike-{rules}"], number))
    complete(autoplay(session, "hint"))
    return session


def view_of(rules, position):
    """The player has seen the stock. The face-down cards only give the columns their depths."""
    game = CATALOG[f"klondike-{rules}"]
    known = {*game.showing(position), *position.stock}
    hidden = game.relabel(position, lambda card: card if card in position.stock else UNSEEN)
    return View(game, hidden, tuple(card for card in DECK if card not in known), hidden, ())
