from game.moves import DRAW
from tests.games import deal
from tests.storage import saved_in, tab
from web.features.new_game.ready_deals import ReadyDeals


def ready_in(storage):
    return ReadyDeals(saved_in(storage).store)


def test_deals_come_back_in_order_and_once_whichever_tab_asks(storage):
    storage.items["fairdeal.ready"] = '{"v":1,"tripeaks":5,"damaged":[0,"7",{}]}'
    one, other = ready_in(storage), ready_in(storage)
    one.keep("tripeaks", 6)
    assert [ready.take("tripeaks") for ready in (other, one, other)] == [5, 6, None]
    assert one.take("damaged") is None


def test_no_spare_is_dealt_twice_nor_one_that_was_played(storage):
    tab(storage, "tripeaks/2", [DRAW]).give_up()
    tab(storage, "tripeaks/3", [DRAW])
    saved = saved_in(storage)

    def spare():
        return ready_in(storage).take_spare(
            range(1, 6), lambda n: saved.has_met(deal(f"tripeaks/{n}"))
        )

    assert {spare(), spare(), spare()} == {1, 4, 5}
    assert spare() is None


def test_without_storage_they_are_kept_for_the_visit(storage):
    storage.room = 0
    ready = ready_in(storage)
    ready.keep("tripeaks", 6)
    assert [ready.take_spare([9], lambda _: False) for _ in range(2)] == [9, None]
    assert ready.take("tripeaks") == 6
