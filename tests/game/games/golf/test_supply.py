import pytest

from game.catalog import find_game
from game.games.golf.hint import is_short
from game.games.streaks.hint.sight import sight_of
from game.moves import DRAW
from tests.game.games.streaks.test_solver import endgame
from tests.games import cards, golf, quickest_win


def short(game, position):
    sight = sight_of(game, position, position.stock)
    return is_short(sight, sight.board)


@pytest.mark.parametrize(
    ("rules", "column", "stock", "expected"),
    [
        ("golf", "7C 7D", "6S 8S", False),
        ("golf", "7C 7D", "6S 9S", True),
        ("golf", "7C 9D", "8S 2S", True),  # each has the 8, but they cannot share it
        ("golf", "KC", "AS", False),
        ("golf-nowrap", "KC", "AS", True),
        ("golf-nowrap", "KC 2D", "QS AS", False),
        ("golf-nowrap", "QC", "KS", False),
        ("golf-deadking", "QC", "KS", True),
    ],
)
def test_every_card_needs_another_to_go_on(rules, column, stock, expected):
    assert short(find_game(rules), golf(column, top="4H", stock=cards(stock))) is expected


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["golf", "golf-nowrap", "golf-deadking"])
def test_what_it_calls_lost_the_solver_cannot_win(rules):
    game = find_game(rules)
    endgames = (endgame(game, seed) for seed in range(200))
    lost = [position for position in endgames if position.stock and short(game, position)]
    assert len(lost) > 20
    assert not any(quickest_win(game, game.play(position, DRAW)) for position in lost)
