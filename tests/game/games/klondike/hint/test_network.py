"""The network is told what the planes' names say, and treats the suits alike."""

import pytest

from game.cards import CLUBS, DIAMONDS, HEARTS, SPADES
from game.games.klondike.hint.choice import network_for
from game.games.klondike.hint.features import PLANE_NAMES, planes
from game.games.klondike.hint.network import evaluate
from game.games.klondike.hint.state import pack
from game.games.klondike.packed.cardsets import set_of
from game.moves import Move
from game.session import Session
from tests.game.games.klondike.hint.games import CLOSED, view_of
from tests.games import cards, klondike, random_session


def planes_of(session):
    return planes(*pack(session.game, session.view().position))


@pytest.mark.parametrize(
    "suits", [(SPADES, DIAMONDS, HEARTS, CLUBS), (DIAMONDS, CLUBS, SPADES, HEARTS)]
)
@pytest.mark.parametrize("game", CLOSED, ids=str)
def test_exchanging_suits_changes_no_score(game, suits):
    def exchanged(card):
        return card and card._replace(suit=suits[card.suit])

    session = random_session(game, seed=3, length=40)
    other = Session(
        session.deal._replace(layout=tuple(map(exchanged, session.deal.layout))),
        (Move(exchanged(card), to) for card, to in session.moves),
    )
    network = network_for(game)
    assert evaluate(network, planes_of(other)) == evaluate(network, planes_of(session))


def test_a_plane_holds_what_its_name_says():
    view = view_of("draw3", klondike("2C 3C | 8H 7S", "9S", stock="5C 5D AH"))
    named = dict(zip(PLANE_NAMES, planes(*pack(view.game, view.position)), strict=True))
    assert len(named) == len(PLANE_NAMES)
    assert named["n_empty_columns"] == 5
    expected = {
        "built": "7S",
        "base_on_2": "8H",
        "base_fits": "8H",
        "talon_now_ready": "AH",
        "talon_soon": "5D",
    }
    assert {name: named[name] for name in expected} == {
        name: set_of(cards(text)) for name, text in expected.items()
    }
