import random
from collections import Counter
from itertools import permutations

import pytest

from game.best_line import LineSearch
from game.cards import KING
from game.deal import numbered
from game.games.freecell import solver
from game.games.freecell.rules import goes_on
from game.games.freecell.solver.best_first import WinSearch
from game.games.freecell.solver.costs import FOR_A_WIN, CostedTable
from game.games.freecell.solver.loss_proof import prove_loss
from game.games.freecell.solver.ordering import one_dig_at_a_time
from game.games.freecell.solver.state import Table, step_of, steps_of
from game.jobs import complete
from game.session import Session
from game.solving import PAGE_BUDGET, Aim, Verdict, check_wins, dead_end, solve, tidy_line
from tests.game.games.freecell.positions import (
    FULL_CELLS,
    GAME,
    NOTHING_FITS,
    small_game,
    table,
    view_of,
)
from tests.games import deal, moves, proof_of, winning_line


def naive_results(columns, cells, heights, room):
    """After every legal move. It shares no code with the solver, and sends nothing up by itself."""
    gaps, piles = columns.count(()), [*columns, *((card,) for card in cells)]

    def rest(changed):
        now = [changed.get(at, pile) for at, pile in enumerate(piles)]
        return tuple(sorted(now[: len(columns)])), frozenset().union(*now[len(columns) :])

    for at, pile in enumerate(piles):
        if pile and heights[(card := pile[-1]).suit] == card.rank - 1:
            raised = (*heights[: card.suit], card.rank, *heights[card.suit + 1 :])
            yield (*rest({at: pile[:-1]}), raised)
        if pile and at < len(columns) and len(cells) < room:
            yield rest({at: pile[:-1]})[0], cells | {pile[-1]}, heights
    for at, to in permutations(range(len(piles)), 2):
        pile, target = piles[at], piles[to]
        longest = (room - len(cells) + 1) * 2 ** (gaps - (not target)) if to < len(columns) else 0
        for size in range(1, min(len(pile), longest) + 1):
            if size > 1 and not goes_on(pile[-size + 1], pile[-size]):
                break
            if not target or goes_on(pile[-size], target[-1]):
                yield (*rest({at: pile[:-size], to: target + pile[-size:]}), heights)


def naive_shortest(position):
    """None if there is no win."""
    layer = {(tuple(sorted(position.columns)), frozenset(), position.foundations)}
    seen, length = set(layer), 0
    while layer:
        if any(heights == (KING,) * 4 for _, _, heights in layer):
            return length
        layer = {new for old in layer for new in naive_results(*old, len(position.cells))} - seen
        seen |= layer
        length += 1
    return None


@pytest.mark.parametrize(
    ("ranks", "columns", "cells", "games"),
    [(5, 3, 1, 60), (4, 3, 1, 40), (5, 2, 3, 40), (4, 2, 2, 60)],
)
def test_each_search_agrees_with_one_of_every_move(ranks, columns, cells, games):
    chance, seen = random.Random(ranks), Counter()
    for _ in range(games):
        position = small_game(chance, ranks, columns, cells)
        fewest, finder = naive_shortest(position), WinSearch(position)
        complete(finder.run(10**6))
        is_lost = complete(prove_loss(Table(position)))
        assert is_lost == (finder.win is None) == (fewest is None), position
        seen[is_lost] += 1
        if not is_lost:
            line = complete(solve(GAME, position)).moves
            shortest = complete(solver.shorten(GAME, position, line, None))
            check_wins(GAME, position, shortest.moves)
            assert (len(shortest.moves), shortest.is_proven) == (fewest, True), position
    assert len(seen) == 2, "some are won and some lost"


def test_the_proof_agrees_with_the_search_for_a_win_in_larger_games():
    chance, seen = random.Random(0), Counter()
    for _ in range(60):
        position = small_game(chance, chance.choice((7, 8)), 4, chance.choice((1, 2, 3)))
        finder = WinSearch(position)
        complete(finder.run(10**6))
        is_lost = complete(prove_loss(Table(position)))
        assert is_lost == (finder.win is None), position
        seen[is_lost] += 1
    assert min(seen[True], seen[False]) >= 8


def test_the_steps_are_the_legal_moves_with_the_keys_and_costs_of_where_they_lead():
    for stage in Session(deal("freecell/1"), winning_line("freecell/1")).stages[:-1]:
        position = stage.position
        if GAME.safe_move(position):
            continue
        costed = CostedTable(position, FOR_A_WIN)
        start, results = costed.start, {}
        for move in GAME.legal_moves(position):
            assert costed.allows(start, step_of(position, move))
            after = CostedTable(GAME.play(position, move), FOR_A_WIN)
            if after.start.key != start.key:  # A whole column to an empty one changes nothing.
                results[step_of(position, move)] = after.cost(after.start), after.start.key
        options = costed.steps(start, costed.cost(start))
        assert {step: (cost, key) for cost, key, step in options} == results


@pytest.mark.slow
@pytest.mark.parametrize("number", GAME.lost_deals)
def test_the_page_can_prove_each_deal_that_it_calls_lost(number):
    session = Session(numbered(GAME, number))
    assert complete(solve(GAME, session.position, PAGE_BUDGET)).verdict is Verdict.UNWINNABLE
    assert not complete(dead_end(session.view())), "the player may still try"


def test_a_budget_that_runs_out_gives_no_verdict():
    assert complete(solve(GAME, deal("freecell/11982").start, 100)).verdict is Verdict.UNKNOWN


def test_any_win_is_a_line_to_beat_and_more_search_never_makes_it_longer():
    start = deal("freecell/1").start
    detour = moves("6S-C 9C-C")
    line = (*detour, *complete(solve(GAME, GAME.replay(start, detour))).moves)
    lines = [complete(solver.shorten(GAME, start, line, budget)).moves for budget in (0, 800)]
    for each in lines:
        check_wins(GAME, start, each)
    assert len(line) >= len(lines[0]) > len(lines[1])


def test_the_shortest_win_is_proven_near_the_end_and_only_found_at_the_start():
    dealt = deal("freecell/2")
    line = complete(tidy_line(GAME, dealt.start, proof_of(dealt)))
    for cursor, is_proven in ((0, False), (len(line) - 25, True)):
        session = Session(dealt, line[:cursor])
        best = complete(LineSearch(session, line[cursor:], Aim.SHORTEST, 1_000).run())
        assert best.is_proven == is_proven
        assert len(best.moves) <= len(line) - cursor


def test_a_win_is_put_in_order_so_that_one_card_is_dug_out_at_a_time():
    start = table("JH QS KH", "QC KC", "QD KD", "QH KS", free=4)
    mixed = steps_of(GAME, start, moves("KH-C KD-5 QS-C"))
    in_order = one_dig_at_a_time(Table(start), mixed)
    assert in_order == mixed[1:2] + mixed[:1] + mixed[2:]


NO_MOVE = table(*NOTHING_FITS, cells=FULL_CELLS)
TO_AND_FRO = table("AC 2C 9H 8S", "AD 2D 9D", *NOTHING_FITS[2:], cells=FULL_CELLS)


@pytest.mark.parametrize(
    ("position", "is_over"),
    [
        (NO_MOVE, True),
        (TO_AND_FRO, True),
        (NO_MOVE._replace(cells=(*NO_MOVE.cells[:3], None)), False),
        (table("AC 2C 9C 8S", "AD 2D 9D", *NOTHING_FITS[2:], cells=FULL_CELLS), False),
        (table("2C AC 9H 8S", "AD 2D 9D", "AH 2H TS", *NOTHING_FITS[3:], cells=FULL_CELLS), False),
    ],
    ids=["no move", "to and fro", "a free cell", "a card to uncover", "one after a shuffle"],
)
def test_a_game_is_over_only_when_no_moves_get_anywhere(position, is_over):
    assert complete(dead_end(view_of(position))) == is_over
