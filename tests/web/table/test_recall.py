"""A puzzle tells what the player would remember, and nothing that was never seen."""

import re

import pytest

from game.moves import DRAW
from game.session import Session
from tests.games import deal
from web.games import tabletop_of


def recalled(name, draws):
    session = Session(deal(name), [DRAW] * draws)
    return session, str(tabletop_of(session.game).recall(session.view()))


def named(text):
    return re.findall(r"\w+[♣♦♥♠]", text)


@pytest.mark.parametrize(
    ("name", "draws"),
    [("klondike-draw3/1", 11), ("klondike-draw3-open/1", 2), ("klondike-draw1/1", 30)],
)
def test_a_known_stock_and_the_waste_are_listed_in_order(name, draws):
    session, text = recalled(name, draws)
    assert named(text) == [card.label for card in session.position.stock + session.position.waste]


def test_an_unseen_stock_is_not_given_away():
    assert recalled("klondike-draw3/1", 0)[1] == ""
    session, text = recalled("klondike-draw3/1", 2)
    assert named(text) == [card.label for card in session.position.waste]
    assert text.count(",") == 2, "one after the heading, and one between the two turns"


def test_tripeaks_counts_the_unseen_ranks_without_telling_their_order():
    session, text = recalled("tripeaks/1", 20)
    ranks = re.findall(r"\w+", text.partition(":")[2])
    assert ranks == [card.label[:-1] for card in sorted(session.view().unseen)]
    assert len(ranks) == 18 + 3
