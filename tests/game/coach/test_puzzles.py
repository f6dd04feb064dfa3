"""The puzzles that are made on the device, and what is said of a try at one."""

import random
from functools import cache
from itertools import count

import pytest

from game.advice import hint, simple_move
from game.catalog import FAMILIES, find_game
from game.coach import plans
from game.coach.puzzles import level_of, make_puzzle, puzzle_in
from game.coach.report import Grade, Task
from game.coach.tries import judge_try
from game.deal import LEVELS, Dealt
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import Verdict, solve
from tests.game.coach.claims import Plan, begins_as_said, differ_as_said
from tests.games import deal
from tools.coach.players import dealt_anew, true_gain


@cache
def first_puzzle(rules, levels=LEVELS, first=1):
    found = (complete(puzzle_in(deal(f"{rules}/{number}"), levels)) for number in count(first))
    return next(filter(None, found))


def ruling(session, moves, task, **how):
    tried = Session(session.deal, (*session.moves, *moves))
    return complete(judge_try(tried, session.cursor, task, **how))


def sentences(words):
    return str(words).removesuffix(".").split(". ")


WITH_LUCK = {name: family for name, family in FAMILIES.items() if family.default.has_luck}
"""`test_counting.py` has the others' puzzles."""


@pytest.mark.parametrize("family", WITH_LUCK.values(), ids=WITH_LUCK)
def test_a_puzzle_has_a_choice_an_answer_and_a_true_reason_however_it_is_tried(family):
    session, trap = first_puzzle(family.default.name).set_up()
    view, task = session.view(), Task(trap=trap, is_lenient=True)
    shown = ruling(session, (), task, gives_up=True)
    right, wrong = ruling(session, shown.line, task), ruling(session, [trap], task)
    assert (shown.grade, right.grade, wrong.grade) == (Grade.SHOWN, Grade.GOOD, Grade.NOT_GOOD)
    assert (wrong.line, wrong.made, wrong.wrong) == (shown.line, 0, trap)
    offered = [*session.game.legal_moves(session.position), *shown.line]
    assert trap.card
    assert {move.cards for move in offered if move.card} - {trap.cards}

    def plan(moves):
        return Plan(session.game, session.stages[-1], moves)

    best, worse = plan(shown.line), plan(complete(plans.completed_by_the_hint(view, (trap,))))
    deed, why, other, _ = sentences(right.reason)
    differ_as_said(why, best, [worse])
    assert begins_as_said(deed.removeprefix("You "), best)
    assert begins_as_said(other.removeprefix("You could have "), worse)
    assert sentences(wrong.reason)[1] == sentences(shown.reason)[0] == why


def test_the_answer_wins_more_often_than_the_trap():
    puzzles = [complete(make_puzzle(find_game("tripeaks"), random.Random(n))) for n in range(8)]
    gains = [
        true_gain(session, session.cursor, hint(session.view()).moves, (trap,), redeals=12)
        for session, trap in (puzzle.set_up() for puzzle in puzzles)
    ]
    assert sum(gains) / len(gains) > 0.05


def test_the_answer_and_its_reason_do_not_peek():
    session, trap = first_puzzle("tripeaks").set_up()
    anew = dealt_anew(session, session.cursor, random.Random(1))
    assert anew.deal.layout != session.deal.layout
    assert ruling(anew, [trap], Task()) == ruling(session, [trap], Task())


@pytest.mark.parametrize("level", LEVELS)
def test_a_puzzle_is_made_at_the_level_that_was_asked_for(level):
    puzzle = complete(make_puzzle(find_game("pyramid"), random.Random(1), (level,)))
    assert puzzle.level is level


def test_an_obvious_trap_a_second_trap_and_a_long_answer_each_make_it_harder():
    view = Session(deal("tripeaks/1")).view()
    obvious = simple_move(view)
    one, two = (obvious._replace(card=card) for card in view.unseen[:2])
    short, long = (DRAW,), (DRAW,) * 3
    assert level_of(view, short, [one]) is Dealt.EASY
    for answer, wrong in ((short, [obvious]), (short, [one, two]), (long, [one])):
        assert level_of(view, answer, wrong) is Dealt.MEDIUM
    assert level_of(view, long, [obvious]) is level_of(view, long, [obvious, one]) is Dealt.HARD


def test_with_every_card_known_the_trap_is_a_proven_loss():
    session, trap = first_puzzle("pyramid-open").set_up()
    game, task = session.game, Task(trap=trap)
    lost = complete(solve(game, game.play(session.position, trap), 100_000))
    assert lost.verdict is Verdict.UNWINNABLE
    wrong = ruling(session, [trap], task)
    assert (wrong.grade, str(wrong.text)) == (Grade.NOT_GOOD, "You cannot win after that.")
    right = ruling(session, wrong.line, task)
    praise = "That would have lost the game, so you were right to avoid it"
    assert (right.grade, sentences(right.reason)[-1]) == (Grade.GOOD, praise)


def test_a_mistake_that_was_stored_without_its_move_is_explained_too():
    session, trap = first_puzzle("tripeaks").set_up()
    answer = hint(session.view()).moves
    assert ruling(session, answer, Task()) == ruling(session, answer, Task(trap=trap))


def test_the_reason_is_about_the_first_wrong_move_however_many_follow():
    puzzle = first_puzzle("golf")
    session, trap = puzzle.set_up()
    task, rest = (
        Task(is_lenient=True),
        complete(plans.completed_by_the_hint(session.view(), (trap,))),
    )
    assert len(rest) > 1
    assert ruling(session, rest, task) == ruling(session, [trap], task)


def test_a_try_that_goes_wrong_late_keeps_the_moves_that_were_right():
    for first in range(1, 400, 10):
        session, trap = first_puzzle("tripeaks", first=first).set_up()
        earlier = Session(session.deal, session.moves[:-1])
        if session.stages[-1].last_shown < session.cursor and (
            hint(earlier.view()).move == session.moves[-1]
        ):
            wrong = ruling(earlier, [session.moves[-1], trap], Task())
            assert (wrong.grade, wrong.made, wrong.wrong) == (Grade.NOT_GOOD, 1, trap)
            assert wrong.reason == ruling(session, [trap], Task()).reason
            return
    pytest.fail("No puzzle came in the middle of a plan.")
