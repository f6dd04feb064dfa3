"""Carrying, steps, and the two players that do not search."""

from collections import Counter

import pytest

from game.advice import autoplay, simple_move
from game.deal import LEVELS
from game.games.spider import levels
from game.games.spider.carrying import carry
from game.games.spider.steps import Pile, Piles, moves_of, table_after
from game.jobs import complete
from game.session import Session
from tests.game.games.spider.positions import GAME, table, tangle, view_of
from tests.games import deal

MIXED = ["9S", "8H", "7S", "6H", "5S", "4H", "3S", "2H", "AS"]


@pytest.mark.parametrize("gaps", range(4))
@pytest.mark.parametrize("target", ["TS", ""], ids=["onto a parent", "into an empty column"])
def test_each_spare_empty_column_doubles_the_runs_that_can_be_carried(gaps, target):
    def carried(runs):
        position = table(f"?? | {' '.join(MIXED[:runs])}", target, *[""] * gaps)
        moves = carry(position, 0, 1, runs)
        assert not moves or GAME.replay(position, moves) == position.after(0, 1, runs)
        return len(moves)

    assert carried(2**gaps) == 3**gaps
    assert not carried(2**gaps + 1)


@pytest.mark.parametrize(
    ("columns", "count", "line"),
    [
        pytest.param(("8S 7H", "9S", "8C"), 2, "1>3 1>2 3>2", id="a spare parent"),
        pytest.param(("8S 7H", "9S", "", "8C"), 2, "1>4 1>2 4>2", id="a parent before a gap"),
        pytest.param(("8S 7H 6S", "9S", "8C"), 3, "", id="too little room"),
        pytest.param(
            ("8S 7H 6H 5C", "9S", "", "7D"),
            4,
            "1>3 1>4 3>4 1>3 1>2 3>2 4>3 4>2 3>2",
            id="a run that has to be torn",
        ),
        pytest.param(("3H 2S AS", "4H", "KS-3S"), 3, "", id="a parent whose suit would leave"),
        pytest.param(("8S 6H", "9S", "", ""), 2, "", id="no sequence"),
        pytest.param(("8S 7H", "TS", ""), 2, "", id="no fit"),
        pytest.param(("??", "", ""), 1, "", id="an unseen card"),
    ],
)
def test_carrying(columns, count, line):
    assert " ".join(map(str, carry(table(*columns), 0, 1, count))) == line


def steps_in(*columns):
    piles = Piles(Pile)
    steps = piles.steps(piles.table_of(table(*columns)))
    return {(source + 1, target + 1, count, back) for source, target, _, _, count, back, _ in steps}


def test_a_run_is_torn_only_to_make_a_longer_one():
    assert steps_in("7H 6H", "8H 7H", "2C 7H", "9S-7S") == {(1, 2, 1, 0)}


def test_two_tails_change_parents_only_with_room_and_to_join_a_suit():
    assert steps_in("8S 7H", "8H 7S") == set()
    assert (2, 1, 1, 1) in steps_in("8S 7H", "8H 7S", "")
    assert (2, 1, 1, 1) in steps_in("8S 7H", "8H 7C", "8C")
    assert not any(back for *_, back in steps_in("8S 7H", "8C 7D", ""))


def test_every_step_is_legal_moves_that_lead_to_its_table():
    kinds = Counter()
    for seed in range(150):
        position, piles = tangle(seed), Piles(Pile)
        before = piles.table_of(position)
        fills = [] if all(up for _, up in position.columns) else piles.fills(before)
        for step in piles.steps(before) + fills:
            *_, back, most = step
            moves = moves_of(position, step)
            after = GAME.replay(position, moves)
            assert 0 < len(moves) <= most
            assert piles.table_of(after) == table_after(before, step)
            kinds.update(swap=bool(back), carry=most > 3, finish=bool(after.finished))
    assert min(kinds.values()) > 10


@pytest.mark.parametrize(
    ("columns", "move"),
    [
        pytest.param(("9S", "TH", "4H", "5H"), "3>4", id="its own suit first"),
        pytest.param(("4S", "5H", "9S", "TH"), "3>4", id="then the highest"),
        pytest.param(("5C 4S", "5H"), "draw", id="not from parent to parent"),
        pytest.param(("5C 4S", "5S"), "1>2", id="but to its own suit"),
        pytest.param(("2C | 9S 8S", ""), "1>2", id="into an empty column"),
        pytest.param(("9S-7S", ""), "1>2x1", id="a single card, to draw"),
    ],
)
def test_the_simple_player(columns, move):
    assert str(simple_move(view_of(table(*columns, stock="AC " * 10)))) == move


@pytest.mark.parametrize("rules", ["spider-1suit", "spider-1suit-open"])
def test_the_simple_player_wins_some_games_and_ends_the_others(rules):
    games = [Session(deal(f"{rules}/{number}")) for number in range(1, 6)]
    assert {complete(autoplay(session, "simple")) for session in games} == {True, False}
    assert not any(session.position.stock for session in games)


@pytest.mark.parametrize("rules", ["spider-1suit", "spider-2suit", "spider-4suit"])
def test_each_level_has_its_share_of_the_deals(rules):
    deals = (deal(f"{rules}/{number}") for number in range(1, 25))
    found = Counter(complete(levels.level(dealt.game, dealt.start)) for dealt in deals)
    assert all(found[level] >= 3 for level in LEVELS)


def test_a_level_counts_the_cards_that_stay_face_down():
    stuck, loose = table("3C 9C | 4H", "6S"), table("3C 9C | 4H", "5S")
    assert [complete(levels.cards_left_down(one)) for one in (stuck, loose)] == [2, 1]
