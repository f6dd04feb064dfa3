"""Whole deals, and positions made for one point each."""

import json
import statistics
from itertools import pairwise

import pytest

from game.cards import whole_deck
from game.catalog import find_game
from game.deal import numbered
from game.games.klondike.rules import RULE_SETS
from game.games.klondike.solver.best_first import SLICE, BestFirst
from game.games.klondike.solver.loss_proof import prove_loss
from game.games.klondike.solver.state import Piles
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import Verdict, dead_end, solve, tidy_line
from game.text.deal_json import layout_from_json
from game.view import View
from tests.game.games.klondike.solver.naive import can_win
from tests.games import cards, deal, klondike, moves, random_session, winning_line

DRAW_1, DRAW_3 = find_game("klondike-draw1"), find_game("klondike-draw3")


def start(game, number):
    return game.start(numbered(game, number).layout)


@pytest.mark.slow
def test_deals_that_other_solvers_decided(pytestconfig):
    lines = (pytestconfig.rootpath / "tests/deals/klondike-known.jsonl").read_text().splitlines()
    decided = 0
    for known in map(json.loads, lines):
        game = find_game(known["rules"])
        verdict, _ = complete(solve(game, game.start(layout_from_json(game, known).layout), 1000))
        if verdict is not Verdict.UNKNOWN:
            decided += 1
            assert (verdict is Verdict.WINNABLE) == known["winnable"], known
    assert decided >= 0.7 * len(lines)


def test_a_card_that_must_go_up_and_come_straight_back():
    # The 2♠ needs the 3♥, whose only place is the 4♣ that it covers.
    columns = "9C  8D 9S  5H 4S JC  AC 6D TH JS  KH 3D 2C 7S 7C  TD 6H 8H 4H 5D 2S"
    columns += "  KS KC AD KD AS 4C 3H"
    stock = "AH 2H 6S JH 2D 7H 4D 3S 7D QH 8C 9H TC 9D TS QD 5C JD QC 8S 6C QS 5S 3C"
    position = DRAW_1.start(whole_deck(cards(f"{columns} {stock}"), DRAW_1.deck))
    assert can_win(DRAW_1, position, take_backs=False) is False
    line = complete(tidy_line(DRAW_1, position, complete(solve(DRAW_1, position)).moves))
    assert tuple(moves("3H-F 3H-7")) in pairwise(line)


@pytest.mark.parametrize("name", ["klondike-draw1/24", "klondike-draw3/31999"])
def test_no_position_of_a_won_game_is_called_lost(name):
    session = Session(deal(name), winning_line(name))
    for cursor in range(0, session.cursor, 3):
        position = session.stages[cursor].position
        assert complete(solve(session.game, position, 2000)).verdict is Verdict.WINNABLE
        assert not complete(dead_end(session.view(cursor)))


@pytest.mark.slow
@pytest.mark.parametrize("game", RULE_SETS[:6], ids=str)
def test_a_game_once_lost_is_never_won_later(game):
    for seed in range(3):
        stages = random_session(game, seed, 90).stages[::10]
        verdicts = [complete(solve(game, stage.position, 200)).verdict for stage in stages]
        wins = [each is Verdict.WINNABLE for each in verdicts if each is not Verdict.UNKNOWN]
        assert wins == sorted(wins, reverse=True)


def test_an_easier_game_refutes_what_the_real_one_is_too_big_for():
    position = start(DRAW_1, 100_089)
    assert complete(solve(DRAW_1, position, 5000)).verdict is Verdict.UNWINNABLE
    alone = BestFirst(Piles(position, 1))
    assert all(alone.advance() is Verdict.UNKNOWN for _ in range(5000 // SLICE))


def test_a_winnable_deal_is_not_refuted():
    assert not complete(prove_loss(start(DRAW_3, 24)))


def test_a_search_pauses_often_and_keeps_to_its_budget(monkeypatch):
    position = start(DRAW_1, 100_089)
    assert len(list(solve(DRAW_1, position, 20 * SLICE))) == 20
    assert complete(solve(DRAW_1, position, 20 * SLICE)) == (Verdict.UNKNOWN, ())
    monkeypatch.setattr("game.games.klondike.solver.MOST_POSITIONS", 5 * SLICE)
    assert len(list(solve(DRAW_1, position))) == 5


@pytest.mark.slow
@pytest.mark.parametrize("game", [DRAW_1, DRAW_3], ids=str)
def test_tidied_lines_are_short(game):
    lengths = []
    for number in range(1, 26):
        position = start(game, number)
        if line := complete(solve(game, position, 500)).moves:
            lengths.append(len(complete(tidy_line(game, position, line))))
    assert len(lengths) > 12
    assert statistics.median(lengths) < 160


def test_tidying_drops_hops_take_backs_and_trips_round_the_stock():
    position = klondike("KH QS", "KD", "KS", "KC", foundations=(11, 12, 11, 11), stock="QH QC")
    detours = "QS-2 QS-1 QD-3 QD-F draw draw draw draw QH-4 draw QC-2"
    line = moves(f"{detours} QH-F QC-F QS-F KC-F KD-F KH-F KS-F")
    tidy = complete(tidy_line(DRAW_1, position, tuple(line)))
    assert [move.to for move in tidy if move != DRAW] == ["F"] * 7
    assert tidy.count(DRAW) == 2


def is_dead_end(position, game=DRAW_1):
    return complete(dead_end(View(game, position, (), position, ())))


def test_a_stock_card_that_never_comes_to_the_top_does_not_help():
    position = klondike("5C | 9D", stock="AS 7H 7D")
    assert is_dead_end(position, DRAW_3)
    assert not is_dead_end(position, DRAW_1)


def test_a_card_in_the_waste_helps_only_with_a_pass_left():
    game = find_game("klondike-draw1-3pass")
    assert is_dead_end(klondike("9D", waste="AS 7H", turnovers_left=0), game)
    assert not is_dead_end(klondike("9D", waste="AS 7H", turnovers_left=1), game)


def test_moving_part_of_a_run_can_be_progress():
    assert not is_dead_end(klondike("4H 3S", "4D", foundations=(0, 0, 3, 0)))
    assert is_dead_end(klondike("4H 3S", "4D", foundations=(0, 0, 2, 0)))


def test_a_take_back_is_progress_only_if_more_goes_up_for_it():
    assert not is_dead_end(klondike("AD | 3S", "5C", foundations=(0, 0, 4, 0), stock="2D"))
    assert is_dead_end(klondike("AD | 3S", "5C", foundations=(0, 0, 4, 0)))


@pytest.mark.parametrize("game", RULE_SETS[:6], ids=str)
def test_a_stock_with_unseen_cards_is_no_dead_end(game):
    assert not complete(dead_end(Session(numbered(game, 1)).view()))
