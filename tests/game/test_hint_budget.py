"""No hint searches more than so many positions. They are counted here, and not by the hint."""

import gc
import random
from collections import Counter
from dataclasses import replace

import pytest

from game.advice import hint
from game.cards import DECK
from game.catalog import find_game
from game.coach.memory import CompanionAdviser
from game.deal import Deal
from game.games.golf.hint.network import GolfNetwork
from game.games.klondike.hint import planner, search
from game.games.klondike.hint.planner import Aim
from game.games.klondike.solver import best_first
from game.games.pyramid.hint.estimate import Estimator
from game.games.pyramid.solver.depth_first import DepthFirst
from game.games.spider.hint import search as spider_search
from game.games.spider.solver.exhaustive import Exhaustive
from game.games.streaks import solver as sweeping
from game.games.streaks.hint import sight
from game.games.tripeaks.hint.network import TriPeaksNetwork
from game.jobs import RememberedJob, complete
from game.moves import DRAW
from game.session import Session
from tests.game.companion.test_companion_advice import lacking
from tests.game.games.klondike.hint.games import view_of
from tests.game.games.spider import positions as spider
from tests.games import deal, klondike, moves
from tools.benchmarks.long_games import long_game

MOST_POSITIONS = 10_000
"""At 0.1 ms each."""


def forget():
    for one in gc.get_objects():
        if type(one) is RememberedJob:
            one.forget()


@pytest.fixture
def positions_for(monkeypatch):
    """How many a hint takes with nothing remembered. Each kind counts by what it costs."""
    counts = Counter()

    def count(owner, name, cost):
        function = getattr(owner, name)

        def counted(*arguments):
            counts[name] += cost(*arguments) if callable(cost) else cost
            assert counts.total() <= MOST_POSITIONS, counts
            return function(*arguments)

        monkeypatch.setattr(owner, name, counted)

    count(sight, "_extended", 0.03)
    count(sight.Sight, "_unseen_but", 0.3)
    count(GolfNetwork, "log_odds", 0.5)
    count(TriPeaksNetwork, "log_odds", 0.5)
    count(sweeping, "Turn", lambda _top, _before, after, _offers: after.bit_length() / 12_000)
    count(search, "Node", 1)
    count(best_first.BestFirst, "advance", best_first.SLICE)
    count(spider_search, "score_of", 1)
    count(Exhaustive, "_offer", 0.05)
    count(DepthFirst, "_following", 1 / 8)
    count(Estimator, "_measures", 0.4)

    def measure(asked, advise=hint):
        forget()
        counts.clear()
        advise(asked)
        return counts.total()

    return measure


def test_a_full_golf_table_with_four_cards_in_the_stock(positions_for):
    assert 1_000 < positions_for(Session(deal("golf/119"), [DRAW] * 12).view()) < MOST_POSITIONS


def golf_in_which_nearly_all_connects(rules):
    """Sixes to eights at the columns' ends, and the ranks next to those beneath them."""
    chance = random.Random(4)
    top, *cards = sorted(DECK, key=lambda card: abs(card.rank - 7) + 1.5 * chance.random())
    table = [cards[column + 7 * depth] for column in range(7) for depth in (4, 3, 2, 1, 0)]
    return Session(Deal(find_game(rules), (*table, top, *cards[35:])))


@pytest.mark.parametrize("rules", ["golf", "golf-open"])
def test_a_table_with_countless_runs_is_within_it_and_still_gets_a_long_one(positions_for, rules):
    view = golf_in_which_nearly_all_connects(rules).view()
    assert positions_for(view) < 3_000
    assert len(hint(view).moves) >= 10


@pytest.mark.parametrize("rules", ["golf", "golf-open"])
def test_leaving_the_plan_at_every_card_does_not_multiply_it(positions_for, rules):
    session = golf_in_which_nearly_all_connects(rules)
    for _ in range(6):
        advised = hint(session.view()).move
        others = (move for move in session.game.legal_moves(session.position) if move != advised)
        session.play(next(others))
    assert len(session.view().since) == 6
    assert positions_for(session.view()) < 6_000


@pytest.mark.parametrize(
    ("name", "style", "length"),
    [
        ("klondike-draw3/1009", "random", 46),
        ("klondike-draw3/1002", "random", 133),
        ("klondike-draw3-open/1001", "random", 50),
        ("klondike-draw3-3pass-open/1001", "random", 15),
        ("pyramid-1pass-open/1027", "random", 1),
        ("pyramid-1pass-open/2010", "draws", 3),
        ("klondike-draw1-3pass-open/2001", "draws", 43),
        ("tripeaks/1034", "random", 2),
    ],
)
def test_a_hard_position_of_other_play(positions_for, name, style, length):
    assert 500 < positions_for(long_game(deal(name), style, length).view()) < MOST_POSITIONS


@pytest.mark.parametrize(
    "name",
    [
        "klondike-draw3/500000001",
        "klondike-draw1-3pass/500000001",
        "golf/119",
    ],
)
def test_a_companion_game_with_remembered_cards_is_within_it_too(positions_for, name):
    real = deal(name)
    session = lacking(real, range(len(DECK) - 5, len(DECK)))
    positions = positions_for(session, lambda asked: complete(CompanionAdviser().advise(asked)))
    assert 2_000 < positions < MOST_POSITIONS


def test_what_earlier_hints_found_does_not_stretch_the_budget():
    session = Session(deal("golf/119"), [DRAW] * 13)
    forget()
    afresh = hint(session.view(12))
    forget()
    for cursor in (13, 11):
        hint(session.view(cursor))
    assert hint(session.view(12)) == afresh


def test_with_no_budget_for_a_new_plan_klondike_leads_back_to_the_old_one(monkeypatch):
    for row in ("ANCHOR", "LAST_TURN", "LAST_PROGRESS"):
        monkeypatch.setattr(planner, f"WORK_FROM_THE_{row}", 0)
    position = klondike(
        "KC QH JC", "KD QS JH", "JS JD KS | QC", foundations=(10,) * 4, stock="QD KH"
    )
    start = view_of("draw1", position)
    detour = tuple(moves("TH-1 TS-2 9S-1 9H-2"))
    view = replace(start, position=start.game.replay(start.position, detour), since=detour)
    advised = hint(view).moves
    assert set(advised[:4]) == set(moves("9H-F 9S-F TS-F TH-F"))
    assert advised[4:] == hint(start).moves


def test_klondike_gives_up_in_an_open_deal_where_it_cannot_rule_out_a_dead_end(monkeypatch):
    game = find_game("klondike-draw3-open")
    position = klondike("AC | 5S", "6H", stock="3C 3D 3H")
    assert complete(planner.searched_plan(game, position, 1_000)).aim is Aim.SHOW
    monkeypatch.setattr(planner, "DEAD_END_BUDGET", 0)
    forget()
    assert complete(planner.searched_plan(game, position, 1_000)).aim is Aim.GIVE_UP
    forget()


def test_spider_with_empty_columns_and_a_player_who_shuffles(positions_for):
    columns = "?? | 9S 8H 7S 6H 5S", "?? | 9H 8S 7H 6S", "?? | 2S TS 9S", "?? | 4S QH JS TH", "9H"
    position = spider.table(*columns, "", "", stock="?? " * 10)
    view, chance = replace(spider.view_of(position), unseen=DECK[:20]), random.Random(1)
    while len(view.since) < 150:
        move = chance.choice(view.game.legal_moves(view.position))
        after = view.game.play(view.position, move)
        if (after.face_down, after.stock) == (position.face_down, position.stock):
            view = replace(view, position=after, since=(*view.since, move))
    assert 2_000 < positions_for(view) < MOST_POSITIONS
