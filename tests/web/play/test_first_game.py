import pytest

from game.moves import DRAW
from game.text.links import Link
from tests.games import winning_line
from tests.storage import FakeStorage, saved_in, tab
from web.play import first_game

WIN = winning_line("tripeaks/1")


@pytest.fixture(autouse=True)
def christmas(set_time):
    set_time("2026-12-25 12:00")


def opened(storage, address="", *, reloaded=False):
    first = first_game.opening(saved_in(storage), address, reloaded=reloaded)
    return str(Link(first.in_hand.session.deal)), first.in_hand.session.cursor


def test_a_first_visit_opens_on_todays_tripeaks_daily():
    assert opened(FakeStorage()) == ("tripeaks/daily/2026-12-25", 0)


def test_a_plain_address_resumes_the_game_on_the_table():
    storage = FakeStorage()
    tab(storage, "klondike-draw3/9", [DRAW] * 2)
    assert opened(storage) == ("klondike-draw3/9", 2)


def test_a_link_resumes_an_unfinished_game_and_otherwise_deals_anew():
    storage = FakeStorage()
    tab(storage, "tripeaks/2", [DRAW])
    tab(storage, "tripeaks/1", WIN)
    assert opened(storage, "#tripeaks/2") == ("tripeaks/2", 1)
    assert opened(storage, "#tripeaks/1") == ("tripeaks/1", 0)
    assert opened(storage, "#tripeaks/1", reloaded=True) == ("tripeaks/1", len(WIN))


@pytest.mark.parametrize("address", ["#spider/1", "#tripeaks/1/replay/A"])
def test_a_bad_link_gives_a_complaint_and_the_players_own_table(address):
    storage = FakeStorage()
    tab(storage, "tripeaks/2", [DRAW])
    assert first_game.opening(saved_in(storage), address, reloaded=False).complaint
    assert opened(storage, address) == ("tripeaks/2", 1)
