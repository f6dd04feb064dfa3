"""A deal made elsewhere, whose cards become known as they turn up."""

import random

import pytest

from game.cards import DECK, UNSEEN
from game.catalog import FAMILIES, find_game
from game.companion import blank_deal, name_card
from game.deal import Deal, numbered
from game.errors import IllegalMoveError, InputError
from game.moves import DRAW
from game.rules import Outcome
from game.session import Session
from game.text.links import decode_deal, encode_deal
from tests.games import deal

GAMES = [*(family.default for family in FAMILIES.values()), find_game("klondike-draw3")]


def as_seen(real, line=()):
    return Deal(real.game, Session(real, line).view().layout)


@pytest.mark.parametrize("game", GAMES, ids=str)
@pytest.mark.parametrize("number", range(1, 4))
def test_naming_each_card_that_turns_up_gives_the_real_game(game, number):
    real, choose = Session(numbered(game, number)), random.Random(number).choice
    told = Session(blank_deal(game))
    for _ in range(60):
        layout = list(told.deal.layout)
        for place in told.unnamed:
            layout[place] = real.deal.layout[place]
        told = Session(Deal(game, tuple(layout)), told.moves)
        assert told.view() == real.view()
        if real.outcome is not Outcome.PLAYING:
            break
        move = choose(game.legal_moves(real.position))
        real.play(move)
        told.play(move)


def test_no_move_follows_until_the_card_is_named():
    real = deal("tripeaks/1")
    session = Session(as_seen(real), [DRAW])
    assert (session.unnamed, session.position.waste[-1]) == ((29,), UNSEEN)
    with pytest.raises(IllegalMoveError, match="has not been named"):
        session.play(DRAW)
    session.undo()
    assert session.unnamed == ()
    session = name_card(session, 29, real.layout[29])
    session.redo()
    assert session.view() == Session(real, [DRAW]).view()


def test_a_game_is_not_lost_while_its_last_card_is_unnamed():
    real = deal("tripeaks/1")
    session = Session(as_seen(real, [DRAW] * 22), [DRAW] * 23)
    assert not session.game.legal_moves(session.position)
    assert session.outcome is Outcome.PLAYING


def test_an_open_deal_shows_every_card():
    layout = (UNSEEN, UNSEEN, *DECK[2:])
    assert Session(Deal(find_game("tripeaks-open"), layout)).unnamed == (0, 1)


def test_the_last_unknown_card_fills_itself_in():
    session = Session(Deal(find_game("tripeaks"), (UNSEEN, UNSEEN, *DECK[2:])))
    assert name_card(session, 1, DECK[1]).deal.layout == DECK


def test_a_card_that_is_there_already_is_refused_and_changes_nothing():
    known = as_seen(deal("klondike-draw1/1"))
    session = Session(known)
    with pytest.raises(InputError, match=f"more than once: {known.layout[0]}"):
        name_card(session, 1, known.layout[0])
    assert session.deal == known


def test_unknown_cards_survive_the_compact_form():
    known = as_seen(deal("klondike-draw1/1"))
    assert encode_deal(known).endswith("0" * 24)
    assert decode_deal(encode_deal(known)) == known
