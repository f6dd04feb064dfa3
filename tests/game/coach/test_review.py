import re
from itertools import islice, pairwise

import pytest

from game.advice import hint
from game.catalog import find_game
from game.coach.report import Label
from game.coach.review import review
from game.jobs import complete
from game.judge import judge_for
from game.moves import DRAW
from game.session import Session
from game.solving import Verdict, solve
from tests.game.coach.games import labelled, played, reviewed
from tests.games import deal, moves, proof_of, quickest_win, random_session
from web.worker.questions import from_text, to_text


def verdict(session, cursor):
    return complete(solve(session.game, session.stages[cursor].position)).verdict


TRIPEAKS_DEALS = [f"{rules}/{n}" for rules in ("tripeaks", "tripeaks-nowrap") for n in range(1, 7)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        *TRIPEAKS_DEALS,
        "tripeaks-open/1",
        "klondike-draw1/1",
        "klondike-draw3/3",
        "klondike-draw1-1pass/3",
    ],
)
def test_the_hints_own_games_have_no_mistake(name):
    found = reviewed("hint", name)
    assert not labelled(found, Label.MISTAKE)
    assert len(found.chances) == played("hint", name).cursor + 1
    assert all(0 <= chance <= 1 for chance in found.chances)


def with_a_draw_for_a_run():
    """Once in each game that has a long run at a fair chance."""
    for game in (played("hint", f"tripeaks/{number}") for number in range(1, 41)):
        for at in range(game.cursor):
            if (
                game.stages[at].position.stock
                and DRAW not in game.moves[at : at + 3]
                and re.search(
                    "play (three|four|five|six) cards .* turn up", hint(game.view(at)).reason
                )
                and 0.2 < complete(judge_for(game.game).chance(game.view(at))) < 0.8
            ):
                yield complete(review(Session(game.deal, (*game.moves[:at], DRAW)))), game.moves[at]
                break


def test_turning_the_stock_on_a_long_run_costs_and_is_mostly_a_mistake():
    noted = 0
    for found, better in islice(with_a_draw_for_a_run(), 12):
        assert found.theme_costs["play-first"] == found.cost > 0
        for note in labelled(found, Label.MISTAKE):
            noted += 1
            assert (note.move, note.better) == (len(found.chances) - 1, better)
            assert note.reason.startswith("You drew from the stock. ")
            assert f"could have played the {better.card.label}" in note.reason
    assert noted >= 8


@pytest.mark.parametrize("name", TRIPEAKS_DEALS[:4] + TRIPEAKS_DEALS[-4:])
def test_the_losing_move_is_the_one_the_solver_finds(name):
    session, found = played("simple", name), reviewed("simple", name)
    lost = [at for at in range(session.cursor + 1) if verdict(session, at) is Verdict.UNWINNABLE]
    assert found.lost_at == found.lost_from == min(lost, default=None)
    if found.lost_at:
        assert found.winnable_until == found.lost_at - 1
        assert f"after move {found.lost_at}." in found.summary
    for note in labelled(found, Label.MISTAKE):
        assert note.better != session.moves[note.move - 1]
        assert note.better in session.game.legal_moves(session.stages[note.move - 1].position)


def test_a_sound_move_that_lost_is_unlucky():
    lost = [found for name in TRIPEAKS_DEALS if (found := reviewed("hint", name)).lost_at]
    assert lost
    for found in lost:
        (note,) = labelled(found, Label.UNLUCKY)
        assert (note.move, note.better) == (found.lost_at, None)
        assert found.verdict == "Bad luck: you did nothing wrong"


def test_a_deal_that_was_never_winnable_is_said_to_be_so():
    names = (f"tripeaks-nowrap/{number}" for number in range(1, 99))
    name = next(name for name in names if verdict(Session(deal(name)), 0) is Verdict.UNWINNABLE)
    found = reviewed("hint", name)
    assert (found.lost_at, found.winnable_until, found.chances[-1]) == (0, None, 0)
    assert "never winnable" in found.summary
    assert not labelled(found, Label.UNLUCKY)


def test_the_only_winning_move_is_praised_only_with_every_card_known():
    praised = 0
    for name in (*TRIPEAKS_DEALS, "tripeaks-open/1", "tripeaks-nowrap-open/1"):
        session = played("hint", name)
        for note in labelled(reviewed("hint", name), Label.GOOD):
            if note.reason.endswith("any other move would have lost."):
                game, position = session.game, session.stages[note.move - 1].position
                legal = game.legal_moves(position)
                wins = [move for move in legal if quickest_win(game, game.play(position, move))]
                assert wins == [session.moves[note.move - 1]]
                assert not session.view(note.move - 1).unseen
                praised += 1
    assert praised


def test_in_an_open_deal_the_losing_move_is_a_mistake():
    session = random_session(find_game("tripeaks-open"), seed=0, length=99)
    found = complete(review(session))
    (note,) = labelled(found, Label.MISTAKE)
    before = session.stages[note.move - 1].position
    assert note.move == found.lost_at
    assert quickest_win(session.game, session.game.play(before, note.better))
    assert found.chances == (1,) * note.move + (0,) * (session.cursor + 1 - note.move)


def test_a_won_tripeaks_deal_is_set_beside_the_best_possible():
    session = Session(deal("tripeaks/1"))
    line = quickest_win(session.game, session.position)
    session = Session(session.deal, line)
    found = complete(review(session))
    assert found.summary.startswith("A win")
    assert (found.lost_at, found.winnable_until, found.chances[-1]) == (None, len(line), 1)
    assert found.facts[0].startswith(f"Longest streak: {session.tally.longest}")
    assert found.facts[1] == f"Cards drawn: {line.count(DRAW)}, the fewest possible."


def test_a_game_in_progress_is_reviewed_up_to_its_cursor():
    session = Session(deal("tripeaks/1"), proof_of(deal("tripeaks/1")))
    session.seek(2)
    found = complete(review(session))
    assert (len(found.chances), found.lost_at, found.facts) == (3, None, ())
    assert found.summary.startswith("This game can still be won.")
    session.restart()
    assert complete(review(session)).verdict == "No moves to review yet"


def test_partial_reviews_fill_in_and_round_trip():
    partials = [update for update in review(played("simple", "tripeaks/3")) if update]
    assert partials[0].chances[0] is None
    assert None not in partials[-1].chances
    assert all(0 <= one.progress <= later.progress < 1 for one, later in pairwise(partials))
    for found in (partials[0], reviewed("simple", "tripeaks/3")):
        assert from_text(to_text(found)) == found


@pytest.mark.parametrize(
    ("name", "cursor", "blunder"),
    [
        ("klondike-draw1-1pass/52", 30, "draw"),  # buries an ace, with its two waiting
        ("klondike-draw1-1pass/90", 62, "draw"),  # buries a ten that would play
    ],
)
def test_a_planted_klondike_blunder_is_a_mistake(name, cursor, blunder):
    game = played("simple", name)
    found = complete(review(Session(game.deal, (*game.moves[:cursor], *moves(blunder)))))
    note = labelled(found, Label.MISTAKE)[-1]
    assert note.move == cursor + 1
    assert note.better.card


def test_a_game_of_two_thousand_moves_gets_a_whole_graph_and_few_notes():
    session = Session(deal("klondike-draw3/2"), [DRAW] * 2000)
    found = complete(review(session))
    assert len(found.chances) == 2001
    assert None not in found.chances
    assert found.winnable_until == 2000
    assert not found.notes
    assert found.accuracy < 5
