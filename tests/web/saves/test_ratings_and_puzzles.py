"""What is kept of the coach's reviews."""

import json

import pytest

from game.coach.report import GameRating, Mistake, Scorecard
from game.deal import Dealt
from game.errors import InputError
from game.jobs import complete
from game.moves import DRAW
from game.results.rating import Faults, RatedGame, result_key
from game.session import Session
from tests.games import deal, lost_line, winning_line
from tests.storage import FakeStorage, export, played, saved_in, tab, take_in
from web.features.review.unrated_games import keep_rating, next_unrated
from web.saves.puzzle_box import WAITING_KEPT, Puzzles, StoredPuzzle

WIN = winning_line("tripeaks/1")
MISTAKES = tuple(Mistake(move, 0.1, "turn-up") for move in (9, 3, 5))
CARD = Scorecard(
    71, 0.6, 0.3, 0.704, {"turn-up": 0.3, "unblock": 0.001}, MISTAKES, 12, Dealt.WINNABLE
)
FOUND = GameRating(CARD, Faults(120, 300), Faults(40, 0))


def rate_all(storage):
    saved, count = saved_in(storage), 0
    while game := next_unrated(saved, set()):
        keep_rating(saved, game, FOUND)
        count += 1
    return count


def puzzle(number):
    return StoredPuzzle(f"tripeaks/{number}", "9", "turn-up")


def test_a_finished_game_is_rated_once_and_its_worst_mistakes_become_puzzles(storage):
    tab(storage, "tripeaks/2", [DRAW])
    tab(storage, "tripeaks/1", WIN)
    assert (rate_all(storage), rate_all(storage)) == (1, 0)
    saved = saved_in(storage)
    (rating,) = saved.ratings.games().values()
    assert rating[1:] == (71, 70, 12, {"turn-up": 30}, Dealt.WINNABLE, (120, 300), (40, 0))
    positions = [complete(one.setting_up()).line for one in saved.puzzles.read().waiting]
    assert positions == [WIN[:8], WIN[:2]]


def test_two_tabs_that_rate_one_game_leave_one_rating(storage):
    first = tab(storage, "tripeaks/1", WIN).saved
    game = next_unrated(first, set())
    rate_all(storage)
    before = dict(storage.items)
    keep_rating(first, game, FOUND)
    assert storage.items == before


def test_a_game_is_rated_as_it_was_dealt(storage):
    runner = tab(storage, "tripeaks/2")
    runner.deal(deal("tripeaks/1"), Dealt.EASY)
    played(runner, WIN)
    assert next_unrated(saved_in(storage), set()).dealt == Dealt.EASY


def rated_in_version_2(storage):
    saved = tab(storage, "tripeaks/1", WIN).saved
    saved.ratings.add(RatedGame(result_key(next_unrated(saved, set()).result), 71, 99, 12, {}))


def lucks(storage):
    return [rating.luck for rating in saved_in(storage).ratings.games().values()]


def test_a_rating_of_version_2_gives_way_to_a_new_one_here_and_by_import(storage):
    rated_in_version_2(storage)
    old_file, other = export(storage), FakeStorage()
    take_in(other, old_file)
    assert lucks(storage) == lucks(other) == [99]
    assert (rate_all(storage), rate_all(storage)) == (1, 0)
    take_in(other, export(storage))
    take_in(storage, old_file)
    assert lucks(storage) == lucks(other) == [70]


def test_the_moves_of_a_solution_become_no_puzzles(storage):
    runner = tab(storage, "tripeaks/1")
    runner.note_line_shown(runner.session.deal)
    played(runner, WIN)
    assert rate_all(storage) == 1
    assert saved_in(storage).puzzles.read() == Puzzles()


def test_a_game_left_as_lost_and_later_won_is_rated_anew(storage):
    runner = tab(storage, "tripeaks/1", lost_line("tripeaks/1"))
    runner.deal(deal("tripeaks/2"))
    assert rate_all(storage) == 1
    runner.deal(deal("tripeaks/1"))
    runner.go_back(0)
    assert rate_all(storage) == 0
    played(runner, WIN)
    assert rate_all(storage) == 1


def test_a_backup_carries_both_and_brings_back_no_solved_puzzle(storage):
    tab(storage, "tripeaks/1", WIN)
    rate_all(storage)
    file, other = export(storage), FakeStorage()
    take_in(other, file)
    here, there = saved_in(storage), saved_in(other)
    assert there.ratings.games() == here.ratings.games() != {}
    first, second = there.puzzles.read().waiting
    there.puzzles.mark_solved(first)
    before = dict(other.items)
    take_in(other, file)
    assert other.items == before
    assert there.puzzles.read() == Puzzles((second,), (first.name,))


@pytest.mark.parametrize(
    ("part", "value", "cause"),
    [
        ("ratings", ["abc"], "not a game's rating"),
        (
            "puzzles",
            {"waiting": [puzzle(1)._replace(moves="AA")._asdict()], "solved": []},
            "puzzle",
        ),
        ("puzzles", {"waiting": [], "solved": [7]}, "puzzle"),
    ],
)
def test_a_damaged_part_of_a_backup_is_refused(storage, part, value, cause):
    with pytest.raises(InputError, match=cause):
        take_in(storage, json.dumps(json.loads(export(storage)) | {part: value}))
    assert storage.items == {}


def test_a_full_box_drops_its_oldest_for_a_new_mistake_but_not_for_an_import(storage):
    box, other = saved_in(storage).puzzles, FakeStorage()
    box.add(map(puzzle, range(1, WAITING_KEPT + 2)))
    kept = tuple(map(puzzle, range(2, WAITING_KEPT + 2)))
    saved_in(other).puzzles.add([puzzle(999)])
    take_in(storage, export(other))
    assert box.read().waiting == kept
    box.put_last(kept[0])
    assert box.read().waiting == (*kept[1:], kept[0])


def test_a_puzzle_that_cannot_be_set_up_is_kept_untouched(storage):
    saved_in(storage).puzzles.add([puzzle(1)._replace(moves="AA")])
    before, saved = dict(storage.items), saved_in(storage)
    assert saved.puzzles.read_sound() == Puzzles()
    saved.puzzles.add([StoredPuzzle.at(Session(deal("tripeaks/2")), 0, "turn-up")])
    assert storage.items == before
    assert "cannot be read" in str(saved.store.trouble)


def test_reset_takes_the_ratings_and_leaves_the_puzzles(storage):
    saved = tab(storage, "tripeaks/1", WIN).saved
    rate_all(storage)
    saved.reset_statistics()
    assert (saved.ratings.games(), len(saved.puzzles.read().waiting)) == ({}, 2)
