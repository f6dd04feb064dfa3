import random
import re

import pytest

from game.cards import DECK, spell
from game.errors import IllegalMoveError
from game.games.freecell.rules import COLUMNS
from game.moves import Move
from game.shuffle import new_deck, shuffled
from tests.game.games.freecell.positions import FULL_CELLS, GAME, NOTHING_FITS, table
from tests.games import cards, deal, moves, random_session

RUN = "QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H"


@pytest.mark.parametrize(
    ("number", "feet", "ends"),
    [
        (1, "JD 2D 9H JC 5D 7H 7C 5H", "6S 9C 2H 6H 6C 3D 8C TC"),
        (3_000_000_000, "8D 4D 9H 9D 6H 9C 6C 8C", "JC 3C AS 9S 2C 7D 3S 5S"),
        (2**33 - 1, "TC 2S JS 5S 4D 6H 3H 7C", "9C 6S 3D 4S AD QH 9D 7S"),
    ],
)
def test_each_of_the_three_ranges_has_microsofts_and_freecell_pros_deals(number, feet, ends):
    columns = deal(f"freecell/{number}").start.columns
    assert spell(column[0] for column in columns) == feet
    assert spell(column[-1] for column in columns) == ends


def test_a_higher_number_is_shuffled_as_in_the_other_games():
    number = 2**33
    assert GAME.shuffle(number) == shuffled(new_deck(DECK, number), number)
    assert GAME.shuffle(number - 1) != shuffled(new_deck(DECK, number - 1), number - 1)


@pytest.mark.parametrize(("rules", "cells"), [("", 4), ("-3cell", 3), ("-2cell", 2)])
def test_the_rule_sets_differ_only_in_their_cells(rules, cells):
    start = deal(f"freecell{rules}/617").start
    assert start == deal("freecell/617").start._replace(cells=(None,) * cells)


@pytest.mark.parametrize(
    ("free", "gaps", "onto_a_card", "into_a_gap"),
    [(0, 0, 1, None), (4, 0, 5, None), (0, 1, 2, 1), (2, 1, 6, 3), (1, 2, 8, 4), (0, 3, 8, 4)],
)
def test_how_long_a_run_can_move(free, gaps, onto_a_card, into_a_gap):
    run, fillers = cards(RUN), ("AC", "AD", "AH", "AS", "KD", "KH")[: 6 - gaps]
    for size, lead in enumerate(reversed(run), 1):
        parent = f"{'A23456789TJQK'[lead.rank]}{'C' if lead.red else 'D'}"
        position = table(RUN, parent, *fillers, free=free)
        legal = GAME.legal_moves(position)
        assert (Move(lead, "2") in legal) == (size <= onto_a_card)
        assert (Move(lead, "8") in legal) == (size <= (into_a_gap or 0))


def test_just_the_listed_moves_can_be_played():
    every_move = [Move(card, to) for card in DECK for to in (*COLUMNS, "F", "C")]
    for seed in range(3):
        stages = random_session(GAME, seed, 60).stages
        for stage in random.Random(seed).sample(stages, 3):
            playable = set()
            for move in every_move:
                try:
                    GAME.play(stage.position, move)
                    playable.add(move)
                except IllegalMoveError:
                    pass
            assert playable == set(GAME.legal_moves(stage.position))


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("3C-C", "No cell is free."),
        ("KC-C", "The K♣ is already in a cell."),
        ("AC-F", "The A♣ has other cards on it."),
        ("3C-F", "The 3♣ is not the next card for its foundation."),
        ("3C-2", "The 3♣ does not go on the 3♦."),
        ("4C-6", "The cards on the 4♣ are not a run."),
        ("draw", "FreeCell has no stock to draw from."),
    ],
)
def test_a_refusal_says_why(move, why):
    with pytest.raises(IllegalMoveError, match=re.escape(why)):
        GAME.replay(table(*NOTHING_FITS, cells=FULL_CELLS), moves(move))


def test_a_run_that_is_too_long_is_told_how_many_cards_could_move():
    position = table("KC 9S 8H 7S", "TH", *NOTHING_FITS[:5], free=1)
    assert Move(*cards("9S"), "2") in GAME.legal_moves(position)
    with pytest.raises(IllegalMoveError) as refusal:
        GAME.replay(position, moves("9S-8"))
    assert str(refusal.value) == (
        "That run has three cards, and you can move only two. "
        "You have one free cell to move them through. "
        "The empty column that they go to does not count."
    )


def test_no_card_leaves_a_foundation():
    with pytest.raises(IllegalMoveError, match="not free to move"):
        GAME.replay(table("KS", "KC QC", free=4), moves("QH-1"))


def test_a_card_is_safe_once_both_cards_that_go_on_it_are_up():
    assert GAME.safe_move(table("5H", foundations=(4, 0, 4, 3))) is None
    assert GAME.safe_move(table("5H", foundations=(4, 0, 4, 4))) == Move(*cards("5H"), "F")
    assert GAME.safe_move(table("2H", foundations=(0, 0, 1, 0))) == Move(*cards("2H"), "F")
