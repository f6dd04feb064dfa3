"""The ladder of levels, the puzzles that are ready, and which mistakes make one."""

import json

import pytest

from game.coach.report import Puzzle
from game.deal import Dealt
from game.errors import InputError
from game.moves import DRAW
from game.session import Session
from tests.games import deal
from tests.storage import FakeStorage, export, saved_in, take_in
from web.saves.puzzle_box import has_a_choice
from web.saves.ready_puzzles import ReadyPuzzles

EASY, MEDIUM, HARD = Dealt.EASY, Dealt.MEDIUM, Dealt.HARD


def levels_after(box, tries):
    for one in tries:
        box.climb("golf", is_solved=one == "+")
        yield box.read().level("golf").value[0]


def test_three_solved_lead_up_a_level_and_a_miss_takes_two_of_them_back(storage):
    box = saved_in(storage).puzzles
    assert "".join(levels_after(box, "-+++-++++++++--+")) == "eeemeemmmhhhhhmm"
    assert (box.read().level("pyramid"), box.read().to_next_level("golf")) == (EASY, 1)


def test_a_backup_brings_the_levels_of_games_that_have_none_here(storage):
    other = FakeStorage()
    for family in ("golf", "golf", "pyramid"):
        saved_in(other).puzzles.climb(family, is_solved=True)
    saved_in(storage).puzzles.climb("golf", is_solved=True)
    take_in(storage, export(other))
    assert saved_in(storage).puzzles.read().rungs == {"golf": 1, "pyramid": 1}


@pytest.mark.parametrize("rungs", [{"golf": 9}, {"golf": -1}, {"golf": "2"}, [3]])
def test_a_backup_with_a_rung_off_the_ladder_is_refused(storage, rungs):
    puzzles = {"waiting": [], "solved": [], "rungs": rungs}
    with pytest.raises(InputError, match="puzzle is damaged"):
        take_in(storage, json.dumps(json.loads(export(storage)) | {"puzzles": puzzles}))


def test_a_draw_past_the_only_card_that_plays_makes_no_puzzle():
    session, met = Session(deal("tripeaks/1"), [DRAW] * 23), {}
    for cursor, stage in enumerate(session.stages[:-1]):
        met[len(session.game.playable(stage.position))] = has_a_choice(session, cursor)
    assert (met[1], met[2]) == (False, True)


def puzzle(level, rules="golf"):
    return Puzzle.at(Session(deal(f"{rules}/1")), DRAW, level)


def ready_in(storage, release="3"):
    return ReadyPuzzles(saved_in(storage).store, release)


def test_ready_puzzles_outlast_a_visit_and_the_nearest_level_is_taken(storage):
    for one in (puzzle(HARD), puzzle(EASY), puzzle(EASY), puzzle(MEDIUM, "tripeaks")):
        ready_in(storage).keep(one)
    assert ready_in(storage).lacking("golf") == (MEDIUM, HARD)
    assert ready_in(storage, release="4").take("golf", EASY) is None
    taken = [ready_in(storage).take("golf", level) for level in (MEDIUM, HARD, HARD, HARD)]
    assert taken == [puzzle(EASY), puzzle(HARD), puzzle(EASY), None]


@pytest.mark.parametrize(
    "damage", [{"moves": "AA"}, {"moves": ""}, {"rules": "snap"}, {"level": []}, {"number": 0}]
)
def test_damaged_ready_puzzles_are_dropped(storage, damage):
    ready_in(storage).keep(puzzle(EASY))
    stored = json.loads(storage.items["fairdeal.ready-puzzles"])
    stored["puzzles"][0] |= damage
    storage.items["fairdeal.ready-puzzles"] = json.dumps(stored)
    assert ready_in(storage).take("golf", EASY) is None
