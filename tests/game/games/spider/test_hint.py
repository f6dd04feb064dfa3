"""Spider's hint: what its network is told, which plans it finds, and how it keeps to them."""

import random
from dataclasses import replace

import pytest

from game.advice import autoplay, hint
from game.cards import UNSEEN
from game.games.spider.hint import choice, design, network, planner, search
from game.games.spider.hint.choice import FULL_EFFORT, Seen, chance_after, rated_plans
from game.games.spider.hint.features import TABLE_INPUTS, survey
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from tests.games import deal

from .positions import GAME, cards, table, view_of

ROW = "?? " * 10


def hidden_view(position):
    """As if a few cards were still to be seen."""
    return replace(view_of(position), unseen=cards("2S 5H 9S JH") * 8)


def forget():
    for job in (choice.search, planner._searched, planner._solved):
        job.forget()
    network.trained(2).notes = network.Notes()


def after_plans(name, count):
    session = Session(deal(name))
    for _ in range(count):
        for move in hint(session.view()).moves:
            session.play(move)
    return session


@pytest.mark.parametrize(
    ("columns", "gaps", "gaps_after", "turns", "moved"),
    [
        (("?? | 5S", "?? | 5H", "6S"), 0, 0, 1, 1),  # One six takes one five.
        (("?? | 8H 3S", "4H", "9S", "TS"), 0, 1, 1, 3),
        (("?? | 8H 7S", "AS 9S"), 0, 0, 0, 0),  # The seven has nowhere to wait ...
        (("?? | 8H 7S", "AS 9S", ""), 1, 1, 1, 1),  # ... but in a gap,
        (("?? | 8H 7S", "AS 9S", "?? | 9D 8S"), 0, 0, 1, 1),  # or on another eight.
    ],
)
def test_the_playout_counts_what_can_be_had_for_certain(columns, gaps, gaps_after, turns, moved):
    position = table(*columns)
    sight, piles = Seen.at(hidden_view(position), position).sight()
    for pile in piles:
        sight.notes.learn(pile)
    inputs = [0] * TABLE_INPUTS
    survey(sight.notes.known, sight.notes.under, list(piles), 0, 0, inputs)
    assert design.PLAYOUT[gaps][gaps_after][turns][moved] in inputs


def test_the_order_of_the_columns_does_not_change_a_chance():
    view = after_plans("spider-2suit/3", 6).view()
    turned = replace(view, position=view.position._replace(columns=view.position.columns[::-1]))
    assert chance_after(turned, DRAW) == chance_after(view, DRAW)


def test_it_takes_the_parent_of_its_own_suit():
    session = Session(deal("spider-2suit/1"))
    ups = cards("7S 8H 8S KS KH 2S 2H JS JH 4S")
    columns = (
        column._replace(up=(up,)) for column, up in zip(session.position.columns, ups, strict=True)
    )
    position = session.view().position._replace(columns=tuple(columns))
    position = GAME.relabel(position, lambda _: UNSEEN)
    view = replace(session.view(), position=position, anchor=position)
    assert list(map(str, hint(view).moves)) == ["1>3"]


def test_rated_plans_differ_in_their_ends_and_the_first_is_the_hints():
    view = Session(deal("spider-2suit/3")).view()
    plans = complete(rated_plans(view))
    assert plans[0].moves == hint(view).moves
    assert len({plan.moves[-1] for plan in plans}) == len(plans) > 2
    for moves, chance in plans:
        before = replace(view, position=GAME.replay(view.position, moves[:-1]))
        assert chance_after(before, moves[-1]) == pytest.approx(chance)


def test_it_tears_a_run_to_fill_every_gap_for_a_draw():
    position = table("KS-2S", rest="", stock=ROW, finished=6)
    plan = hint(hidden_view(position)).moves
    assert plan[-1] == DRAW
    assert len(plan) == 10


def test_it_draws_onto_gaps_when_too_few_cards_are_left_to_fill_them():
    position = table("9S-7S", rest="", stock=ROW, finished=7)
    assert hint(hidden_view(position)).moves[-1] == DRAW


def test_where_its_steps_lead_nowhere_it_tries_every_legal_move(monkeypatch):
    monkeypatch.setattr(search, "steps_from", lambda *_: [])
    view = hidden_view(table("?? | 6H 2S", "AS 7S", "AS 3H"))
    assert list(map(str, hint(view).moves)) == ["1>3", "1>2"]
    assert 0 < complete(rated_plans(view))[0].chance < 1


def test_with_nothing_remembered_it_keeps_to_its_plan():
    session, longest = Session(deal("spider-2suit/3")), 0
    while longest < 5:
        plan = hint(session.view()).moves
        longest = max(longest, len(plan))
        for made, move in enumerate(plan):
            if len(plan) >= 5:
                forget()
                assert hint(session.view()).moves == plan[made:]
            session.play(move)


@pytest.mark.parametrize("allowance", [planner.ALLOWANCE, 0])
def test_after_much_shuffling_by_the_player_it_still_gets_to_a_card(monkeypatch, allowance):
    monkeypatch.setattr(planner, "ALLOWANCE", allowance)
    position = table("?? | 9S 8H 7S 6H", "?? | 9H 8S 7H", "?? | 2S 9S", "9H", "", stock=ROW)
    view, chance = hidden_view(position), random.Random(1)

    def after(move):
        return replace(view, position=GAME.play(view.position, move), since=(*view.since, move))

    while len(view.since) < 21:
        moved = after(chance.choice(GAME.legal_moves(view.position)))
        if UNSEEN not in GAME.showing(moved.position):
            view = moved
    while UNSEEN not in GAME.showing(view.position):
        assert len(view.since) < 45
        view = after(hint(view).move)


def test_the_plan_from_a_round_number_holds_the_longest():
    assert planner._round_numbers(27) == [0, 16, 24, 27]
    assert planner._round_numbers(64) == [0, 64]
    assert planner._round_numbers(0) == [0]


def test_an_open_deal_is_won_by_one_line_of_the_solver():
    session = Session(deal("spider-2suit-open/1"))
    forget()
    assert complete(autoplay(session, "hint"))
    assert (planner._solved.misses, choice.search.misses) == (1, 0)


def test_the_search_sees_an_open_deal_as_it_sees_the_same_deal_face_down():
    views = (Session(deal(f"spider-4suit{ending}/7")).view() for ending in ("", "-open"))
    closed, opened = (
        complete(choice.search(Seen.at(at, at.position), FULL_EFFORT)) for at in views
    )
    assert closed == opened
