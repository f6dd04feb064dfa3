from itertools import pairwise

import pytest

from game.autoplay import autoplay
from game.catalog import find_game
from game.jobs import complete
from game.rules import Tally
from game.session import Session
from game.view import View
from tests.games import cards, deal, klondike, moves, winning_line

DRAW_1, DRAW_3 = find_game("klondike-draw1"), find_game("klondike-draw3")
SPADES_TO_GO = (13, 13, 13, 10)


def finish(game, position, unseen="", **tally):
    view = View(game, position, cards(unseen), position, ())
    return list(game.finish(view, Tally(points=500, **tally)))


def game_of(name):
    if name != "klondike-draw1/4":
        return Session(deal(name), winning_line(name))
    complete(autoplay(session := Session(deal(name)), "hint"))
    return session


@pytest.mark.parametrize(
    "name",
    ["klondike-draw1/4", "klondike-draw1/24", "klondike-draw3/31999", "klondike-draw3-3pass/32000"],
)
def test_every_finish_on_offer_wins_and_takes_no_point_away(name):
    session = game_of(name)
    offers = {
        at: line
        for at, step in enumerate(session.steps)
        if (line := session.game.finish(session.view(at), step.tally))
    }
    assert offers
    for at, line in offers.items():
        finished = Session(session.deal, [*session.line[:at], *line])
        assert finished.game.is_won(finished.position)
        assert all(a.tally.points <= b.tally.points for a, b in pairwise(finished.steps[at:]))


def test_no_finish_when_the_stock_cannot_be_got_through():
    stuck = klondike(stock="JS QS KS", foundations=SPADES_TO_GO, turnovers_left=0)
    assert finish(DRAW_1, stuck) == moves("draw JS-F draw QS-F draw KS-F")
    assert finish(DRAW_3, stuck) == []


def test_a_waste_card_waits_on_a_column_to_save_a_pass():
    position = klondike("KH", stock="QS JS QH", waste="KS", foundations=(13, 13, 11, 10))
    assert finish(DRAW_1, position)[:3] == moves("KS-2 draw QS-1")


def test_the_waste_is_turned_over_only_while_that_is_free():
    buried = klondike(waste="JS TS 9S QS KS", foundations=(13, 13, 13, 8))
    assert finish(DRAW_1, buried) == []
    assert finish(DRAW_3, buried, turnovers=2) != []
    assert finish(DRAW_3, buried, turnovers=3) == []


def test_stock_cards_that_were_never_seen_do_not_decide_the_offer():
    position = klondike(stock="JS QS KS", foundations=SPADES_TO_GO)
    assert finish(DRAW_1, position, unseen="JS QS KS") == []
