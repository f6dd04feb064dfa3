"""The hint, the solver and the coach, on the cards that the player has named."""

import pytest

from game.advice import hint
from game.cards import UNSEEN
from game.catalog import CATALOG, FAMILIES
from game.coach.memory import CompanionAdviser, as_known, solve_as_known
from game.coach.review import review
from game.companion import as_companion, play_on
from game.deal import Deal, numbered
from game.jobs import complete
from game.moves import DRAW
from game.phrase import CardsAs, Voice
from game.session import Session
from game.solving import PAGE_BUDGET, Verdict, solve
from tests.companion import (
    begun,
    dealt_places,
    followed,
    same_move,
)
from tests.games import deal, lost_line, proof_of
from tools.benchmarks.companion import name_what_shows, played_by_the_hint

DEFAULTS = [family.default for family in FAMILIES.values()]


def told(advice, game):
    voice = Voice(CardsAs.LABELS if game.suits_matter else CardsAs.RANKS)
    return voice.render(advice.title_phrase), voice.render(advice.reason_phrase)


def lacking(real, places):
    layout = tuple(UNSEEN if at in places else card for at, card in enumerate(real.layout))
    return Session(as_companion(Deal(real.game, layout)))


@pytest.mark.slow
@pytest.mark.parametrize("game", CATALOG.values(), ids=str)
def test_through_a_whole_game_the_advice_is_that_for_the_real_cards(game):
    tables = (Session(numbered(game, number)) for number in range(5, 99))
    table, adviser = next(one for one in tables if hint(one.view()).move), CompanionAdviser()
    session = begun(table.deal)
    while True:
        real, advice = hint(table.view()), complete(adviser.advise(session))
        assert [dealt_places(session.deal, move) for move in advice.moves] == [
            dealt_places(table.deal, move) for move in real.moves
        ]
        assert told(advice, game) == told(real, game)
        if not real.move:
            break
        play_on(session, [advice.move])
        table.play(real.move)
        session = name_what_shows(session, table.deal)
    assert table.cursor > 5
    assert session.outcome is table.outcome


@pytest.mark.slow
@pytest.mark.parametrize("game", [game for game in DEFAULTS if not game.is_open], ids=str)
def test_each_restart_learns_more_until_a_winnable_deal_is_won(game):
    """The first try only turns the stock, which leaves much unknown."""
    deals = (numbered(game, number) for number in range(1, 20))
    real = next(one for one in deals if complete(solve(game, game.start(one.layout), 500)).moves)
    session = followed(real, [DRAW] * (1 if game.shape.draws_a_row else 8))
    while not game.is_won(session.position):
        unknown = len(session.deal.unknown)
        session.restart()
        session = played_by_the_hint(session, real)
        assert game.is_won(session.position) or len(session.deal.unknown) < unknown


def test_the_second_try_wins_a_deal_that_the_hint_loses():
    real = deal("tripeaks/10")
    session = played_by_the_hint(begun(real), real)
    assert not real.game.is_won(session.position)
    session.restart()
    assert real.game.is_won(played_by_the_hint(session, real).position)


def test_advice_from_memory_points_only_at_cards_in_sight():
    real, adviser = deal("tripeaks/3"), CompanionAdviser()
    session = followed(real, lost_line("tripeaks/3"))
    session.restart()
    advice = complete(adviser.advise(session))
    assert "With the cards you know" in advice.reason
    assert {move.card for move in advice.moves} <= {None, *session.stages[0].seen}
    assert not complete(adviser.second_choice(session)).moves


def test_a_win_is_proven_once_it_needs_no_unknown_card():
    real = deal("tripeaks/1")
    unused = range(29 + proof_of(real).count(DRAW), 52)
    session = lacking(real, unused)
    verdict, line = complete(solve_as_known(session, PAGE_BUDGET))
    assert (len(session.deal.unknown), verdict) == (len(unused), Verdict.WINNABLE)
    assert len(unused) > 4
    assert real.game.is_won(Session(real, line).position)
    assert complete(solve_as_known(lacking(real, [0, *unused]), PAGE_BUDGET)) == (
        Verdict.UNKNOWN,
        (),
    )


def test_a_loss_is_proven_only_if_every_way_is_tried():
    real, moves = deal("tripeaks/1"), [DRAW] * 20
    few, many = (Session(lacking(real, range(count)).deal, moves) for count in (3, 9))
    assert complete(solve_as_known(few, PAGE_BUDGET)).verdict is Verdict.UNWINNABLE
    assert complete(solve_as_known(many, PAGE_BUDGET)).verdict is Verdict.UNKNOWN


def test_the_coach_finds_the_same_mistakes_and_claims_no_hindsight():
    real, moves = deal("tripeaks/3"), [DRAW] * 16
    usual, found = (complete(review(one)) for one in (Session(real, moves), followed(real, moves)))
    assert (found.chances, found.accuracy) == (usual.chances, usual.accuracy)
    assert [note.move for note in found.notes] == [note.move for note in usual.notes] != []
    assert usual.lost_from is not None
    assert (found.lost_from, found.winnable_until) == (None, None)
    assert not any(note.hindsight for note in found.notes)
    assert "25 cards are unknown" in found.summary


@pytest.mark.parametrize("unknown", [(), range(49, 52)], ids=["all known", "most known"])
def test_the_coach_faults_no_move_that_remembered_cards_made_right(unknown):
    real = deal("tripeaks/1")
    table, session = Session(real, proof_of(real)), lacking(real, unknown)
    assert any(note.label == "mistake" for note in complete(review(table)).notes)
    for move in table.line:
        play_on(session, [same_move(move, table, session)])
    found = complete(review(as_known(session)))
    assert (found.cost, found.accuracy) == (0, 100)
    assert ("you knew some hidden cards" in found.summary) == bool(unknown)


def test_the_hint_says_so_if_the_remembered_cards_leave_no_win():
    session = Session(lacking(deal("tripeaks/1"), range(3)).deal, [DRAW] * 20)
    advice = complete(CompanionAdviser().advise(session))
    assert advice.moves == hint(session.view()).moves
    assert advice.reason.endswith("With the cards you know, no way to win was found.")
