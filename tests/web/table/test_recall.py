"""A puzzle shows what the player would remember, and nothing that was never seen."""

import pytest

from game.cards import parse_card
from game.moves import DRAW
from game.phrase import CardsAs, Voice, say
from game.session import Session
from tests.games import deal
from web.games import tabletop_of
from web.scene import OutOfSight


def recalled(name, draws):
    session = Session(deal(name), [DRAW] * draws)
    return session, tabletop_of(session.game).recall(session.view())


@pytest.mark.parametrize(
    ("name", "draws"),
    [("klondike-draw3/1", 11), ("klondike-draw3-open/1", 2), ("klondike-draw1/1", 30)],
)
def test_a_known_stock_and_the_waste_are_shown_in_order(name, draws):
    session, rows = recalled(name, draws)
    assert [row.cards for row in rows] == [session.position.stock, session.position.waste]


def test_an_unseen_stock_is_not_given_away():
    assert recalled("klondike-draw3/1", 0)[1] == []
    session, (waste,) = recalled("klondike-draw3/1", 2)
    assert waste.draws == [session.position.waste[:3], session.position.waste[3:]]


@pytest.mark.parametrize(
    ("name", "draws", "hidden"), [("tripeaks/1", 20, 21), ("golf/1", 6, 10), ("pyramid/1", 1, 22)]
)
def test_hidden_cards_are_counted_by_rank_without_telling_their_order(name, draws, hidden):
    session, (row,) = recalled(name, draws)
    assert (row.in_order, row.cards) == (False, session.view().unseen)
    assert (list(row.counts), sum(row.counts.values())) == (list(range(1, 14)), hidden)


def test_a_screen_reader_is_told_the_same():
    cards = tuple(map(parse_card, ["KH", "AS", "KD"]))

    def spoken(*, with_suits=False, **how):
        row = OutOfSight(say("Waste"), cards, **how)
        return Voice(CardsAs.NAMES).render(row.spoken(with_suits=with_suits))

    assert spoken(in_order=False) == "Waste: one ace, two kings."
    assert spoken() == "Waste: king, ace, king."
    assert spoken(with_suits=True, at_a_time=2) == (
        "Waste: king of hearts ace of spades, king of diamonds."
    )
