"""Jobs pause often, whatever the game's length, and may be dropped or interleaved."""

import gc
import random
import sys
from itertools import islice, zip_longest

import pytest

from game.advice import find_hint, hint
from game.catalog import CATALOG, find_game
from game.coach.review import review
from game.deal import Dealt, numbered
from game.dealer import winnable_deal
from game.errors import IllegalMoveError
from game.games.streaks.hint import StreakHint
from game.jobs import RememberedJob, complete, list_in_slices, remembered
from game.moves import DRAW
from game.session import Session, replay_session
from game.solving import dead_end, last_winnable, solve, tidy_line
from tests.games import deal, random_session
from tools.benchmarks.long_games import STYLES, long_game

MOST_CALLS = 25_000
"""Python calls from one yield to the next. A call and its share of the work take about 1 µs."""


def forget():
    for name, module in list(sys.modules.items()):
        for value in vars(module).values() if name.startswith("game.") else ():
            for job in vars(value.search).values() if isinstance(value, StreakHint) else (value,):
                if isinstance(job, RememberedJob):
                    job.forget()


def in_short_slices(job):
    """The job's answer. Calls stand in for time, since their count is the same on any machine."""
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    while True:
        calls, tracer = 0, sys.gettrace()
        sys.settrace(count)
        try:
            next(job)
        except StopIteration as done:
            return done.value
        finally:
            sys.settrace(tracer)
            assert calls < MOST_CALLS


@pytest.fixture
def loaded():
    """Importing makes many calls that take little time. The benchmark covers it."""
    for rules in ("tripeaks", "golf", "klondike-draw1", "pyramid"):
        complete(review(Session(deal(f"{rules}/1"))))
    complete(find_hint(Session(deal("spider-1suit/1")).view()))
    forget()


@pytest.mark.slow
@pytest.mark.usefixtures("loaded")
@pytest.mark.parametrize("game", CATALOG.values(), ids=str)
def test_hint_and_solver_pause_often(game):
    session = random_session(game, seed=2, length=30)
    in_short_slices(find_hint(session.view()))
    in_short_slices(dead_end(session.view()))
    in_short_slices(last_winnable(session, 200))
    start = session.stages[0].position
    if line := in_short_slices(solve(game, start, 200)).moves:
        in_short_slices(tidy_line(game, start, line))


@pytest.mark.slow
@pytest.mark.usefixtures("loaded")
@pytest.mark.parametrize("rules", ["tripeaks", "klondike-draw3"])
def test_the_search_for_a_deal_pauses_within_the_hints_moves(rules):
    in_short_slices(winnable_deal(find_game(rules), random.Random(2), Dealt.MEDIUM))


@pytest.mark.slow
@pytest.mark.usefixtures("loaded")
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("rules", ["tripeaks", "klondike-draw1", "klondike-draw3-open"])
def test_a_long_game_makes_no_slice_longer(rules, style):
    played = long_game(deal(f"{rules}/1"), style, 4000)
    assert played.cursor == 4000 or rules == "tripeaks"
    session = in_short_slices(replay_session(played.deal, played.moves))
    in_short_slices(find_hint(session.view()))
    assert len(in_short_slices(review(session)).chances) == played.cursor + 1


def test_replaying_gives_the_session_or_names_the_bad_move():
    played = random_session(find_game("klondike-draw1"), seed=1, length=250)
    job = replay_session(played.deal, played.moves)
    assert list(islice(job, 2)) == [None, None]
    assert complete(job).stages == played.stages
    with pytest.raises(IllegalMoveError, match=r"Move 24 \(draw\)"):
        complete(replay_session(deal("tripeaks/1"), [DRAW] * 30))


@pytest.mark.parametrize("rules", ["tripeaks", "klondike-draw3", "klondike-draw1-open"])
def test_hints_that_are_dropped_or_interleaved_change_no_answer(rules):
    views = [random_session(find_game(rules), seed, 12).view() for seed in (1, 1, 2)]
    forget()
    expected = list(map(hint, views))
    forget()
    for view in views:
        job = find_hint(view)
        assert len(list(islice(job, 2))) == 2
        job.close()
    answers = {}

    def noting(index):
        answers[index] = yield from find_hint(views[index])

    list(zip_longest(*map(noting, range(len(views)))))
    assert [answers[index] for index in range(len(views))] == expected


def test_a_remembered_job_keeps_its_latest_finished_answers():
    @remembered(2)
    def doubled(number):
        yield None
        return 2 * number

    next(doubled(1))
    assert [complete(doubled(number)) for number in (1, 2, 1, 3, 1)] == [2, 4, 2, 6, 2]
    assert doubled.misses == 4
    assert (complete(doubled(2)), doubled.misses) == (4, 5)


@pytest.mark.parametrize("count", [0, 9, 10, 11])
def test_listed_makes_one_slice_at_a_time(count):
    made = []
    job = list_in_slices((made.append(number) or number for number in range(count)), 5)
    next(job)
    assert len(made) == min(count, 5)
    assert complete(job) == list(range(count))


@pytest.mark.slow
@pytest.mark.usefixtures("loaded")
@pytest.mark.parametrize(
    "rules", ["tripeaks", "tripeaks-open", "klondike-draw3-1pass", "freecell", "spider-1suit"]
)
def test_jobs_leave_no_cycles_for_the_full_collections_that_are_stopped(rules):
    game = find_game(rules)
    session = random_session(game, seed=3, length=25)
    hint(Session(numbered(game, 1)).view())
    gc.collect()
    gc.disable()
    try:
        complete(find_hint(session.view()))
        complete(review(session))
        complete(winnable_deal(game, random.Random(1)))
        assert gc.collect() == 0
    finally:
        gc.enable()
