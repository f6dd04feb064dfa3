import pytest

from game.cards import parse_card
from game.catalog import CATALOG
from game.games.tripeaks.rules import COVERS, TriPeaksPosition
from game.moves import DRAW
from game.rules import Outcome
from game.session import Session
from tests.games import cards, deal, moves, winning_line


def test_what_covers_what():
    above = [(3, 4), (5, 6), (7, 8), (9, 10), (10, 11), (12, 13), (13, 14), (15, 16), (16, 17)]
    assert list(COVERS) == above + [(at + 9, at + 10) for at in range(9, 18)] + [()] * 10


@pytest.mark.parametrize(
    ("card", "top", "with_wrap", "without"),
    [
        ("AS", "KH", True, False),
        ("KS", "AH", True, False),
        ("2S", "AS", True, True),
        ("2S", "KH", False, False),
        ("7S", "7H", False, False),
    ],
)
def test_which_ranks_connect(card, top, with_wrap, without):
    pair = parse_card(card), parse_card(top)
    assert CATALOG["tripeaks"].connects(*pair) == with_wrap
    assert CATALOG["tripeaks-nowrap"].connects(*pair) == without


def test_a_card_turns_up_only_when_both_covers_are_gone():
    session = Session(deal("tripeaks/1"), moves("3C"))
    assert parse_card("KH") not in session.position.uncovered()
    session.play(*moves("4C"))
    assert parse_card("KH") in session.position.uncovered()


def test_an_empty_stock_loses_only_when_no_card_plays():
    peaks = (*cards("5C"), *[None] * 27)
    assert CATALOG["tripeaks"].outcome(TriPeaksPosition(peaks, cards("4H"), ())) is Outcome.PLAYING
    assert CATALOG["tripeaks"].outcome(TriPeaksPosition(peaks, cards("9H"), ())) is Outcome.LOST


def test_streaks_and_points_follow_the_moves_and_undo():
    session = Session(deal("tripeaks/1"), [*moves("3C 4C 5C"), DRAW])
    assert session.tally[:3] == (1, 0, 3)
    session.play(DRAW)
    assert session.tally.points == 0
    session.seek(2)
    assert session.tally[:3] == (3, 2, 2)


def test_peaks_and_spare_stock_cards_score():
    session = Session(deal("tripeaks/1"), winning_line("tripeaks/1"))
    points = [stage.tally.points for stage in session.stages]
    gains = {str(move): points[at + 1] - points[at] for at, move in enumerate(session.line)}
    assert len(session.position.stock) == 4
    assert [gains[tip] for tip in ("2D", "9H", "JD")] == [1 + 15, 1 + 15, 1 + 30 + 4 * 5]
