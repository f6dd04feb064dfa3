"""Each operation on sets of cards, against the same thing said card by card."""

import random
from itertools import product

import pytest

from game.cards import DECK, Card
from game.catalog import find_game
from game.games.klondike.packed import cardsets
from game.games.klondike.packed.cardsets import BIT, card_of, home_cards, set_of
from game.games.klondike.packed.room import EMPTY_COLUMN, laid_out, room_of
from game.games.klondike.packed.steps import moves_of, steps_of
from tests.games import cards, klondike, moves, random_session

DRAW_3 = find_game("klondike-draw3")

RELATIONS = {
    "twins": lambda a, b: a != b and (a.rank, a.red) == (b.rank, b.red),
    "pairs": lambda a, b: (a.rank, a.red) == (b.rank, b.red),
    "parents": lambda a, b: b.rank == a.rank + 1 and a.red != b.red,
    "children": lambda a, b: b.rank == a.rank - 1 and a.red != b.red,
    "next_in_suit": lambda a, b: b == (a.rank + 1, a.suit),
    "previous_in_suit": lambda a, b: b == (a.rank - 1, a.suit),
    "higher_in_suit": lambda a, b: b.rank > a.rank and a.suit == b.suit,
}


@pytest.mark.parametrize("name", RELATIONS)
def test_relations_between_cards(name):
    chance = random.Random(name)
    for some in (*zip(DECK), *(chance.sample(DECK, size) for size in range(52))):
        related = {b for a, b in product(some, DECK) if RELATIONS[name](a, b)}
        assert getattr(cardsets, name)(set_of(some)) == set_of(related)


def test_the_lowest_card_is_black_before_red():
    left, taken = cardsets.ALL, []
    while left:
        taken.append(card_of(cardsets.lowest(left)))
        left ^= BIT[taken[-1]]
    assert taken == sorted(DECK, key=lambda card: (card.rank, card.red, card.suit))


def test_what_follows_from_the_foundations():
    chance = random.Random(1)
    for heights in ([chance.randrange(14) for _ in range(4)] for _ in range(500)):
        surplus, safe = set(), set()
        for card in DECK:
            other = min(heights[ace.suit] for ace in cards("AC AD AH AS") if ace.red != card.red)
            if card.rank <= heights[3 - card.suit] + 3:
                surplus |= {card} if card.rank <= other + 2 else set()
                safe |= {card} if card.rank <= max(other + 1, 2) else set()
        home = home_cards(heights)
        assert home == set_of(card for card in DECK if card.rank <= heights[card.suit])
        assert cardsets.surplus_cards(home) == set_of(surplus)
        assert cardsets.safe_cards(home) == set_of(safe)
        position = DRAW_3.start(DECK)._replace(foundations=tuple(heights))
        assert set(filter(position.is_safe, DECK)) == safe
        tops = [Card(height, suit) for suit, height in enumerate(heights)]
        assert cardsets.top_cards(home) == set_of(set(tops) & set(DECK))
        nexts = {Card(rank + 1, suit) for rank, suit in tops}
        assert cardsets.ready_cards(home) == set_of(nexts & set(DECK))


def test_the_room_counts_the_last_card_of_each_column():
    for stage in random_session(DRAW_3, seed=5, length=200).stages:
        face_up, bases, _ = laid_out(stage.position)
        runs = [column.up for column in stage.position.columns]
        units = (1 << (cardsets.INDEX[run[-1]] & ~1) if run else EMPTY_COLUMN for run in runs)
        assert room_of(face_up, bases, 7) == sum(units)


def test_steps_leave_out_draws_and_hops_and_get_back_only_those_needed():
    position = klondike("KC | 6S 5H", "6C", foundations=(0, 0, 0, 5), stock="2D 3D 7S")
    steps = steps_of(DRAW_3, position, tuple(moves("5H-2 5H-1 draw draw 5H-2 6S-F draw 7S-F")))
    assert len(steps) == 2
    assert list(moves_of(DRAW_3, position, steps)) == moves("5H-2 6S-F draw 7S-F")


def test_of_two_parents_a_card_covers_the_one_that_stays():
    position = klondike("6S", "6C", "2C | 5H", foundations=(5, 0, 0, 5))
    for parent, line in zip(cards("6S 6C"), ("5H-2 6S-F", "5H-1 6C-F"), strict=True):
        steps = steps_of(DRAW_3, position, tuple(moves(line)))
        assert list(moves_of(DRAW_3, position, steps)) == moves(line), parent
