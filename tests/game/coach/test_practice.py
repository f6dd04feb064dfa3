"""Tries, the moves to avoid, and the hint's second choice."""

import random

import pytest

from game.advice import hint
from game.catalog import CATALOG
from game.coach.alternatives import pitfalls, runner_up
from game.coach.report import Grade, Pitfalls
from game.coach.tries import judge_try
from game.jobs import complete
from game.moves import DRAW, parse_move
from game.phrase import say
from game.session import Session
from tests.game.coach.games import first_deal, mistakes, played, reviewed
from tests.games import deal, quickest_win
from tools.coach.players import dealt_anew
from web.worker.questions import from_text, to_text


def round_trip(value):
    return from_text(to_text(value))


def ruling(session, start, moves):
    return complete(judge_try(Session(session.deal, (*session.moves[:start], *moves)), start))


@pytest.mark.parametrize(
    "rules", ["tripeaks", "tripeaks-nowrap", "tripeaks-open", "klondike-draw1-3pass"]
)
@pytest.mark.slow
def test_a_mistake_fails_as_a_try_and_its_better_line_passes(rules):
    name = first_deal("careless", rules, mistakes)
    session = played("careless", name)
    for note in mistakes(reviewed("careless", name)):
        assert note.teaser.startswith(note.reason.partition(". ")[0])
        assert not set("♣♦♥♠") & set(note.teaser.partition(". ")[2]), "it keeps the answer back"
        start = note.move - 1
        wrong = ruling(session, start, [session.moves[start]])
        assert (wrong.grade, wrong.line) == (Grade.NOT_GOOD, note.line)
        assert (wrong.made, wrong.wrong) == (0, session.moves[start])
        assert str(wrong.reason).startswith("You could have ")
        assert ruling(session, start, []).grade is Grade.GO_ON
        assert ruling(session, start, note.line[:1]).grade is not Grade.NOT_GOOD
        assert ruling(session, start, note.line).grade is Grade.GOOD
        assert round_trip(wrong) == wrong


def test_an_unfinished_try_goes_on_and_moves_after_a_new_card_do_not_count():
    session = played("hint", "tripeaks/1")
    start = next(at for at in range(session.cursor) if hint(session.view(at)).moves[1:])
    plan = hint(session.view(start)).moves
    assert ruling(session, start, plan[:-1]).grade is Grade.GO_ON
    assert ruling(session, start, (*plan, DRAW, DRAW, DRAW)).grade is Grade.GOOD


def test_a_try_that_goes_round_the_stock_is_told_so():
    session = Session(deal("klondike-draw1/24"), [DRAW] * 25)
    assert "circle" not in str(ruling(session, 25, [DRAW] * 24).text)
    assert "round in a circle" in str(ruling(session, 25, [DRAW] * 25).text)


def test_a_try_cannot_start_after_the_cursor():
    with pytest.raises(IndexError):
        judge_try(Session(deal("tripeaks/1")), 1)


def test_the_moves_to_avoid_are_those_that_lose():
    whole, lost_at = played("simple", "tripeaks/1"), reviewed("simple", "tripeaks/1").lost_at
    session = Session(whole.deal, whole.moves[: lost_at - 1])
    game, position, culprit = session.game, session.position, whole.moves[lost_at - 1]
    found = complete(pitfalls(session, culprit))
    losing = {
        m for m in game.legal_moves(position) if not quickest_win(game, game.play(position, m))
    }
    assert (found.moves[0], set(found.moves)) == (culprit, losing)
    assert str(found.text).startswith(f"Don’t play the {culprit.card.label}")
    assert round_trip(found) == found
    session.play(culprit)
    assert complete(pitfalls(session)) == Pitfalls(
        (), say("No move wins from here. Go further back.")
    )


@pytest.mark.parametrize("game", CATALOG.values(), ids=str)
@pytest.mark.slow
def test_the_second_choice_is_another_legal_plan_and_does_not_peek(game):
    session, seconds = Session(deal(f"{game.name}/2")), 0
    while session.cursor < 12 and (plan := hint(session.view()).moves):
        second = complete(runner_up(session.view()))
        assert round_trip(second) == second
        assert second.moves != plan
        assert 0 <= second.gap <= 1
        game.replay(session.position, second.moves)
        if second.moves and not seconds:
            anew = dealt_anew(session, session.cursor, random.Random(1))
            assert complete(runner_up(anew.view())) == second
        seconds += bool(second.moves)
        session.play(plan[0])
    assert seconds


def test_the_card_that_the_hint_draws_past_is_its_second_choice():
    session = Session(
        deal("klondike-draw3/2"), map(parse_move, ["4S-6", "8S-3", "QH-2", "JC-2", "6D-1", "draw"])
    )
    assert hint(session.view()).moves == (DRAW,)
    assert (
        str(complete(runner_up(session.view())).title)
        == "Second choice: Send the A♣ up to its foundation"
    )
