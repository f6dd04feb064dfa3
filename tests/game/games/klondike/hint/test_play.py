"""The hint plays as a good person would, and keeps to its plan."""

import random
from itertools import pairwise, product
from statistics import fmean

import pytest

from game.advice import autoplay, hint
from game.catalog import find_game
from game.deal import numbered
from game.games.klondike.hint import planner
from game.games.klondike.hint.choice import network_for
from game.games.klondike.hint.features import planes
from game.games.klondike.hint.network import evaluate
from game.games.klondike.hint.state import pack
from game.games.klondike.packed.steps import is_hop
from game.jobs import complete
from game.moves import DRAW, FOUNDATION
from game.session import Session
from game.solving import Verdict, dead_end, solve
from game.view import View
from tests.game.games.klondike.hint.games import CLOSED, hinted, view_of
from tests.games import klondike, moves

SOME_GAMES = [
    (rules, number) for rules in ("draw1", "draw3", "draw3-3pass") for number in (1, 2, 3)
]


def forget():
    planner.searched_plan.forget()
    planner.solved_plan.forget()


def card_moves(advice):
    return [move for move in advice.moves if move != DRAW]


def test_an_ace_goes_up_before_anything_else():
    advice = hint(view_of("draw3", klondike("2C 3C | 8H", "9S", "AD", stock="5C 5D 5H")))
    assert [advice.move] == moves("AD-F")
    assert advice.title == "Send the A♦ up to its foundation"


@pytest.mark.parametrize("rules", ["draw1", "draw3"])
@pytest.mark.parametrize(("shallow", "deep"), [("8H", "8D"), ("8D", "8H")])
def test_of_two_twins_it_moves_the_one_on_the_deep_column(rules, shallow, deep):
    position = klondike(f"2C | {shallow}", f"3C 4C 5C 6C 7C | {deep}", "9S", stock="5D 5H 5S")
    assert list(hint(view_of(rules, position)).moves) == moves(f"{deep}-3")


def test_several_draws_are_one_piece_of_advice():
    advice = hint(view_of("draw1", klondike("2C | 5S", "7S", stock="JC JD 6H JH")))
    assert list(advice.moves) == moves("draw draw draw 6H-2 5S-2")
    assert advice.title == "Draw until the 6♥ is on top"


def test_it_takes_a_card_back_to_turn_one_up():
    position = klondike("KC | 4S", "6S", foundations=(0, 0, 5, 0))
    advice = hint(view_of("draw3", position))
    assert list(advice.moves) == moves("5H-2 4S-2")
    assert advice.title == "Take the 5♥ back and put it on the 6♠"


def test_it_plays_a_card_only_to_shift_the_next_pass():
    position = klondike("2C | 5S", "7S", "QS", stock="3C 3D JH 6H 3H 3S")
    advice = hint(view_of("draw3", position))
    assert card_moves(advice) == moves("JH-3 6H-2 5S-2")
    assert "lets you draw the 6♥ on your next pass" in advice.reason


def test_it_hops_to_free_a_card_for_its_foundation():
    position = klondike("KC | 6S 5H", "6C", foundations=(0, 0, 0, 5))
    assert list(hint(view_of("draw3", position)).moves) == moves("5H-2 6S-F")


def test_a_fruitless_pass_is_named_as_one():
    advice = hint(view_of("draw3", klondike("2C | 5S", "7S", stock="3C 6H 3D 3H 3S 4C")))
    assert advice.move is None
    assert advice.title == "You are stuck"


def test_with_no_card_to_turn_up_it_still_raises_the_foundations():
    advice = hint(view_of("draw3-1pass", klondike("2C | 5S", stock="9C 9D AH", turnovers_left=0)))
    assert list(advice.moves) == moves("draw AH-F")


def test_an_obvious_move_comes_before_a_first_look_at_the_stock():
    for rules in ("klondike-draw1", "klondike-draw3"):
        obvious = 0
        for number in range(1, 25):
            session = Session(numbered(find_game(rules), number))
            tops = [column.up[0] for column in session.position.columns]
            kinds = [(card.rank, card.red) for card in tops]
            if any(
                move.card in tops[1:] and kinds.count((move.card.rank, move.card.red)) == 1
                for move in session.game.legal_moves(session.position)
            ):
                obvious += 1
                assert hint(session.view()).move != DRAW
        assert obvious > 10


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "number"), SOME_GAMES)
def test_every_hop_frees_a_card_that_then_goes_up(rules, number):
    session = hinted(rules, number)
    for stage, (move, following) in zip(session.stages, pairwise(session.moves), strict=False):
        if is_hop(stage.position, move):
            run = stage.position.columns[stage.position.column_of(move.card)].up
            assert following == (run[run.index(move.card) - 1], FOUNDATION)


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "number"), SOME_GAMES)
def test_it_stops_only_at_a_win_or_where_the_solver_sees_a_dead_end(rules, number):
    session = hinted(rules, number)
    assert session.game.is_won(session.position) or complete(dead_end(session.view()))


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "deals"), [("draw1", 24), ("draw3", 12)])
def test_it_wins_more_deals_than_the_simple_player_and_its_network_knows_which(rules, deals):
    """In Draw 1 the search alone wins nearly as often, so wins cannot vouch for the weights."""
    games = [hinted(rules, number) for number in range(1, deals + 1)]
    wins = sum(session.game.is_won(session.position) for session in games)
    assert wins > sum(complete(autoplay(Session(session.deal), "simple")) for session in games)

    scores = {True: [], False: []}
    for session in games:
        game = session.game
        scores[game.is_won(session.position)] += (
            evaluate(network_for(game), planes(*pack(game, session.view(at).position)))
            for at, stage in enumerate(session.stages)
            if stage.last_shown == at and stage.position.face_down > 5
        )
    # A blank network gets none of these right, and a random one half.
    assert fmean(won > lost for won, lost in product(scores[True], scores[False])) > 2 / 3


@pytest.mark.parametrize("rules", ["draw1-open", "draw3-open", "draw3-3pass-open"])
def test_it_wins_an_open_deal_that_the_solver_wins(rules):
    game = find_game(f"klondike-{rules}")
    number = next(
        number
        for number in range(1, 20)
        if complete(solve(game, game.start(numbered(game, number).layout), 250)).verdict
        is Verdict.WINNABLE
    )
    assert game.is_won(hinted(rules, number).position)


@pytest.mark.slow
def test_a_new_process_would_give_the_same_advice():
    session = hinted("draw3", 2)
    for cursor in range(0, session.cursor, 9):
        remembered = hint(session.view(cursor))
        forget()
        assert hint(session.view(cursor)) == remembered


def test_idle_draws_do_not_change_the_plan():
    view = view_of("draw1", klondike("2C | 5S", "7S", stock="JC JD 6H JH"))
    since = (DRAW,) * 1004
    later = View(view.game, view.game.replay(view.anchor, since), view.unseen, view.anchor, since)
    forget()
    assert card_moves(hint(later)) == moves("6H-2 5S-2")
    assert planner.searched_plan.misses == 1


def stray(session, chance, count):
    """Random moves that show no card."""
    game = session.game
    for _ in range(count):
        anchor = session.stages[session.cursor].last_shown
        if not (legal := game.legal_moves(session.position)):
            return
        session.play(chance.choice(legal))
        if session.stages[session.cursor].last_shown != anchor:
            session.undo()


@pytest.mark.slow
@pytest.mark.parametrize("game", CLOSED, ids=str)
def test_it_comes_to_an_end_however_often_the_player_strays(game):
    chance = random.Random(1)
    session = Session(numbered(game, 2))
    for _ in range(12):
        stray(session, chance, chance.choice([1, 2, 20]))
        visited = set()
        while len(visited) < 12 and (move := hint(session.view()).move):
            session.play(move)
            stage = session.stages[session.cursor]
            assert (stage.position, stage.seen) not in visited
            visited.add((stage.position, stage.seen))


def test_a_long_detour_is_not_planned_move_by_move(monkeypatch):
    games = (hinted("draw1", number) for number in range(1, 9))
    won = next(game for game in games if game.game.is_won(game.position))
    cursor = next(at for at, stage in enumerate(won.stages) if sum(stage.position.foundations) > 14)
    session = Session(won.deal, won.moves[:cursor])
    stray(session, random.Random(2), 2000)
    forget()
    hint(session.view())
    detour = len(session.view().since)
    assert detour > 1000
    assert planner.searched_plan.misses < detour / 30

    # Only the moves since the last progress are retraced at any cost. The rest has a fixed limit.
    monkeypatch.setattr(planner, "_last_progress", at_the_last_move)
    forget()
    hint(session.view())
    assert planner.searched_plan.misses <= 25


def at_the_last_move(states):
    yield None
    return len(states) - 1
