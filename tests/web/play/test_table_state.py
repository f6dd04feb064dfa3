from game.session import Session
from tests.games import deal, winning_line
from tests.storage import played, tab
from web.features import COMMANDS
from web.play.commands import on_offer
from web.play.notices import Message, Notices
from web.play.table_state import AwaitingDeal, Playing, Reviewing, TableState, Trying, Watching

WIN, ONE = winning_line("tripeaks/1"), deal("tripeaks/1")


def test_closing_a_winning_line_goes_back_to_the_review_that_it_came_from(storage):
    state = TableState(tab(storage, "tripeaks/2"))
    state.show(review := Reviewing(Session(ONE, WIN[:3]), is_replay=True))
    state.show(Watching(Session(ONE, WIN), review, ""))
    state.close()
    assert (state.mode, state.session.cursor) == (review, 3)
    state.close()
    assert (state.is_playing, state.session.deal.number) == (True, 2)


def test_only_the_game_in_hand_takes_moves_and_time(storage, wait):
    state = TableState(tab(storage, ONE, WIN[:2]))
    line = Session(ONE, WIN)
    for mode in (AwaitingDeal(), Reviewing(line, is_replay=False), Watching(line, Playing(), "")):
        state.show(mode)
        wait(10)
        moving = ("draw", "undo", "restart", "finish", "hint")
        assert not any(on_offer(COMMANDS, name, state) for name in moving)
    state.close()
    wait(3)
    assert (on_offer(COMMANDS, "undo", state).name, state.runner.in_hand.clock.seconds) == (
        "undo",
        3,
    )


def test_a_try_takes_moves_of_its_own_until_it_is_decided(storage):
    state = TableState(tab(storage, ONE, WIN[:5]))
    state.show(review := Reviewing(Session(ONE, WIN[:5]), is_replay=False))
    state.show(trying := Trying(Session(ONE), review, ""))
    before = dict(storage.items)
    state.make(WIN[:1])
    assert (state.session.cursor, state.runner.session.cursor, storage.items) == (1, 5, before)
    assert (state.takes_moves, state.review) == (True, review)
    trying.is_decided = True
    assert not state.takes_moves


def test_play_in_another_tab_does_not_drop_a_wait_for_a_deal(storage):
    state = TableState(tab(storage, ONE, WIN[:1]))
    state.show(waiting := AwaitingDeal())
    played(tab(storage, ONE), WIN[1:3])
    state.runner.refresh()
    assert (state.mode, state.session.cursor) == (waiting, 3)


def test_dismissing_a_wait_cancels_it_and_uncovers_the_standing_notice():
    notices, cancelled = Notices(), []
    notices.stand(lost := Message("Lost"))
    notices.show(Message("Looking…", cancel=lambda: cancelled.append(True)))
    notices.dismiss()
    assert (notices.current, cancelled) == (lost, [True])
    notices.dismiss()
    notices.stand(lost)
    assert notices.current is None
