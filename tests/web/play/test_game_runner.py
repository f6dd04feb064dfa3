import pytest

from game.moves import DRAW
from game.results.result import LOST, SHOWN, WON
from game.rules import Outcome
from game.session import Session
from tests.games import deal, klondike, lost_line, moves, quickest_win, winning_line
from tests.storage import FakeStorage, endings, played, saved_in, tab, visit
from web.play.game_in_hand import Stake
from web.play.game_runner import ClockHold, GameRunner

WIN, ONE = winning_line("tripeaks/1"), deal("tripeaks/1")


def test_every_move_is_saved_with_its_history(storage):
    tab(storage, "tripeaks/1", WIN[:5]).undo()
    again = tab(storage, "tripeaks/1")
    assert (again.session.cursor, again.session.line, again.in_hand.undos) == (4, WIN[:5], 1)


def test_an_untouched_deal_is_no_game(storage):
    runner = tab(storage, "tripeaks/1")
    runner.give_up()
    assert (runner.saved.games.unfinished.records(), endings(storage)) == ([], [])


def test_switching_games_loses_nothing_and_is_no_loss(storage):
    runner = tab(storage, "tripeaks/1", WIN[:3])
    runner.deal(deal("tripeaks-nowrap/1"))
    assert runner.session.cursor == 0
    runner.deal(deal("tripeaks/1"))
    assert (runner.session.cursor, endings(storage)) == (3, [])


def test_giving_up_is_one_loss_even_after_restart(storage):
    runner = tab(storage, "tripeaks/1", WIN[:3])
    runner.go_back(0)
    runner.give_up()
    runner.give_up()
    assert (runner.saved.games.unfinished.records(), endings(storage)) == ([], [LOST])


def test_a_win_is_stored_once_and_before_the_page_hears_of_it(storage):
    runner = tab(storage, "tripeaks/1", WIN[:-1])
    heard = []
    runner.changed.connect(lambda _: heard.append(endings(storage)))
    runner.make(WIN[-1:])
    runner.undo()
    runner.redo()
    runner.undo()
    runner.give_up()
    assert heard == [[WON]] * 4
    assert endings(storage) == [WON]


def test_a_lost_position_ends_nothing(storage):
    runner = tab(storage, "tripeaks/1", lost_line("tripeaks/1"))
    assert (runner.outcome, endings(storage)) == (Outcome.LOST, [])
    runner.go_back(0)
    for move in WIN:
        runner.make([move])
    (result,) = runner.saved.log.results()
    assert (result.ending, result.helped) == (WON, True)


@pytest.mark.parametrize(
    ("note", "ending"), [(GameRunner.note_help, WON), (GameRunner.note_line_shown, SHOWN)]
)
def test_help_is_remembered_across_a_reload(storage, note, ending):
    note(tab(storage, "tripeaks/1", WIN[:1]), deal("tripeaks/1"))
    (result,) = tab(storage, "tripeaks/1", WIN[1:]).saved.log.results()
    assert (result.ending, result.helped) == (ending, True)


def test_the_clock_runs_from_the_first_move_and_not_while_held(storage, wait):
    runner = tab(storage, "tripeaks/1")
    wait(100)
    runner.make(WIN[:1])
    wait(7)
    runner.hold_clock(ClockHold.DIALOG, held=True)
    runner.hold_clock(ClockHold.TAB_HIDDEN, held=True)
    runner.hold_clock(ClockHold.TAB_HIDDEN, held=False)
    wait(100)
    runner.hold_clock(ClockHold.DIALOG, held=False)
    wait(2)
    runner.undo()
    assert tab(storage, "tripeaks/1").in_hand.clock.seconds == 9


def test_safe_cards_go_up_only_when_asked_and_come_back_with_one_undo(storage):
    assert tab(FakeStorage(), "klondike-draw1/24", [DRAW]).session.line == [DRAW]
    saved_in(storage).settings.update({"send-safe": "on"})
    assert tab(storage, "klondike-draw1/24", [DRAW]).session.line == moves("draw AC-F")
    again = tab(storage, "klondike-draw1/24")
    again.undo()
    assert again.session.cursor == 0


def test_a_safe_card_that_the_player_takes_down_stays_down(storage):
    saved_in(storage).settings.update({"send-safe": "on"})
    runner = tab(storage, "klondike-draw1/24")
    start = klondike("3S", foundations=(0, 0, 2, 0))
    runner.session.stages[0] = runner.session.stages[0]._replace(position=start)
    runner.make(moves("2H-1"))
    assert runner.session.line == moves("2H-1")


@pytest.mark.parametrize("opened_after", [0, 1])
def test_a_stale_tab_never_overwrites_newer_play(storage, opened_after):
    fresh = tab(storage, "tripeaks/1", WIN[:opened_after])
    stale = tab(storage, "tripeaks/1")
    for move in WIN[opened_after:3]:
        fresh.make([move])
    stale.save_clock()
    stale.make([DRAW])
    assert stale.session.line == tab(storage, "tripeaks/1").session.line == WIN[:3]


def test_a_game_won_in_one_tab_is_not_revived_or_counted_by_another(storage):
    first, second = tab(storage, "tripeaks/1", WIN[:-1]), tab(storage, "tripeaks/1")
    first.make(WIN[-1:])
    second.make([DRAW])
    second.give_up()
    assert second.in_hand.is_won
    assert (second.saved.games.unfinished.records(), endings(storage)) == ([], [WON])


def test_a_game_that_ended_long_ago_elsewhere_is_not_revived(storage):
    first, second = tab(storage, "tripeaks/1", WIN[:1]), tab(storage, "tripeaks/1")
    first.give_up()
    storage.remove(f"fairdeal.recent.{first.in_hand.id}")
    second.make([DRAW])
    assert (second.saved.games.unfinished.records(), second.in_hand.counts) == ([], False)


def test_two_tabs_keep_both_results(storage):
    first, second = tab(storage, "tripeaks/1"), tab(storage, "tripeaks/2", [DRAW])
    second.saved.log.results()
    for move in WIN:
        first.make([move])
    second.give_up()
    assert sorted(endings(storage)) == [LOST, WON]


@pytest.mark.parametrize("reloads", [False, True])
def test_undo_and_redo_leave_a_win_as_it_was(storage, wait, reloads):
    this_tab = FakeStorage()
    runner = tab(storage, "tripeaks/1", WIN[:1], this_tab)
    wait(60)
    won = played(runner, WIN[1:]).in_hand.record()
    runner.undo()
    wait(30)
    if reloads:
        runner = visit(storage, "tripeaks/1", this_tab=this_tab, reloaded=True)
    assert runner.in_hand.stake is Stake.PRACTICE
    runner.redo()
    for in_hand in (runner.in_hand, visit(storage, "tripeaks/1", reloaded=True).in_hand):
        assert (in_hand.stake, in_hand.record()) == (Stake.SETTLED, won)
        assert (in_hand.clock.seconds, in_hand.undos) == (60, 0)


def test_another_way_to_win_after_undo_is_practice(storage):
    runner = tab(storage, "tripeaks/1", WIN)
    other_win = next(
        [*WIN[:at], move, *rest]
        for at in range(len(WIN))
        for move in ONE.game.legal_moves(Session(ONE, WIN[:at]).position)
        if move != WIN[at]
        and (rest := quickest_win(ONE.game, Session(ONE, [*WIN[:at], move]).position))
    )
    runner.go_back(0)
    played(runner, other_win)
    assert (runner.in_hand.is_won, runner.in_hand.stake) == (True, Stake.PRACTICE)


def test_the_clock_runs_again_when_play_goes_on_in_a_game_called_lost(storage, wait):
    runner = tab(storage, "pyramid/1", [DRAW])
    wait(5)
    runner.note_dead_end(is_dead_end=True)
    wait(100)
    runner.make([DRAW])
    runner.note_dead_end(is_dead_end=True)
    wait(7)
    assert (runner.outcome, runner.in_hand.clock.seconds) == (Outcome.LOST, 12)
    while legal := runner.session.game.legal_moves(runner.session.position):
        runner.make(legal[:1])
    wait(100)
    assert runner.in_hand.clock.seconds == 12


def test_a_game_that_another_tab_has_deleted_is_not_revived(storage):
    runner, other = tab(storage, "tripeaks/1", WIN[:3]), saved_in(storage)
    other.delete_game(other.games.unfinished.records()[0])
    runner.save_clock()
    runner.refresh()
    assert (runner.in_hand.counts, other.games.unfinished.count(), endings(storage)) == (
        False,
        0,
        [],
    )
