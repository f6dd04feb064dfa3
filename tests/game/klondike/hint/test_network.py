"""The packed network computes what its weights say, and treats the suits alike."""

import zlib
from base64 import b64decode
from importlib import import_module
from itertools import product

import pytest

from game.cards import CLUBS, DIAMONDS, HEARTS, SPADES
from game.klondike.hint.features import PLANE_COUNT, planes
from game.klondike.hint.network import KINSHIP_COUNT, RANK_COUNT, Network, evaluate, kinship
from game.klondike.hint.packing import read
from game.klondike.hint.tuning import network_for
from game.klondike.packed.cardsets import CARD_AT
from game.moves import Move
from game.session import Session
from tests.game.klondike.hint.games import CLOSED
from tests.games import random_session


def planes_of(session):
    return planes(*read(session.game, session.view().position))


def plainly(weights, row):
    units = len(weights.outputs)
    inputs = memoryview(zlib.decompress(b64decode(weights.inputs)))
    inputs = inputs.cast("b", (PLANE_COUNT, RANK_COUNT, KINSHIP_COUNT, units))
    present = [
        (plane, CARD_AT[bit].rank - 1, (CLUBS, SPADES, DIAMONDS, HEARTS).index(CARD_AT[bit].suit))
        for plane, bit in product(range(PLANE_COUNT), range(52))
        if row[plane] >> bit & 1
    ]
    total = weights.bias
    for block, unit in product(range(4), range(units)):
        lane = sum(inputs[plane, rank, kinship(suit, block), unit] for plane, rank, suit in present)
        total += weights.outputs[unit] * max(lane, 0)
    return total / weights.scale


@pytest.mark.parametrize("name", ["draw1", "draw3", "three_passes", "one_pass"])
def test_the_lanes_add_up_as_plain_arithmetic_does(name):
    weights = import_module(f"game.klondike.hint.weights.{name}").WEIGHTS
    network = Network(weights)
    for seed, game in enumerate(CLOSED):
        row = planes_of(random_session(game, seed, length=15 * seed))
        assert len(row) == len(network.planes) == PLANE_COUNT
        assert evaluate(network, row) == plainly(weights, row)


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
