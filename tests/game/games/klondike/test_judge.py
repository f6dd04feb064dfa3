"""The chance to win, and what the coach is told about Klondike plans."""

from statistics import fmean

import pytest

from game.advice import autoplay, hint
from game.catalog import find_game
from game.coach.books import scorecard
from game.coach.report import Label
from game.coach.review import review
from game.games.klondike.judge import JUDGE
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from tests.game.games.klondike.hint.games import hinted
from tests.games import klondike


def mistakes_in(session):
    return [note for note in complete(review(session)).notes if note.label is Label.MISTAKE]


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["draw1", "draw3", "draw1-3pass", "draw3-1pass", "draw3-open"])
def test_the_chance_ends_as_the_game_does(rules):
    for session in (hinted(rules, number) for number in (1, 2, 3)):
        assert complete(JUDGE.chance(session.view())) == session.game.is_won(session.position)


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["draw1", "draw3"])
def test_games_that_the_hint_wins_look_better_half_way(rules):
    chances = {True: [], False: []}
    for session in (hinted(rules, number) for number in range(1, 13)):
        turns = [at for at, stage in enumerate(session.stages) if stage.last_shown == at]
        chance = complete(JUDGE.chance(session.view(turns[len(turns) * 3 // 4])))
        chances[session.game.is_won(session.position)].append(chance)
    assert fmean(chances[True]) > fmean(chances[False]) + 0.1


def test_an_open_deal_is_called_as_the_hint_plays_it():
    for session in (hinted("draw3-open", number) for number in (1, 2, 3)):
        assert round(complete(JUDGE.chance(session.view(0)))) == session.game.is_won(
            session.position
        )


def blunders(session):
    """Each game in which a move leaves no card to turn up, where the hint had a good chance."""
    for cursor in range(session.cursor):
        view = session.view(cursor)
        if session.stages[cursor].last_shown != cursor or not view.unseen:
            continue
        for move in session.game.legal_moves(view.position):
            other = Session(session.deal, (*session.moves[:cursor], move))
            if (
                other.view().since
                and complete(JUDGE.chance(other.view())) == 0 < complete(JUDGE.chance(view)) - 0.2
            ):
                yield other


@pytest.mark.slow
def test_a_planted_blunder_is_a_mistake_with_the_hint_as_the_better_move():
    session = next(game for number in range(1, 13) for game in blunders(hinted("draw3", number)))
    advice = hint(session.view(session.cursor - 1))
    note = mistakes_in(session)[-1]
    assert (note.move, note.label, note.better) == (session.cursor, Label.MISTAKE, advice.move)
    played = session.moves[-1].card
    assert (
        played.label in note.reason
        if played
        else note.reason.startswith(("You drew", "You turned"))
    )
    assert next(move.card for move in advice.moves if move.card).label in note.reason


def test_a_plan_is_judged_whole_and_idle_passes_cost_nothing():
    game = hinted("draw1", 1)
    cursor = next(at for at, stage in enumerate(game.stages) if not stage.position.stock)
    passes = (DRAW,) * 20 * (len(game.stages[cursor].position.waste) + 1)
    card = complete(
        scorecard(Session(game.deal, game.moves[:cursor] + passes + game.moves[cursor:]))
    )
    assert card.cost == 0
    assert card.accuracy < 100


@pytest.mark.slow
def test_a_game_by_fixed_rules_gets_a_few_mistakes_and_not_one_for_each_plan():
    counts = []
    for number in (1, 2, 3):
        session = Session(hinted("draw1", number).deal)
        complete(autoplay(session, "simple"))
        counts.append(len(mistakes_in(session)))
    assert 0 < sum(counts) < 12


def test_the_cards_left_are_those_not_yet_up():
    assert find_game("klondike-draw1").cards_left(klondike(foundations=(13, 12, 10, 13))) == 4
