"""The packed network computes what its weights say, and treats the suits alike."""

from itertools import product

import numpy as np
import pytest

from game.cards import CLUBS, DECK, DIAMONDS, HEARTS, SPADES
from game.klondike.hint.features import PLANE_COUNT, PLANE_NAMES, planes
from game.klondike.hint.network import KINSHIP_COUNT, RANK_COUNT, evaluate, trained
from game.klondike.hint.packing import pack
from game.klondike.hint.tuning import network_for
from game.klondike.packed.cardsets import BIT, set_of
from game.moves import Move
from game.session import Session
from tests.game.klondike.hint.games import CLOSED, view_of
from tests.games import cards, klondike, random_session


def planes_of(session):
    return planes(*pack(session.game, session.view().position))


def plainly(weights, row):
    arrays = weights.arrays
    inputs = np.reshape(arrays["inputs"], (PLANE_COUNT, RANK_COUNT, KINSHIP_COUNT, -1))
    [total] = arrays["bias"]
    for ace in cards("AC AD AH AS"):
        units = sum(
            inputs[plane, card.rank - 1, (card.suit != ace.suit) + (card.red != ace.red)]
            for plane, card in product(range(PLANE_COUNT), DECK)
            if row[plane] & BIT[card]
        )
        total += np.maximum(units, 0) @ arrays["outputs"]
    return total / weights.scale


@pytest.mark.parametrize("name", ["draw1", "draw3", "three_passes", "one_pass"])
def test_the_lanes_add_up_as_plain_arithmetic_does(name):
    network = trained(name)
    for seed, game in enumerate(CLOSED):
        row = planes_of(random_session(game, seed, length=15 * seed))
        assert len(row) == len(network.planes) == PLANE_COUNT
        assert evaluate(network, row) == plainly(network.weights, row)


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
    assert len(named) == PLANE_COUNT
    expected = {
        "built": "7S",
        "base_on_2": "8H",
        "base_fits": "8H",
        "talon_now_ready": "AH",
        "talon_soon": "5D",
        "n_empty_columns": "6C 6D 6H 6S",
    }
    assert {name: named[name] for name in expected} == {
        name: set_of(cards(text)) for name, text in expected.items()
    }
