import pytest

from game.moves import DRAW
from tests.games import deal, moves, winning_line
from tests.storage import played, saved_in, tab
from web.table.counters import CarriedTotal

WINNABLE = "klondike-draw3-3pass/32000"


@pytest.fixture
def runner(storage):
    saved_in(storage).settings.update({"scoring-klondike": "vegas", "carry": "on"})
    return tab(storage, "klondike-draw3-3pass/24")


def test_the_total_holds_ended_games_kept_games_and_this_one(runner):
    carried = CarriedTotal(runner, runner.saved)
    played(runner, moves("AC-F"))
    assert carried.total("vegas") == -47
    runner.deal(deal("klondike-draw3-3pass/1"))
    assert carried.total("vegas") == -47 - 52
    played(runner, [DRAW]).deal(deal("klondike-draw3-3pass/2"), give_up=True)
    assert carried.total("vegas") == -47 - 52 - 52
    runner.saved.reset_statistics()
    assert carried.total("vegas") == -47 - 52


def test_a_win_is_paid_once_and_practice_costs_nothing(runner):
    carried = CarriedTotal(runner, runner.saved)
    for _ in range(2):
        runner.deal(deal(WINNABLE))
        played(runner, winning_line(WINNABLE))
        assert carried.total("vegas") == 208
    runner.deal(deal(WINNABLE))
    assert carried.total("vegas") == 208


@pytest.mark.parametrize("give_up", [False, True])
def test_a_game_played_under_standard_scoring_costs_nothing(runner, give_up):
    carried, settings = CarriedTotal(runner, runner.saved), runner.saved.settings
    settings.update({"scoring-klondike": "standard"})
    played(runner, moves("AC-F"))
    settings.update({"scoring-klondike": "vegas"})
    assert carried.total("vegas") == 0
    runner.deal(deal("klondike-draw3-3pass/1"), give_up=give_up)
    assert carried.total("vegas") == -52


def test_a_game_that_goes_on_under_vegas_joins_the_total(runner):
    carried, settings = CarriedTotal(runner, runner.saved), runner.saved.settings
    settings.update({"scoring-klondike": "standard"})
    played(runner, moves("AC-F"))
    settings.update({"scoring-klondike": "vegas"})
    played(runner, [DRAW])
    assert carried.total("vegas") == -47
