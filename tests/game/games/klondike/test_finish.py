from itertools import permutations

import pytest

from game.advice import autoplay
from game.cards import DECK
from game.finishing import find_finish
from game.jobs import complete
from game.rules import Tally
from game.session import Session, Stage
from tests.games import cards, deal, klondike, moves, winning_line

DRAW_1, DRAW_3 = "klondike-draw1", "klondike-draw3"
SPADES_TO_GO = (13, 13, 13, 10)


def session_at(rules, position, unseen="", turnovers=0):
    session = Session(deal(f"{rules}/1"))
    tally = Tally(points=500, turnovers=turnovers)
    session.stages = [Stage(position, tally, frozenset(DECK) - set(cards(unseen)), 0)]
    return session


def finish(session):
    """Whatever is offered must win, and lower no score on the way."""
    if found := complete(find_finish(session)):
        game, stages = session.game, finished(session, found).stages[session.cursor :]
        assert game.is_won(stages[-1].position)
        for scheme in game.schemes:
            scores = [game.score(scheme, stage.tally, stage.position, 20) for stage in stages]
            assert scores == sorted(scores)
    return found


def finished(session, line):
    played = session.snapshot()
    for move in line:
        played.play(move)
    return played


def with_unseen_cards_in_every_order(session):
    game, unseen = session.game, session.view().unseen
    for order in permutations(unseen):
        other, swap = session.snapshot(), dict(zip(unseen, order, strict=True))
        position = game.relabel(session.position, lambda card, swap=swap: swap.get(card, card))
        other.stages[-1] = other.stages[-1]._replace(position=position)
        yield other


@pytest.mark.slow
@pytest.mark.parametrize("name", ["klondike-draw1/24", "klondike-draw3-3pass/32000"])
def test_the_offer_never_depends_on_the_cards_still_unseen(name):
    session = Session(deal(name), winning_line(name))
    left = [len(session.view(at).unseen) for at in range(session.cursor)]
    for count in {0, 1, 2, 3}.intersection(left):
        session.seek(left.index(count))
        offers = [finish(other) for other in with_unseen_cards_in_every_order(session)]
        assert len(set(map(bool, offers))) == 1


def test_a_win_that_hangs_on_where_two_unseen_cards_lie_is_not_certain():
    waste = "JH JC KD QC JD KS QH KH"
    lucky = klondike("JS | QD", "KC | QS", waste=waste, foundations=(10,) * 4, turnovers_left=0)
    assert finish(session_at(f"{DRAW_3}-1pass", lucky))
    assert finish(session_at(f"{DRAW_3}-1pass", lucky, unseen="JS KC")) == ()


def test_a_win_that_any_face_down_card_allows_is_certain():
    position = klondike("KS | JS", "KH | QS", foundations=(13, 13, 12, 10))
    assert finish(session_at(DRAW_3, position, unseen="KS KH"))


def test_unseen_stock_cards_are_certain_only_if_no_order_of_them_costs_a_pass():
    stock = "JS QS KS"
    assert finish(session_at(DRAW_1, klondike(stock=stock, foundations=SPADES_TO_GO), stock))
    # Drawn as ten, jack, nine, the jack would bury the ten.
    position = klondike("KS", "QS", stock="9S JS TS", foundations=(13, 13, 13, 8))
    assert finish(session_at(DRAW_1, position))
    assert finish(session_at(DRAW_1, position, unseen="9S JS TS")) == ()


def test_with_every_card_seen_it_is_offered_just_where_there_is_a_win():
    stuck = klondike("KH", waste="JS QS KS", foundations=(13, 13, 12, 10), turnovers_left=0)
    assert finish(session_at(f"{DRAW_3}-1pass", stuck))  # The king and queen wait on columns.
    unlucky = klondike(
        "KC | QD", "JS | QS", waste="JH JC KD QC JD KS QH KH", foundations=(10,) * 4
    )._replace(turnovers_left=0)
    assert finish(session_at(f"{DRAW_3}-1pass", unlucky)) == ()


def test_it_turns_the_waste_over_only_while_that_is_free():
    buried = klondike(waste="JS TS 9S QS KS", foundations=(13, 13, 13, 8))
    assert finish(session_at(DRAW_1, buried)) == ()
    assert finish(session_at(f"{DRAW_1}-3pass", buried._replace(turnovers_left=2))) == ()
    assert finish(session_at(DRAW_3, buried, turnovers=2))
    assert finish(session_at(DRAW_3, buried, turnovers=3)) == ()


def test_a_win_that_takes_a_card_back_waits_until_the_player_has_done_that():
    stuck = klondike(waste="JS QS KS", foundations=SPADES_TO_GO, turnovers_left=0)
    session = session_at(f"{DRAW_3}-1pass", stuck)
    assert finish(session) == ()
    session.play(*moves("KH-1"))
    assert finish(session)


def test_a_waste_card_waits_on_a_column_to_save_a_pass():
    position = klondike("KH", stock="QS JS QH", waste="KS", foundations=(13, 13, 11, 10))
    assert list(finish(session_at(DRAW_1, position))[:3]) == moves("KS-2 draw QS-1")


def by_hand(name):
    session = Session(deal(name))
    assert complete(autoplay(session, "simple"))
    return session


def test_it_saves_the_pass_that_the_simple_player_saves():
    session = by_hand(f"{DRAW_1}/23")
    assert session.tally.points == 630
    session.seek(76)
    assert finished(session, finish(session)).tally.points == 630


WON_BY_HAND = {
    DRAW_1: (4, 7, 8, 23),
    f"{DRAW_1}-3pass": (4, 7),
    f"{DRAW_1}-1pass": (52, 90),
    f"{DRAW_1}-open": (8,),
    DRAW_3: (3, 8, 17),
    f"{DRAW_3}-3pass": (32, 43),
    f"{DRAW_3}-1pass": (206,),
}


@pytest.mark.parametrize("rules", WON_BY_HAND)
def test_in_whole_games_it_comes_as_early_and_scores_as_much_as_play_by_hand(rules):
    for number in WON_BY_HAND[rules]:
        session = by_hand(f"{rules}/{number}")
        points, offers = [stage.tally.points for stage in session.stages], 0
        for cursor in range(0, session.cursor, 2):
            session.seek(cursor)
            if line := finish(session):
                assert finished(session, line).tally.points >= points[-1]
                offers += 1
            elif len(session.view().unseen) <= 1 and session.position.face_down <= 3:
                assert points[cursor:] != sorted(points[cursor:]), "by hand, the rest is free"
        assert offers > 5


@pytest.mark.parametrize("name", ["klondike-draw1-open/24", "tripeaks-open/1"])
def test_an_open_deal_is_not_finished_for_the_player_at_its_start(name):
    assert finish(Session(deal(name))) == ()
