from collections import Counter
from itertools import pairwise

import pytest

from game.finishing import find_finish
from game.games.spider.solver.exhaustive import Exhaustive
from game.games.spider.tidying import shortened
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import (
    PAGE_BUDGET,
    Budget,
    Verdict,
    dead_end,
    last_winnable,
    solve,
    tidy_line,
)
from tests.game.games.spider.positions import GAME, endgame, table, view_of
from tests.games import deal, moves, spider_win


def reachable(start, most):
    """By the rules alone. None if there are more."""
    seen, stack = {start}, [start]
    while stack:
        position = stack.pop()
        for move in GAME.legal_moves(position):
            if (after := GAME.play(position, move)) not in seen:
                seen.add(after)
                stack.append(after)
        if len(seen) > most:
            return None
    return seen


@pytest.mark.parametrize("name", ["spider-1suit/1", "spider-2suit-open/1", "spider-4suit/1"])
def test_a_deal_is_won_by_named_moves_and_tidying_shortens_them(name):
    dealt = deal(name)
    verdict, line = complete(solve(dealt.game, dealt.start, PAGE_BUDGET))
    tidied = complete(tidy_line(dealt.game, dealt.start, line))
    assert verdict is Verdict.WINNABLE
    assert len(tidied) < len(line)
    for one in (line, tidied):
        assert [move.card for move in one] == [move.card for move in Session(dealt, one).moves]


def test_it_wins_from_the_middle_of_a_game():
    won = spider_win()
    for stage in won.stages[60::45]:
        assert complete(solve(won.game, stage.position, PAGE_BUDGET)).verdict is Verdict.WINNABLE


def test_a_larger_budget_gives_the_same_win_and_too_small_a_one_gives_none():
    """So a deal that was dealt as winnable is always found to be so."""
    dealt = deal("spider-4suit/1")
    small, enough, any_size = (
        complete(solve(dealt.game, dealt.start, budget)) for budget in (100, 2_000, None)
    )
    assert small.verdict is Verdict.UNKNOWN
    assert enough == any_size


def test_a_game_thrown_away_still_leads_back_to_a_win():
    session = Session(deal("spider-2suit/1"), [DRAW] * 5)
    assert complete(last_winnable(session, 600)) in range(5)


def test_it_draws_onto_empty_columns_when_few_cards_are_left():
    position = table("KS-JS", rest="", stock="TS-AS", finished=7)
    assert complete(solve(GAME, position, 500)).verdict is Verdict.WINNABLE


def test_verdicts_and_dead_ends_agree_with_a_search_by_the_rules_alone():
    found = Counter()
    for position in map(endgame, range(40)):
        if (everything := reachable(position, 200)) is None:
            continue
        is_stuck = all(
            (one.face_down, one.finished) == (position.face_down, position.finished)
            for one in everything
        )
        assert complete(solve(GAME, position, 500)).verdict is Verdict.UNWINNABLE
        assert complete(dead_end(view_of(position))) == is_stuck
        found[is_stuck] += 1
    assert min(found[True], found[False]) >= 5


@pytest.mark.parametrize(
    "position",
    [
        table("JC 7H-5H", "2C 8S", "2C 7S", "AC 8H", "2C 6S", rest="AD AD"),
        table("KH 5H 4H", "", "KS 6S | 9S", rest="AD AD AD"),
        table("KH 5H", "KH 6S", "KH 6H", stock="4H 4S 5S 9C 9C 9C 9C 9C 9C 9C"),
    ],
    ids=["parents", "an empty column", "a draw"],
)
def test_the_exhaustive_search_meets_every_table_but_for_the_order_of_its_columns(position):
    met = []
    search = Exhaustive(position, lambda piles: met.append(sorted(pile.cards for pile in piles)))
    complete(search.go_on(5_000, Budget()))
    everything = reachable(position, 5_000)
    tables = {
        (one.stock, one.columns if one.stock else (*sorted(one.columns),)) for one in everything
    }
    assert search.has_failed
    assert len(met) == len(tables) > 5


@pytest.mark.parametrize(
    ("columns", "stock", "is_dead"),
    [
        pytest.param(("?? | 8S 7H", "?? | 8H"), "", True, id="only to and fro"),
        pytest.param(("?? | 8S 7H", "?? | 8H"), "?? " * 10, False, id="a draw is left"),
        pytest.param(("?? | 8S 7H", "?? | 8H", "?? | 9C"), "", False, id="a card can turn up"),
        pytest.param(("KS-5S", "?? | 9C 4S-AS"), "", False, id="a suit can be finished"),
        pytest.param(("?? | 2C 2C 2C", "5S", "6H"), "", True, id="an empty column is too few"),
        pytest.param(("?? | 2C", "5S", "6H"), "", False, id="an empty column is enough"),
    ],
)
def test_a_dead_end_is_where_no_move_can_show_a_card_or_finish_a_suit(columns, stock, is_dead):
    assert (
        complete(dead_end(view_of(table(*columns, rest="AD | AD AD AD", stock=stock)))) is is_dead
    )


def test_a_win_is_no_dead_end():
    assert not complete(dead_end(spider_win().view()))


@pytest.mark.parametrize(
    ("line", "tidied"),
    [
        pytest.param("1>2 2>1 4>5", "4>5", id="there and back"),
        pytest.param("1>6 4>5 6>2", "1>2 4>5", id="by way of an empty column"),
        pytest.param("1>6 4>5 6>2 1>3", "1>2 4>5 1>3", id="with its place needed later"),
        pytest.param("1>6 1>3 6>3", "1>6 1>3 6>3", id="a carry"),
        pytest.param("4>6 6>5", "4>5", id="turning up an unseen card"),
        pytest.param("1>2 2>6x1 draw", "1>6 draw", id="up to a draw"),
    ],
)
def test_tidying_takes_out_detours_and_nothing_else(line, tidied):
    position = table("KH 8S 7H", "8H", "9S", "?? | 3H", "4S", "", stock="?? " * 10)
    found = complete(shortened(GAME, position, moves(line)))
    assert sorted(map(str, found)) == sorted(tidied.split())
    assert GAME.replay(position, found) == GAME.replay(position, moves(line))


@pytest.mark.parametrize(
    ("columns", "is_plain"),
    [
        pytest.param(("KS-9S 4H-AH", "KH-5H 8S-6S", "5S-AS"), False, id="a run is in the way"),
        pytest.param(("KS-9S 4H-AH", "KH-5H", "5S-AS 8S-6S"), True, id="only joins"),
        pytest.param(("8S | 4H-AH", "KH-5H", "5S-AS 7S 6S", "KS-9S"), False, id="a hidden card"),
    ],
)
def test_the_end_is_plain_when_every_move_joins_two_runs(columns, is_plain):
    assert GAME.nears_finish(table(*columns, rest="", finished=6), 0) is is_plain


def test_finish_is_offered_at_a_plain_end_and_takes_the_fewest_moves():
    won = spider_win()
    plain = next(at for at in range(won.cursor) if won.view(at).nears_finish)
    assert not complete(find_finish(Session(won.deal, won.moves[: plain - 1])))
    session = Session(won.deal, won.moves[:plain])
    finish = complete(find_finish(session))
    pairs = [pair for _, up in session.position.columns for pair in pairwise(up)]
    joined = sum(over.face == (under.rank - 1, under.suit) for under, over in pairs)
    assert len(finish) == 12 * (8 - len(session.position.finished)) - joined > 1
    assert won.game.is_won(won.game.replay(session.position, finish))
