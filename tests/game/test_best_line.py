"""A line is called the shortest, or the best, only if a search of every move finds none better."""

import random
from collections import Counter
from functools import cache

import pytest

from game import best_line
from game.best_line import LineSearch
from game.catalog import CATALOG, find_game
from game.deal import numbered
from game.games.tripeaks.rules import TriPeaksPosition
from game.jobs import complete
from game.rules import Tally
from game.session import Session
from game.solving import Aim, aims_in, solve
from tests.game.games.pyramid.positions import pyramid, random_endgame
from tests.game.games.streaks.test_solver import endgame
from tests.games import cards, deal, moves, proof_of

GAMES = [game for game in CATALOG.values() if Aim.BEST_SCORE in aims_in(game)]
WINS = {"tripeaks": 150, "golf": 25, "pyramid": 60}
"""For each rule set that is dealt face down. An open one has the same moves, and gets a fifth."""


def session_at(game, position, tally=None):
    session = Session(numbered(game, 1))
    session.stages[0] = session.stages[0]._replace(position=position, tally=tally or Tally())
    return session


def best(session, aim, *budget):
    line = complete(solve(session.game, session.position)).moves
    return complete(LineSearch(session, line, aim, *budget).run())


def small_game(game, seed):
    """With so few points that draws often take them to 0."""
    chance = random.Random(seed)
    if game.has_streaks:
        tally = Tally(chance.choice((0, 3, 8, 60)), streak=chance.choice((0, 0, 1, 4)))
        return session_at(game, endgame(game, seed), tally)
    position = random_endgame(chance)._replace(turnovers_left=chance.randrange(game.passes))
    return session_at(game, position, Tally(chance.choice((0, 35))))


def naive(session):
    """Of all wins, the fewest moves and the most points."""
    game = session.game

    @cache
    def search(position, tally):
        if game.is_won(position):
            return 0, tally.points
        wins = []
        for move in game.legal_moves(position):
            after = game.play(position, move)
            points, streak, *_ = game.tally(tally, position, move, after)
            forgotten = {"waste": after.waste[-1:]} if game.has_streaks else {"removed": ()}
            if win := search(after._replace(**forgotten), Tally(points, streak)):
                wins.append(win)
        return (1 + min(win[0] for win in wins), max(win[1] for win in wins)) if wins else None

    return search(session.position, session.tally)


class OneShort(LineSearch):
    """As if a line just short of the best were known, so that no ceiling may be too low."""

    known = None

    @property
    def merit(self):
        return max(super().merit, self.known)


@pytest.mark.parametrize("game", GAMES, ids=str)
def test_what_is_proven_is_what_a_search_of_every_move_finds(game, monkeypatch):
    seen, seed = Counter(), 10_000 * GAMES.index(game)
    while seen["wins"] < WINS[game.family] // (5 if game.is_open else 1):
        session = small_game(game, seed := seed + 1)
        if not (line := complete(solve(game, session.position)).moves):
            continue
        fewest, most = naive(session)
        for aim, merit in ((Aim.SHORTEST, -fewest), (Aim.BEST_SCORE, most)):
            monkeypatch.setattr(best_line, "_WIDTHS", (seed % 2,))
            narrow = LineSearch(session, line, aim)
            seen["improvable"] += narrow.merit < merit
            seen["unproven"] += not complete(narrow.run()).is_proven
            assert narrow.merit == merit or not narrow.best.is_proven, (seed, aim)

            monkeypatch.setattr(best_line, "_WIDTHS", (2, 10**6))
            wide = OneShort(session, line, aim)
            wide.known = merit - 1
            assert complete(wide.run()).is_proven, (seed, aim)
            assert wide.merit == merit, (seed, aim)
        seen["wins"] += 1
    assert game.is_open or min(seen.values()) > 0, seen


def test_draws_are_free_at_no_points_so_a_peak_waits_unless_a_streak_is_under_way():
    game, table = find_game("tripeaks"), (*cards("7H 2H 3H"), *[None] * 25)
    position = TriPeaksPosition(table, cards("6C"), cards("QD QC 8D AD"))
    poor = best(session_at(game, position), Aim.BEST_SCORE)
    assert poor == (tuple(moves("draw draw draw 7H draw 2H 3H")), 4 + 60 - 5, True)
    on_a_streak = best(session_at(game, position, Tally(100, streak=9)), Aim.BEST_SCORE)
    assert on_a_streak == (tuple(moves("7H draw draw draw draw 2H 3H")), 113 + 60 - 20, True)


def test_a_game_with_no_score_has_only_a_shortest_win():
    assert aims_in(find_game("freecell")) == (Aim.SHORTEST,)
    assert aims_in(find_game("golf")) == (Aim.SHORTEST, Aim.BEST_SCORE)
    assert aims_in(find_game("klondike-draw1")) == ()


def test_the_tip_waits_while_the_stock_can_still_score():
    session = session_at(find_game("pyramid"), pyramid("KC", stock="6C 7C KD"))
    assert best(session, Aim.SHORTEST).moves == tuple(moves("KC"))
    assert best(session, Aim.BEST_SCORE) == (tuple(moves("draw 6C+7C KD KC")), 15 + 25, True)


@pytest.mark.parametrize(
    ("name", "aim"),
    [("pyramid/3", Aim.SHORTEST), ("pyramid/2", Aim.BEST_SCORE), ("tripeaks/2", Aim.BEST_SCORE)],
)
def test_a_spent_budget_leaves_a_win_that_is_not_called_the_best(name, aim):
    line = proof_of(deal(name))
    session = Session(deal(name), line[:2])
    hurried, whole = (LineSearch(session, line[2:], aim, budget) for budget in (10, 10**5))
    assert not complete(hurried.run()).is_proven
    assert complete(whole.run()).is_proven
    assert whole.merit > hurried.merit
    for found in (hurried.best, whole.best):
        ended = Session(session.deal, (*session.moves, *found.moves))
        assert (ended.outcome, ended.tally.points) == ("won", found.score)
