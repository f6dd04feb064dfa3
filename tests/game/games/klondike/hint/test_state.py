"""The sets of cards that the search works on say what the rules engine says."""

import pytest

from game.cards import ACE, DECK, KING, UNSEEN
from game.games.klondike.hint.state import (
    after_draw,
    after_step,
    legal_steps,
    pack,
    shows_a_card,
    state_of,
    turned_up,
)
from game.games.klondike.packed.cardsets import BIT, CARD_AT, INDEX, set_of
from game.games.klondike.packed.steps import HOME, is_hop, play_steps
from game.moves import DRAW, FOUNDATION
from tests.game.games.klondike.hint.games import CLOSED
from tests.games import random_session

every_game = pytest.mark.parametrize("game", CLOSED, ids=str)


def views(game):
    for seed in range(6):
        session = random_session(game, seed, length=150)
        yield from (session.view(cursor) for cursor in range(0, session.cursor, 7))


def steps_by_the_rules(game, position):
    """Every card move that needs only hops and draws of seen cards before it."""
    reached, queue, steps = {position}, [position], set()
    for at in queue:
        for move in game.legal_moves(at):
            if move == DRAW or is_hop(at, move):
                after = game.play(at, move)
                is_king_shuffle = move.card and move.card.rank == KING
                if UNSEEN not in after.waste and after not in reached and not is_king_shuffle:
                    reached.add(after)
                    queue.append(after)
            elif move.card not in at.foundation_tops() or move.card.rank > ACE + 1:
                steps.add(INDEX[move.card] + HOME * (move.to == FOUNDATION))
    return steps


def steps_by_the_state(given, state):
    homes, builds = legal_steps(given, state)
    return {
        INDEX[card] + HOME * goes_home
        for choice, goes_home in ((homes, True), (builds, False))
        for card in DECK
        if BIT[card] & choice
    }


@every_game
def test_a_state_offers_exactly_the_steps_that_the_rules_allow(game):
    for view in views(game):
        given, state = pack(game, view.position)
        assert given.unseen == set_of(view.unseen)
        assert steps_by_the_state(given, state) == steps_by_the_rules(game, view.position)


@every_game
def test_a_step_leads_to_the_state_that_its_moves_lead_to(game):
    for view in views(game):
        given, state = pack(game, view.position)
        for step in steps_by_the_state(given, state):
            end = after_step(given, state, BIT[CARD_AT[step % HOME]], step >= HOME)
            card = view.unseen[0]
            start = view.position._replace(
                columns=tuple(
                    column._replace(down=(card,) * len(column.down))
                    for column in view.position.columns
                )
            )
            *_, last = play_steps(game, start, bytes([step]))
            assert shows_a_card(given, end) == last.turns_up
            if last.turns_up:
                next_given, end = turned_up(given, end, BIT[card])
                assert next_given[2:] == pack(game, last.after)[0][2:]
            assert end == state_of(game, last.after)


def test_drawing_unseen_cards_is_an_end():
    game = CLOSED[-1]
    given, state = pack(game, random_session(game, seed=0, length=0).view().position)
    assert not shows_a_card(given, state)
    assert shows_a_card(given, after_draw(given, state))
