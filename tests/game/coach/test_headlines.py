"""What a review says first is true of its proof and its figures, however the deal was chosen."""

import datetime
import random

import pytest

from game.catalog import find_game
from game.coach import summary, winnability
from game.coach.alternatives import runner_up
from game.coach.books import keep_books, scorecard
from game.coach.calibration import calibrations
from game.coach.report import Grade, Label, Task, whole_points
from game.coach.review import review
from game.coach.tries import judge_try
from game.daily import daily_deal
from game.deal import Dealt, numbered
from game.dealer import winnable_deal
from game.finishing import find_finish
from game.jobs import complete
from game.moves import DRAW
from game.phrase import say
from game.session import Session
from game.solving import Solution, Verdict
from tests.game.coach.games import first_deal, labelled, mistakes, played, reviewed
from tests.game.coach.headlines import contradictions
from tests.games import deal, moves
from tools.coach.players import PLAYERS, by_the_hint, dealt_anew
from web.worker.questions import from_text, to_text

TWO_COSTS = "golf/5", "hTHg9lkWK9X9esRqC9Z9PBaocQE9IuiU99r9t99Mym99999"


def replay(name, codes):
    return Session(deal(name), deal(name).game.notation.decode(codes))


def checked(session, dealt=Dealt.RANDOM):
    found = complete(review(session, dealt))
    assert contradictions(session, found) == [], found
    return found


@pytest.mark.parametrize("player", ["random", "careless", "drawing"])
@pytest.mark.parametrize(
    "rules", ["tripeaks", "golf-deadking", "pyramid-1pass", "klondike-draw1-1pass", "tripeaks-open"]
)
def test_no_headline_contradicts_the_proof_or_the_figures(rules, player):
    game = find_game(rules)
    whole = PLAYERS[player](numbered(game, 19))
    checked(whole)
    checked(Session(whole.deal, whole.moves[:6]))
    checked(PLAYERS[player](complete(winnable_deal(game, random.Random(19)))), Dealt.WINNABLE)


def test_three_chances_given_away_are_not_a_lot():
    found = checked(replay("golf-nowrap/302", "99sed99999XY9v99999999"))
    assert found.verdict == "This game could not be won"
    assert found.accuracy is None


def test_a_low_mark_for_going_round_in_circles_is_explained():
    found = checked(replay("klondike-draw3/302", "99K6B3999999V5" + "9" * 49))
    assert found.takeaway.endswith("only led back to where you had been.")
    opening = played("hint", "klondike-draw1/1").moves[:30]
    found = checked(Session(deal("klondike-draw1/1"), [*opening, *[DRAW] * 75]))
    assert found.verdict == "You went round in circles"


def test_a_false_headline_is_found_out():
    session = replay("tripeaks-nowrap/1030", "N9")
    found = complete(review(session))._replace(takeaway_phrase=say("So far, so good."))
    assert "hope for a lost game" in contradictions(session, found)


def test_a_proven_loss_is_not_so_far_so_good():
    found = checked(replay("tripeaks-nowrap/1030", "N9"))
    assert found.takeaway == "No win is left from here."


def test_random_play_with_nothing_at_stake_gets_no_praise_and_no_mark():
    found = checked(replay("golf-nowrap/5082", "99999W99m9Jx9999bn9LK9G99QE"))
    assert found.takeaway == "Too few of your choices mattered to say how well you played."
    assert found.accuracy is None


@pytest.mark.parametrize("name", ["klondike-draw3-1pass/6010", "klondike-draw1/1"])
def test_draws_that_did_no_harm_get_no_mark(name):
    assert checked(replay(name, "99999999")).accuracy is None


@pytest.mark.parametrize(
    ("name", "line"), [("pyramid/2", "KS" + " draw" * 74), ("pyramid-open/2053", "draw " * 60)]
)
def test_a_win_that_was_drawn_away_is_told_so(name, line):
    found = checked(Session(deal(name), moves(line)))
    assert found.takeaway.startswith((f"Move {found.lost_at}: ", "With every card known there"))
    assert found.cost >= 1
    assert found.accuracy <= 40


def test_a_sure_win_is_told_as_lost_even_if_the_solver_cannot_find_the_move(monkeypatch):
    session = Session(deal("tripeaks-open/1"), [DRAW] * 20)
    verdicts = {0: Verdict.WINNABLE, 20: Verdict.UNWINNABLE}

    def short_sighted(_game, position, _budget):
        yield None
        return Solution(verdicts.get(len(position.waste) - 1, Verdict.UNKNOWN))

    monkeypatch.setattr(winnability, "_solved", short_sighted)
    found = checked(session)
    assert found.takeaway == "With every card known there was a certain win, and you let it go."


def test_no_more_is_said_to_be_given_away_than_the_deal_gave():
    found = checked(replay("tripeaks/5080", "Tft999999k999h9Y9b99E9999999LM999v"))
    assert found.cost > found.start
    assert found.books.endswith("Good cards came too, but your choices gave it all away.")
    assert found.points[1:] == (-found.points.start, 0, 0, True)


def test_all_is_not_said_to_be_given_away_while_a_chance_is_left():
    points = whole_points(start=0.35, cost=0.5, end=0.57)
    assert points.spent_luck
    assert str(summary._choices(points)) == "Your choices took away 35."


def test_a_deal_that_is_lost_as_it_lies_has_no_ending_and_no_sums():
    session = Session(deal("pyramid/12"))
    found = checked(session)
    assert found.verdict == "This game could not be won"
    assert found.summary == "As it turned out, this game was never winnable."
    assert not found.books
    session.play(DRAW)
    assert checked(session).books == (
        "An ordinary player has next to no chance in a game that starts like this. "
        "Your choices did not change that."
    )


def test_only_a_sure_win_has_100_points():
    assert whole_points(0.998, 0.5, 0.996) == (99, -50, 50, 99, False)
    assert whole_points(0.3, 0.5, 1) == (30, -30, 100, 100, True)


def test_skill_can_be_positive():
    assert whole_points(0.67, 0.06, 1, ordinary=0.33) == (33, 28, 39, 100, False)


@pytest.mark.parametrize("name", ["tripeaks/1", "golf/2", "pyramid/1", "klondike-draw1-3pass/1"])
def test_the_ordinary_player_rates_1000_and_the_hint_2000_with_credit(name):
    ordinary, best = reviewed("simple", name), reviewed("hint", name)
    assert (ordinary.rating, ordinary.credit) == (1000, "")
    assert (best.rating, best.verdict) == (2000, "Well played")
    assert best.credit.endswith("you did clearly better than an ordinary player.")
    assert best.points.choices == round(100 * best.start) - round(100 * best.ordinary) > 0


def test_with_all_cards_face_up_the_ordinary_players_game_is_played_out():
    name = first_deal("simple", "tripeaks-open", lambda found: found.lost_at)
    ordinary, best = reviewed("simple", name), reviewed("hint", name)
    assert (ordinary.start, ordinary.ordinary, ordinary.rating, best.rating) == (1, 0, 1000, 2000)
    assert ordinary.verdict == "One move decided it"
    assert best.credit == "An ordinary player would have lost this game."


def test_a_rating_owes_nothing_to_cards_that_were_never_seen():
    session = played("careless", "golf/2")
    games = (dealt_anew(session, 12, random.Random(seed)) for seed in range(3))
    (faults,) = {complete(keep_books(game)).faults for game in games}
    assert faults.weight


@pytest.mark.parametrize("dealt", [Dealt.RANDOM, Dealt.WINNABLE])
def test_a_move_costs_the_same_in_the_review_and_as_a_try(dealt):
    session = replay(*TWO_COSTS)
    found = checked(session, dealt)
    assert 27 in [note.move for note in mistakes(found)]
    for note in mistakes(found):
        tried, start = Session(session.deal, session.moves[: note.move]), note.move - 1
        ruling = complete(judge_try(tried, start, Task(found.chances[start])))
        assert f" about {round(100 * note.cost)} wins in 100." in str(ruling.text)


def test_a_try_without_a_review_names_no_cost():
    session = replay(*TWO_COSTS)
    ruling = complete(judge_try(Session(session.deal, session.moves[:23]), 22))
    assert ruling[:2] == (Grade.NOT_GOOD, say("Not this time."))


def test_the_second_choice_costs_more_where_the_deal_is_known_to_be_winnable():
    view = Session(deal("golf-nowrap/2")).view()
    assert complete(runner_up(view, Dealt.WINNABLE)).gap > complete(runner_up(view)).gap > 0


def test_the_headline_names_its_moves_and_does_not_count_them():
    assert reviewed("simple", "tripeaks/1").takeaway.startswith("Moves 34 and 36: You missed")


@pytest.mark.parametrize("name", ["klondike-draw1-3pass/1", "klondike-draw3-3pass/4"])
def test_the_moves_of_finish_get_neither_praise_nor_blame(name):
    whole, session = played("hint", name), Session(deal(name))
    while not (finish := complete(find_finish(session))):
        session.play(whole.moves[session.cursor])
    found = checked(Session(session.deal, session.moves + finish))
    assert all(note.move <= session.cursor for note in found.notes)
    assert (found.cost, found.accuracy) == (0, 100)


@pytest.mark.parametrize("rules", ["tripeaks-nowrap", "golf-nowrap", "pyramid-1pass"])
def test_a_winnable_deal_starts_higher_and_so_has_less_luck(rules):
    session = by_the_hint(complete(winnable_deal(find_game(rules), random.Random(1))))
    plain, told = (complete(scorecard(session, dealt)) for dealt in (Dealt.RANDOM, Dealt.WINNABLE))
    assert plain.luck - told.luck == pytest.approx(told.start - plain.start)
    assert told.start > plain.start + 0.05


@pytest.mark.parametrize("fit", calibrations().values(), ids=calibrations())
def test_the_promise_of_a_win_takes_no_chance_away_and_is_spent_once_all_is_seen(fit):
    for chance in (0, 0.01, 0.5, 0.99, 1):
        plain, told = (fit.as_dealt(chance, 0.8, is_winnable=known) for known in (False, True))
        assert 0 <= plain <= told <= 1
        assert fit.as_dealt(chance, 0, is_winnable=True) == pytest.approx(chance)


def test_a_daily_is_winnable_also_by_its_number():
    daily = daily_deal(find_game("tripeaks"), datetime.date(2026, 3, 1))
    assert checked(Session(numbered(daily.game, daily.number))).dealt is Dealt.WINNABLE


def test_a_lost_deal_is_not_taken_for_winnable_on_anybodys_word():
    found = checked(replay("golf-nowrap/5082", "99"), Dealt.WINNABLE)
    assert (found.dealt, found.lost_at) == (Dealt.RANDOM, 0)
    assert "never winnable. In this Golf, " in found.summary


def test_a_deal_picked_by_level_is_not_called_luck():
    session = by_the_hint(
        complete(winnable_deal(find_game("tripeaks"), random.Random(1), Dealt.HARD))
    )
    found = checked(session, Dealt.HARD)
    assert "which was picked for its level." in found.books
    assert [note.move for note in labelled(found, Label.LOSING)] == [found.lost_at]
    assert labelled(checked(session, Dealt.WINNABLE), Label.UNLUCKY)
    assert from_text(to_text(found)) == found
