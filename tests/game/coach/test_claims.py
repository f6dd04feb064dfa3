"""Every fact that the coach and the hint state about two plans is checked against the position.

A search is slow, and the words do not depend on who chose the plans. So most of the plans here are
made at random, which also reaches kinds of claim that the hint's own plans seldom give.
"""

import random
from collections import Counter
from itertools import accumulate, pairwise, permutations, product
from types import SimpleNamespace

import pytest

from game.cards import KING
from game.catalog import FAMILIES, find_game
from game.coach import plans
from game.coach.books import stretches
from game.coach.notes import comparison
from game.deal import numbered
from game.games.klondike.hint.differences import lesson
from game.games.klondike.hint.planner import Aim
from game.games.klondike.hint.reasons import advice_for
from game.games.klondike.packed.steps import PlayedMove, is_hop
from game.judge import judge_for
from game.moves import DRAW
from game.session import Session
from tests.game.coach.claims import DIFFERENCES, Plan, differ_as_said
from tests.game.coach.games import played, reviewed
from tests.game.coach.reader import Reader
from tests.games import klondike, moves, random_session

RULES = {
    "tripeaks": ["tripeaks", "tripeaks-nowrap"],
    "golf": ["golf", "golf-nowrap", "golf-deadking"],
    "klondike": [
        f"klondike-{draw}{passes}"
        for draw in ("draw1", "draw3")
        for passes in ("", "-3pass", "-1pass")
    ],
    "pyramid": ["pyramid", "pyramid-1pass"],
    "spider": ["spider-2suit"],
}
PLANS_TRIED, LONGEST_PLAN = 5, 20


def random_plans(view, chance):
    """No two end alike, and none moves a card twice."""
    found = {}
    for _ in range(PLANS_TRIED):
        plan, position = (), view.position
        while len(plan) < LONGEST_PLAN:
            moved = {move.card for move in plan} - {None}
            legal = [move for move in view.game.legal_moves(position) if move.card not in moved]
            if not legal:
                break
            plan += (chance.choice(legal),)
            position = view.game.play(position, plan[-1])
            if plans.is_whole_plan(view, plan):
                found[position] = plan
                break
    return list(found.values())


def positions(rules, deals):
    """Each that has a new card, in games by the simple player and at random."""
    for number in range(1, deals + 1):
        for session in (
            played("simple", f"{rules}/{number}"),
            random_session(find_game(rules), number, 120),
        ):
            reader, chance = Reader(session), random.Random(number)
            for cursor in (stretch.start for stretch in stretches(session)):
                if (view := session.view(cursor)).unseen:
                    yield reader, cursor, view, random_plans(view, chance)


def checked_differences(rule_sets, deals):
    """How often each kind of claim was made, and found true."""
    readers = set()
    for reader, cursor, view, ways in (at for of in rule_sets for at in positions(of, deals)):
        readers.add(reader)
        for count, (better, worse) in enumerate(permutations(ways, 2)):
            found = judge_for(view.game).lesson(view, better, worse)
            told = comparison(view, better, found, is_sure=count % 3 > 0)
            text = f"{plans.first_step(view, worse[:1]).deed} {told}"
            theirs = reader.plan(cursor, worse)
            assert not reader.comparison(text, reader.plan(cursor, better), theirs, theirs)
    return sum((reader.counts for reader in readers), Counter())


@pytest.mark.parametrize("family", [name for name, one in FAMILIES.items() if one.default.has_luck])
def test_a_sample_of_the_stated_facts_is_true(family):
    counts = checked_differences({RULES[family][0], RULES[family][-1]}, deals=1)
    assert sum(counts[claim] for claim in DIFFERENCES[family]) > 50
    assert len(counts.keys() & DIFFERENCES[family].keys()) >= len(DIFFERENCES[family]) / 2


@pytest.mark.slow
@pytest.mark.parametrize(
    ("family", "deals"), [("tripeaks", 12), ("golf", 9), ("klondike", 4), ("pyramid", 14)]
)
def test_every_stated_fact_is_true(family, deals):
    counts = checked_differences(RULES[family], deals)
    assert sum(counts[claim] for claim in DIFFERENCES[family]) > 2000
    missing = set(DIFFERENCES[family]) - set(counts)
    assert all("fits on it" in claim for claim in missing), (
        "the rare choice of kings is tested below"
    )


@pytest.mark.parametrize(("right", "wrong"), [("KS", "KH"), ("KD", "KC")])
def test_what_is_said_of_a_choice_of_kings_is_true(right, wrong):
    queen = "QH" if right == "KS" else "QS"
    game = find_game("klondike-draw1")
    position = klondike(f"2C | {queen}", "3C", "4C", "5C", "6C", "7C", waste=wrong, stock=right)
    step = SimpleNamespace(position=position, seen=set(game.showing(position)))
    better, worse = tuple(moves(f"draw {right}-7")), tuple(moves(f"{wrong}-7"))
    why = str(lesson(game, position, better, worse).difference)
    assert "fits on it" in differ_as_said(why, Plan(game, step, better), [Plan(game, step, worse)])


@pytest.mark.slow
def test_what_a_klondike_hint_says_against_a_rule_of_thumb_is_true():
    """Of any plan, but for one that moves a king from one empty column to another."""
    readers = set()
    for reader, cursor, view, ways in (at for of in RULES["klondike"] for at in positions(of, 4)):
        readers.add(reader)
        for way in ways:
            steps = zip(
                way, pairwise(accumulate(way, view.game.play, initial=view.position)), strict=True
            )
            plan = [PlayedMove(before, move, after, 0) for move, (before, after) in steps]
            if not any(
                played.move.card and played.move.card.rank == KING and is_hop(*played[:2])
                for played in plan
            ):
                reader.advice(cursor, advice_for(view.game, view.position, plan, Aim.SHOW))
    counts = sum((reader.counts for reader in readers), Counter())
    assert counts["hints"] > 2000
    assert counts["checked"] > 400


def claims_in(names, players):
    return sum(
        (Reader(played(*game)).read_all(reviewed(*game)) for game in product(players, names)),
        Counter(),
    )


@pytest.mark.slow
def test_all_that_is_said_of_whole_tripeaks_games_is_true():
    names = [f"{rules}/{number}" for rules in RULES["tripeaks"] for number in range(1, 12)]
    counts = claims_in(names, ["hint", "careless", "random"])
    assert counts["hints"] > 2000
    assert counts["notes"] > 50
    assert counts["hindsight"]
    assert counts["tries"]


@pytest.mark.slow
def test_all_that_is_said_of_whole_golf_games_is_true():
    names = [f"{rules}/{number}" for rules in RULES["golf"] for number in range(1, 5)]
    counts = claims_in(names, ["hint", "careless"])
    assert counts["hints"] > 60
    assert min(counts["notes"], counts["checked"]) > 5


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["draw1", "draw3", "draw1-3pass", "draw3-3pass"])
def test_all_that_is_said_of_a_whole_klondike_game_is_true(rules):
    counts = claims_in([f"klondike-{rules}/3"], ["careless"])
    assert min(counts["hints"], counts["checked"]) > 2


@pytest.mark.slow
def test_all_that_is_said_of_whole_pyramid_games_is_true():
    names = [f"{rules}/{number}" for rules in RULES["pyramid"] for number in (1, 2, 3)]
    counts = claims_in(names, ["hint", "careless", "random"])
    assert counts["hints"] > 100
    assert min(counts["notes"], counts["checked"]) > 5


def test_a_false_claim_is_caught():
    session = Session(numbered(find_game("tripeaks"), 1))
    draw = Plan(session.game, session.stages[0], [DRAW])
    with pytest.raises(AssertionError):
        differ_as_said("That way you turn up a card.", draw, [draw])
