"""The sets of cards that the search works on say what the rules engine says."""

import pytest

from game.cards import ACE, DECK, KING, UNSEEN
from game.klondike.hint.cardsets import BIT, above, below, card_of, safe_cards, set_of, twins
from game.klondike.hint.reading import read, table_of
from game.klondike.hint.route import Step, is_hop, route
from game.klondike.hint.table import after_draw, after_step, choices, shows_a_card, turned_up
from game.klondike.position import FOUNDATION
from game.moves import DRAW
from tests.game.klondike.hint.games import CLOSED
from tests.games import cards, random_session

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
                steps.add(Step(move.card, move.to == FOUNDATION))
    return steps


def steps_by_the_table(scene, table):
    homes, builds = choices(scene, table)
    return {
        Step(card, goes_home)
        for choice, goes_home in ((homes, True), (builds, False))
        for card in DECK
        if BIT[card] & choice
    }


def test_twins_and_parents():
    assert twins(set_of(cards("7H KC"))) == set_of(cards("7D KS"))
    assert above(set_of(cards("7H 7D KC KS"))) == set_of(cards("8C 8S"))
    assert below(set_of(cards("7C 7S AH AD"))) == set_of(cards("6D 6H"))
    assert tuple(card_of(BIT[card]) for card in DECK) == DECK


@pytest.mark.parametrize("heights", [(0, 0, 0, 0), (4, 4, 3, 1), (5, 4, 4, 2), (9, 12, 11, 12)])
def test_the_safe_cards_are_those_of_the_rules(heights):
    game = CLOSED[0]
    position = game.start(DECK)._replace(foundations=heights)
    safe = safe_cards(set_of(card for card in DECK if card.rank <= heights[card.suit]))
    assert safe == set_of(filter(position.is_safe, DECK))


@every_game
def test_a_table_offers_exactly_the_steps_that_the_rules_allow(game):
    for view in views(game):
        scene, table = read(game, view.position)
        assert scene.unseen == set_of(view.unseen)
        assert steps_by_the_table(scene, table) == steps_by_the_rules(game, view.position)


@every_game
def test_a_step_leads_to_the_table_that_its_moves_lead_to(game):
    for view in views(game):
        scene, table = read(game, view.position)
        for step in steps_by_the_table(scene, table):
            end = after_step(scene, table, BIT[step.card], step.goes_home)
            card = view.unseen[0]
            start = view.position._replace(
                columns=tuple(
                    column._replace(down=(card,) * len(column.down))
                    for column in view.position.columns
                )
            )
            *_, last = route(game, start, (step,))
            assert shows_a_card(scene, end) == last.turns_up
            if last.turns_up:
                next_scene, end = turned_up(scene, end, BIT[card])
                assert next_scene[2:] == read(game, last.after)[0][2:]
            assert end == table_of(game, last.after)


def test_drawing_unseen_cards_is_an_end():
    game = CLOSED[-1]
    scene, table = read(game, random_session(game, seed=0, length=0).view().position)
    assert not shows_a_card(scene, table)
    assert shows_a_card(scene, after_draw(scene, table))
