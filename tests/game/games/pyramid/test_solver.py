import json
import random
from collections import Counter
from itertools import permutations
from pathlib import Path

import pytest

from game.catalog import find_game
from game.deal import numbered
from game.games.pyramid.boards import NUMBER, uncovered
from game.games.pyramid.solver.depth_first import DepthFirst
from game.jobs import complete
from game.solving import Verdict, dead_end, solve, tidy_line
from tests.game.games.pyramid.positions import GAME, can_be_won, pyramid, random_endgame, view_of
from tests.games import deal, moves

KNOWN = Path(__file__).parents[3] / "deals/pyramid-verdicts.jsonl"


def solved(position, budget=None):
    return complete(solve(GAME, position, budget))


def test_a_card_counts_the_same_in_the_number_of_each_of_the_1430_boards():
    steps = {(at, NUMBER[one] - NUMBER[one ^ 1 << at]) for one in NUMBER for at in uncovered(one)}
    assert (len(NUMBER), len(steps)) == (1430, 28)


@pytest.mark.slow
def test_it_agrees_with_a_search_of_every_move():
    chance, seen = random.Random(1), Counter()
    for _ in range(400):
        position = random_endgame(chance)
        is_winnable = can_be_won(position)
        assert solved(position).verdict == ("winnable" if is_winnable else "unwinnable"), position
        steps = complete(DepthFirst(position, 10**6).next_win())
        seen["won", is_winnable] += 1
        in_passing = [move.card in position.pyramid for move in steps.in_passing] if steps else []
        seen["digs"] += False in in_passing
        seen["pairs inside"] += True in in_passing
    assert min(seen.values()) > 15


@pytest.mark.slow
def test_a_game_is_called_lost_when_no_order_of_the_unseen_cards_wins():
    chance, seen = random.Random(2), Counter()
    while seen.total() < 400:
        position = random_endgame(chance)
        if len(position.stock) < 3:
            continue
        unseen = min(len(position.stock) - 1, 3)
        known, hidden = position.stock[:-unseen], position.stock[-unseen:]
        worlds = (position._replace(stock=known + order) for order in permutations(hidden))
        is_lost = all(solved(world).verdict is Verdict.UNWINNABLE for world in worlds)
        is_called_lost = complete(dead_end(view_of(position, unseen)))
        assert is_called_lost <= is_lost, position
        assert is_called_lost == is_lost or position.turnovers_left, position
        seen[is_lost] += 1
    assert min(seen.values()) > 50


def test_two_pairs_that_wait_for_each_other_are_lost_whatever_the_passes():
    position = pyramid("KC / 5C 4C / 9C KD 8C", stock="2C JC", turnovers_left=2)
    assert solved(position, budget=0).verdict is Verdict.UNWINNABLE


def test_it_pairs_stock_and_waste_to_dig_also_on_its_way():
    position = pyramid("5C / 2C --", stock="8C 6C 7C JC")
    assert list(solved(position).moves) == moves("draw draw 6C+7C 2C+JC 5C+8C")


def test_a_pair_that_lies_in_the_waste_already_cannot_be_made():
    position = pyramid("5C / 2C --", waste="8C 6C 7C", stock="JC")
    assert solved(position).verdict is Verdict.UNWINNABLE
    assert solved(position._replace(turnovers_left=1)).verdict is Verdict.WINNABLE


def test_deals_with_known_answers():
    for known in map(json.loads, KNOWN.read_text().splitlines()):
        game = find_game(known["rules"])
        verdict, _ = complete(solve(game, game.start(numbered(game, known["number"]).layout)))
        assert verdict == ("winnable" if known["winnable"] else "unwinnable"), known


def test_a_search_that_runs_out_says_so():
    assert solved(GAME.start(deal("pyramid/1").layout), budget=1).verdict is Verdict.UNKNOWN


def test_tidying_never_lengthens_a_line_and_often_shortens_it():
    saved = []
    for number in range(1, 9):
        start = GAME.start(numbered(GAME, number).layout)
        if line := solved(start).moves:
            saved.append(len(line) - len(complete(tidy_line(GAME, start, line))))
    assert min(saved) >= 0
    assert max(saved) > 0
