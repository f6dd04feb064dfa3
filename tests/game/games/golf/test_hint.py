import re
from functools import cache
from itertools import permutations

import pytest

from game.advice import autoplay, hint, simple_move
from game.cards import UNSEEN, parse_card
from game.catalog import find_game
from game.jobs import complete
from game.judge import judge_for
from game.moves import DRAW, Move
from game.session import Session
from game.view import View
from tests.game.coach.claims import value
from tests.game.coach.reader import EFFECT, on_its_own_move
from tests.games import cards, deal, golf, quickest_win, random_session

GOLF = find_game("golf")


def view_of(position, unseen="", game=GOLF):
    unseen = cards(unseen) if isinstance(unseen, str) else unseen
    position = position._replace(stock=(UNSEEN,) * len(unseen))
    return View(game, position, unseen, position, ())


@cache
def played_by(player, name):
    session = Session(deal(name))
    complete(autoplay(session, player))
    return session


def does(effect, before, after):
    if said := re.fullmatch(r"clears? (\w+) columns?", effect):
        return len(before.uncovered()) - len(after.uncovered()) == value(said[1])
    if said := re.fullmatch(r"uncovers the (.*)", effect):
        return set(after.uncovered()) - set(before.uncovered()) == {value(said[1])}
    return not effect or (re.fullmatch("clears? the table", effect) and not after.cards_left)


def is_true(view, advice):
    """Reads the reason as a player would, and checks it by the rules. Unknown wording fails."""
    game, position = view.game, view.position
    if not (reason := on_its_own_move(view, advice)):
        return advice.move == DRAW
    if said := re.fullmatch(EFFECT, reason):
        run = [move for move in advice.moves if move.card]
        return len(run) == value(said[1] or "a") and does(
            said[2] or said[3] or "", position, game.replay(position, run)
        )
    if said := re.fullmatch(r"Playing the (.*) now would lose the game", reason):
        return quickest_win(game, game.play(position, Move(value(said[1])))) is None
    if said := re.fullmatch(r"Then play the (.*)\. That is the quickest way to win", reason):
        rest = quickest_win(game, game.replay(position, (*advice.moves, Move(value(said[1])))))
        return len(advice.moves) + 1 + len(rest) == len(quickest_win(game, position))
    is_stuck = not game.playable(position)
    return is_stuck and bool(re.search("[Nn]othing can be played on", reason))


@pytest.mark.parametrize(
    ("rules", "games"),
    [("golf", 4), ("golf-nowrap", 2), ("golf-deadking", 2), ("golf-nowrap-open", 1)],
)
def test_every_reason_is_true(rules, games):
    sessions = [played_by("hint", f"{rules}/{number + 1}") for number in range(games)]
    for session in (*sessions, random_session(find_game(rules), seed=3, length=99)):
        for cursor in range(session.cursor):
            advice = hint(view := session.view(cursor))
            assert is_true(view, advice), (session.deal.number, cursor, advice)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "least"), [("golf", 15), ("golf-nowrap", 3), ("golf-deadking", 2)]
)
def test_wins_far_more_often_than_the_simple_player(rules, least):
    """Enough deals to notice broken weights. The win rate itself takes the benchmark."""

    def wins(player):
        return sum(
            played_by(player, f"{rules}/{number + 1}").outcome == "won" for number in range(40)
        )

    assert wins("hint") >= max(least, 3 * wins("simple"))


def test_wins_an_open_deal_by_the_quickest_line():
    session = played_by("hint", "golf-open/1")
    assert session.moves == quickest_win(session.game, session.stages[0].position)


def test_takes_a_certain_win():
    advice = hint(view_of(golf("8C 7H 6D", top="5S"), "2C 3C 4C"))
    assert advice.moves == tuple(map(Move, cards("6D 7H 8C")))
    assert advice.reason == "You can play three cards from here, and clear the table."


def test_saves_the_queen_that_a_king_needs():
    """The queen could go on the jack now, but the king is still under the 5."""
    position = golf("KS 5H", "QD", top="JC")
    view = view_of(position, "4C JD JH", find_game("golf-deadking"))
    assert hint(view).title == "Leave the Q♦ and draw"
    assert "That way the K♠ still has a card to go on." in hint(view).reason


def test_with_no_stock_left_it_leaves_the_fewest_cards():
    advice = hint(view_of(golf("KC 4D", "KD 7H 6S", top="5S")))
    assert advice.moves == tuple(map(Move, cards("6S 7H")))


def test_the_chance_in_an_endgame_is_the_share_of_orders_that_the_hint_wins():
    start, unseen = golf("7H 5H", "9C 3D", top="KD"), cards("4C 8D TD 6S")
    wins = 0
    for stock in permutations(unseen):
        position = start._replace(stock=stock)
        while GOLF.legal_moves(position):
            position = GOLF.play(
                position, hint(view_of(position, tuple(sorted(position.stock)))).move
            )
        wins += GOLF.is_won(position)
    assert 0 < wins < 24
    assert complete(judge_for(GOLF).chance(view_of(start, unseen))) == pytest.approx(wins / 24)


def test_the_simple_player_takes_the_leftmost_card():
    columns = ("KC 4D", "8C 7H 6S")
    assert simple_move(view_of(golf(*columns, top="5S"), "2C")) == Move(parse_card("4D"))
    assert simple_move(view_of(golf(*columns, top="TS"), "2C")) == DRAW
    assert simple_move(view_of(golf(*columns, top="TS"))) is None
