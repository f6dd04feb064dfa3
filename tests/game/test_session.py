import pytest

from game.errors import IllegalMoveError
from game.moves import DRAW
from game.session import Session
from tests.games import deal, moves


def test_a_new_move_drops_what_could_be_redone():
    session = Session(deal("tripeaks/1"), moves("3C 4C 5C"))
    session.undo()
    session.undo()
    session.play(DRAW)
    assert session.line == moves("3C draw")
    assert not session.can_redo


def test_restart_keeps_the_line_for_redo():
    session = Session(deal("tripeaks/1"), moves("3C 4C"))
    session.restart()
    assert session.position == Session(deal("tripeaks/1")).position
    session.redo()
    assert list(session.moves) == moves("3C")


def test_one_undo_takes_back_a_move_with_all_that_followed_by_itself():
    session = Session(deal("tripeaks/1"), moves("3C 4C"))
    session.play(*moves("5C"), automatic=True)
    session.play(DRAW)
    cursors = []
    for step in (session.undo,) * 3 + (session.redo,) * 3:
        step()
        cursors.append(session.cursor)
    assert cursors == [3, 1, 0, 1, 3, 4]


def test_an_illegal_move_is_named_and_changes_nothing():
    with pytest.raises(IllegalMoveError, match=r"Move 2 \(QH\).*not one higher or lower than"):
        Session(deal("tripeaks/1"), moves("3C QH"))
    session = Session(deal("tripeaks/1"), moves("3C 4C"))
    session.undo()
    with pytest.raises(IllegalMoveError):
        session.play(*moves("QH"))
    assert (session.cursor, session.line) == (1, moves("3C 4C"))
