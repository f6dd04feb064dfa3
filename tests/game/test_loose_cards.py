import pytest

from game.cards import spell
from game.catalog import CATALOG
from game.errors import InputError
from game.text.deal_text.lines import loose_cards

KLONDIKE, GOLF = CATALOG["klondike-draw1"], CATALOG["golf"]


@pytest.mark.parametrize(
    "text",
    ["7h qs 10d", "7hqstd", "7 ♥; Q ♠; 10 ♦.", "h7 sq 0d", "7 of hearts, queen of spades, TD"],
)
def test_cards_are_spelled_as_in_a_deal(text):
    assert spell(loose_cards(text, KLONDIKE)) == "7H QS TD"


@pytest.mark.parametrize("text", ["a 7 q 10", "a7qt", "A7Q10", "a7q0", "1, 7, 12, 10", "a-7-q-0"])
def test_ranks_will_do_where_suits_do_not_matter(text):
    assert [card.rank for card in loose_cards(text, GOLF)] == [1, 7, 12, 10]


@pytest.mark.parametrize(
    ("game", "text", "fault"),
    [
        (GOLF, "7 z", "“z” is not a card. Write ranks"),
        (GOLF, "7 x", "“x” is not a card"),
        (KLONDIKE, "7h 10", "“10” is not a card. Write a rank and a suit"),
        (KLONDIKE, "10x", "“10x” is not a card"),
    ],
)
def test_a_fault_names_the_card_as_it_was_typed(game, text, fault):
    with pytest.raises(InputError, match=fault):
        loose_cards(text, game)
