"""What holds for the hint and the simple player of every rule set."""

import random
import re
from bisect import bisect_left
from functools import cache, partial
from itertools import islice

import pytest

from game import advice as autoplay_module
from game.advice import autoplay, hint, simple_move
from game.catalog import CATALOG
from game.deal import numbered
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import dead_end
from tests.game.coach.reader import split_reason
from tests.games import deal, random_session

OPENING = 6
LONGEST_SENTENCE = 20

every_game = pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
every_closed_game = pytest.mark.parametrize(
    "game", [game for game in CATALOG.values() if not game.is_open], ids=str
)


@cache
def played_by(player, game):
    """It starts after a few random moves, so the player has to pick up somebody else's game."""
    session = random_session(game, seed=4, length=OPENING)
    won = complete(autoplay(session, player))
    assert won == game.is_won(session.position)
    return session


def with_unseen_cards_shuffled(session, cursor):
    unseen = session.view(cursor).unseen
    swap = dict(zip(unseen, random.Random(cursor).sample(unseen, len(unseen)), strict=True))
    layout = tuple(swap.get(card, card) for card in session.deal.layout)
    return Session(session.deal._replace(layout=layout, number=None), session.moves[:cursor])


@every_closed_game
def test_shuffling_the_unseen_cards_changes_neither_move_nor_reason(game):
    for session in (played_by("hint", game), random_session(game, seed=9, length=40)):
        for cursor in range(0, session.cursor, session.cursor // 5):
            view, shuffled = (
                session.view(cursor),
                with_unseen_cards_shuffled(session, cursor).view(),
            )
            assert hint(shuffled) == hint(view)
            assert simple_move(shuffled) == simple_move(view)


@pytest.mark.slow
@every_game
@pytest.mark.parametrize("player", ["hint", "simple"])
def test_a_player_comes_to_an_end_and_never_loops(game, player):
    session = played_by(player, game)
    # Looking through the stock returns to a position, but with more cards seen.
    states = [(stage.position, stage.seen) for stage in session.stages[OPENING:]]
    laps = max(map(states.count, states))
    assert laps <= (1 if player == "hint" else 3)


@pytest.mark.slow
@every_game
def test_the_hint_carries_on_with_its_plan(game):
    session = played_by("hint", game)
    cursor = OPENING
    while cursor < session.cursor:
        advice = hint(session.view(cursor))
        end = cursor + len(advice.moves)
        assert session.moves[cursor:end] == advice.moves
        assert session.stages[end - 1].last_shown <= cursor, "a plan stops at the next unseen card"
        assert advice.title
        assert advice.reason.endswith(".")
        own, against = split_reason(advice.reason)
        assert len(own) <= 3, "where the card goes, what that does, and the aim"
        assert len(against) <= 2
        assert all(len(sentence.split()) <= LONGEST_SENTENCE for sentence in own + against)
        cursor = end
    final = hint(session.view())
    assert final.move is None
    assert final.reason


def test_a_player_that_loops_is_an_error(monkeypatch):
    def stubborn(_):
        yield None
        return DRAW

    monkeypatch.setitem(autoplay_module.PLAYERS, "stubborn", stubborn)
    with pytest.raises(AssertionError, match="round in circles"):
        complete(autoplay(Session(deal("klondike-draw1/1")), "stubborn"))


@every_game
def test_autoplay_yields_after_every_move(game):
    session = Session(numbered(game, 2))
    assert {session.cursor for _ in autoplay(session, "simple")} == set(range(session.cursor + 1))


def test_the_hint_frees_no_card_in_an_open_game_that_is_lost():
    session = Session(deal("klondike-draw3-1pass-open/562940732"))
    complete(autoplay(session, "hint"))
    lost = [at for at in range(session.cursor + 1) if complete(dead_end(session.view(at)))]
    assert lost == [session.cursor]
    game, position = session.game, session.position
    results = [game.play(position, move) for move in game.legal_moves(position)]
    assert any(results), "there are still moves that it could offer"
    assert not re.search("turn up|new card", hint(session.view()).reason)


@pytest.mark.slow
@every_game
def test_the_hint_offers_no_move_in_a_game_that_the_page_calls_lost(game):
    sessions = (random_session(game, seed, length=250) for seed in range(40))
    lost = 0
    for session in islice(filter(is_lost, sessions), 3):
        first = bisect_left(range(session.cursor), True, key=partial(is_lost, session))
        assert hint(session.view(first)).move is None
        lost += 1
    assert lost


def is_lost(session, cursor=None):
    return complete(dead_end(session.view(cursor)))
