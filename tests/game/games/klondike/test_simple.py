"""The yardstick's fixed rules."""

from game.catalog import find_game
from game.games.klondike.simple import choose
from game.moves import DRAW
from game.view import View
from tests.games import klondike, moves

DRAW_3 = find_game("klondike-draw3")


def choice(position, since=()):
    return choose(View(DRAW_3, DRAW_3.replay(position, since), (), position, tuple(since)))


def test_it_sends_a_card_up_before_all_else():
    assert [choice(klondike("2C | 8H", "9S", "AD"))] == moves("AD-F")


def test_it_opens_the_deepest_column_before_playing_from_the_waste():
    position = klondike("2C | 8H", "3C 4C | 8D 7S", "9S", waste="5C 7C")
    assert [choice(position)] == moves("8D-3")


def test_it_neither_hops_nor_moves_a_king_between_empty_columns():
    assert choice(klondike("9S 8H", "9C", "KD", stock="5C")) == DRAW


def test_it_gives_up_after_one_whole_pass_without_a_move():
    position = klondike("9S", waste="5C 5D", stock="5H 5S 4C 4D")
    assert [choice(position, [DRAW] * count) for count in range(6)] == [DRAW] * 5 + [None]
