"""In Draw 1 the hint does not go round the stock more often than it must."""

from game.advice import hint
from tests.game.games.klondike.hint.games import view_of
from tests.games import klondike, moves


def plan_for(stock, *columns):
    return list(hint(view_of("draw1", klondike(*columns, stock=stock))).moves)


def test_a_safe_card_is_not_fetched_from_the_far_end_of_the_stock():
    assert plan_for("6H JC JD AH", "2C | 5S", "7S") == moves("draw 6H-2 5S-2")


def test_a_safe_card_goes_up_as_it_passes():
    assert plan_for("AH JC 6H JD", "2C | 5S", "7S") == moves("draw AH-F draw draw 6H-2 5S-2")


def test_a_safe_card_is_fetched_when_another_waits_for_it():
    assert plan_for("JC AH JD AS", "9C | 2H") == moves("draw draw AH-F 2H-F")


def test_cards_are_taken_in_the_order_of_the_stock():
    plan = plan_for("AD JC AH 6H JD", "2C | 5S", "7S")
    assert plan == moves("draw AD-F draw draw AH-F draw 6H-2 5S-2")
