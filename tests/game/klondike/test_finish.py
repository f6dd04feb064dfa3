from itertools import pairwise, permutations

import pytest

from game.cards import DECK
from game.catalog import find_game
from game.finishing import finishing
from game.jobs import complete
from game.klondike.finish import played_out
from game.rules import Tally
from game.session import Session, Step
from tests.games import cards, deal, klondike, moves, winning_line

DRAW_1, DRAW_3 = "klondike-draw1", "klondike-draw3"
SPADES_TO_GO = (13, 13, 13, 10)


def session_at(rules, position, unseen=""):
    session = Session(deal(f"{rules}/1"))
    session.steps = [Step(position, Tally(points=500), frozenset(DECK) - set(cards(unseen)), 0)]
    return session


def finish(session):
    """Whatever is offered must win."""
    if found := complete(finishing(session)):
        assert session.game.is_won(session.game.replay(session.position, found.moves))
    return found


def with_unseen_cards_in_every_order(session):
    game, unseen = session.game, session.view().unseen
    for order in permutations(unseen):
        other, swap = session.snapshot(), dict(zip(unseen, order, strict=True))
        position = game.relabel(session.position, lambda card, swap=swap: swap.get(card, card))
        other.steps[-1] = other.steps[-1]._replace(position=position)
        yield other


@pytest.mark.slow
@pytest.mark.parametrize("name", ["klondike-draw1/24", "klondike-draw3-3pass/32000"])
def test_it_is_offered_by_the_last_unseen_card_and_never_depends_on_those_still_unseen(name):
    session = Session(deal(name), winning_line(name))
    left = [len(session.view(at).unseen) for at in range(session.cursor)]
    for count in {0, 1, 2, 3}.intersection(left):
        session.seek(left.index(count))
        offers = [finish(other) for other in with_unseen_cards_in_every_order(session)]
        assert len({offer and offer.may_cost_points for offer in offers}) == 1
        assert count > 1 or offers[0]


def test_a_win_that_hangs_on_where_two_unseen_cards_lie_is_not_certain():
    waste = "JH JC KD QC JD KS QH KH"
    lucky = klondike("JS | QD", "KC | QS", waste=waste, foundations=(10,) * 4, turnovers_left=0)
    assert finish(session_at(f"{DRAW_3}-1pass", lucky))
    assert finish(session_at(f"{DRAW_3}-1pass", lucky, unseen="JS KC")) is None


def test_a_win_that_any_face_down_card_allows_is_certain():
    position = klondike("KS | JS", "KH | QS", foundations=(13, 13, 12, 10))
    assert finish(session_at(DRAW_3, position, unseen="KS KH"))


def test_with_no_card_face_down_a_free_stock_is_certain_unseen_and_no_other_is():
    stock = "KS 9S JS TS QS"
    position = klondike(stock=stock, foundations=(13, 13, 13, 8))
    assert finish(session_at(DRAW_1, position, unseen=stock))
    assert finish(session_at(DRAW_3, position, unseen=stock)) is None
    limited = position._replace(turnovers_left=2)
    assert finish(session_at(f"{DRAW_1}-3pass", limited, unseen=stock)) is None


def test_with_every_card_seen_it_is_offered_just_where_there_is_a_win():
    stuck = klondike(waste="JS QS KS", foundations=SPADES_TO_GO, turnovers_left=0)
    assert finish(session_at(f"{DRAW_3}-1pass", stuck))  # The king and queen wait on columns.
    unlucky = klondike(
        "KC | QD", "JS | QS", waste="JH JC KD QC JD KS QH KH", foundations=(10,) * 4
    )._replace(turnovers_left=0)
    assert finish(session_at(f"{DRAW_3}-1pass", unlucky)) is None


def test_it_says_when_points_are_lost_and_avoids_that_where_it_can():
    buried = klondike(waste="JS TS 9S QS KS", foundations=(13, 13, 13, 8))
    assert finish(session_at(DRAW_1, buried)).may_cost_points
    assert not finish(session_at(DRAW_3, buried)).may_cost_points

    session = session_at(
        DRAW_1, klondike("KH", stock="QS JS QH", waste="KS", foundations=(13, 13, 11, 10))
    )
    for move in finish(session).moves:
        session.play(move)
    assert all(a.tally.points <= b.tally.points for a, b in pairwise(session.steps))


def test_a_waste_card_waits_on_a_column_to_save_a_pass():
    position = klondike("KH", stock="QS JS QH", waste="KS", foundations=(13, 13, 11, 10))
    line = played_out(find_game(DRAW_1), position, builds=True)
    assert list(line[:3]) == moves("KS-2 draw QS-1")


@pytest.mark.parametrize("name", ["klondike-draw1-open/24", "tripeaks-open/1"])
def test_an_open_deal_is_not_finished_for_the_player_at_its_start(name):
    assert finish(Session(deal(name))) is None
