"""What holds for every rule set in the catalog."""

import itertools
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.cards import DECK, UNSEEN, Card
from game.catalog import CATALOG, FAMILIES
from game.deal import numbered
from game.errors import IllegalMoveError
from game.moves import CELL, COLUMN_NAMES, DRAW, FOUNDATION, ColumnMove, Move, parse_move
from game.rules import Outcome
from game.session import Session
from game.text.deal_json import layout_from_json
from game.text.links import decode_deal, encode_deal
from game.text.printed_deal import layout_to_json
from tests.games import WON_GAMES, random_session

every_game = pytest.mark.parametrize("game", CATALOG.values(), ids=str)
seeded = settings(max_examples=12, derandomize=True, deadline=None, database=None)
any_line = given(seed=st.integers(0, 10**11), length=st.integers(0, 120))

PILES = ("", FOUNDATION, CELL, *COLUMN_NAMES)
ALL_MOVES = [DRAW, *(Move(card, to) for card in DECK for to in PILES)]
ALL_MOVES += [
    ColumnMove(UNSEEN, to, source, size)
    for source, to, size in itertools.product(COLUMN_NAMES, COLUMN_NAMES, range(14))
]
ALL_MOVES += [
    Move(card, other) for card in DECK for other in DECK if card.rank + other.rank in (12, 13)
]


def cards_in(value):
    if isinstance(value, Card):
        return [value]
    return [card for part in value for card in cards_in(part)] if isinstance(value, tuple) else []


def all_cards(game, position):
    """Foundations are only heights, so their cards come from `showing`."""
    listed = cards_in(position)
    return listed + [card for card in game.showing(position) if card not in listed]


def is_accepted(game, position, move):
    try:
        game.play(position, move)
    except IllegalMoveError:
        return False
    return True


def test_the_catalog_has_every_combination_of_options_and_no_other():
    names = {
        name + "".join(suffixes)
        for name, family in FAMILIES.items()
        for suffixes in itertools.product(*(option.choices for option in family.default.options))
    }
    assert names == set(CATALOG)
    assert len(names) == 35


@pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
def test_every_game_has_the_same_files(family):
    rules = family.default.load("rules")
    assert family.rule_sets == rules.RULE_SETS
    folder = Path(rules.__file__).parent
    assert {"family", "solver", "hint", "simple", "judge", "data"} <= {
        path.stem for path in folder.iterdir()
    }
    assert (folder / "hint" / "reasons.py").is_file()


@every_game
def test_a_rule_set_leads_to_its_open_and_its_face_down_form(game):
    name = game.name.removesuffix("-open")
    assert game.dealt_face_down() is CATALOG[name]
    assert game.dealt_open().is_open
    assert game.dealt_open().name in (name, f"{name}-open")


@every_game
@seeded
@any_line
def test_the_cards_are_conserved(game, seed, length):
    for stage in random_session(game, seed, length).stages:
        assert sorted(card.face for card in all_cards(game, stage.position)) == sorted(game.deck)


@every_game
@seeded
@any_line
def test_legal_moves_and_play_agree(game, seed, length):
    position = random_session(game, seed, length).position
    legal = game.legal_moves(position)
    assert len(legal) == len(set(legal))
    accepted = (move for move in ALL_MOVES if is_accepted(game, position, move))
    named = {move: move.card for move in (game.name_card(position, one) for one in accepted)}
    assert named == {move: move.card for move in legal}


@every_game
@seeded
@any_line
def test_undo_and_redo_are_exact(game, seed, length):
    session = random_session(game, seed, length)
    start = game.start(session.deal.layout)
    positions = list(itertools.accumulate(session.moves, game.play, initial=start))
    for expected in positions[-2::-1]:
        session.undo()
        assert session.position == expected
    assert not session.can_undo
    for expected in positions[1:]:
        session.redo()
        assert session.position == expected
    assert not session.can_redo


@every_game
@seeded
@any_line
def test_records_round_trip(game, seed, length):
    session = random_session(game, seed, length)
    typed_in = session.deal._replace(number=None)
    assert decode_deal(encode_deal(session.deal)) == session.deal
    assert decode_deal(encode_deal(typed_in)) == typed_in
    assert layout_from_json(game, layout_to_json(session.deal)) == typed_in
    assert game.notation.decode(game.notation.encode(session.line)) == session.line
    assert [parse_move(str(move)) for move in session.line] == session.line


@every_game
@seeded
@any_line
def test_a_view_holds_every_card_seen_and_no_other(game, seed, length):
    session = random_session(game, seed, length)
    shown = {card for stage in session.stages for card in game.showing(stage.position)}
    seen = set(session.deal.layout) if game.is_open else shown
    view = session.view()
    assert set(all_cards(game, view.position)) - {UNSEEN} == seen
    assert set(all_cards(game, view.anchor)) - {UNSEEN} == seen
    hidden = [card.face for card in session.deal.layout if card not in seen]
    assert Counter(view.unseen) == Counter(hidden)
    deck = iter(game.deck)
    assert all(card in deck for card in view.unseen)  # in the deck's order
    assert view.layout == tuple(card if card in seen else UNSEEN for card in session.deal.layout)
    in_dealt_order = (card for card in session.deal.layout if card not in seen)
    restored = game.relabel(view.position, lambda c: next(in_dealt_order) if c == UNSEEN else c)
    assert restored == session.position
    assert game.replay(view.anchor, view.since) == view.position
    assert game.legal_moves(view.position) == game.legal_moves(session.position)


@every_game
def test_undo_forgets_the_cards_that_the_move_showed(game):
    session = Session(numbered(game, 7))
    before = session.view()
    session.play(game.legal_moves(session.position)[-1])  # the draw, if there is a stock
    session.undo()
    assert session.view() == before


@every_game
def test_an_open_deal_changes_nothing_that_is_legal(game):
    closed = CATALOG[game.name.removesuffix("-open")]
    for stage in random_session(game, 3, 60).stages:
        assert game.legal_moves(stage.position) == closed.legal_moves(stage.position)


@pytest.mark.parametrize(
    "known", WON_GAMES, ids=lambda known: f"{known['rules']}/{known['number']}"
)
def test_known_games_have_their_layout_and_are_won(known):
    deal = numbered(CATALOG[known["rules"]], known["number"])
    assert layout_to_json(deal).items() <= known.items()
    session = Session(deal, map(parse_move, known["moves"]))
    assert session.outcome is Outcome.WON
    assert deal.game.legal_moves(session.position) == []
    assert not any(is_accepted(deal.game, session.position, move) for move in ALL_MOVES)
