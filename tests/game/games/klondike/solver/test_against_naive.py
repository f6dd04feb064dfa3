"""No pruning rule may lose a win. `solve` replays the wins, so only the losses need checking."""

import random
from collections import Counter

import pytest

from game.cards import DECK, KING, UNSEEN
from game.games.klondike.packed.cardsets import ACES, RANK
from game.games.klondike.rules import COLUMNS, RULE_SETS
from game.games.klondike.solver.best_first import BestFirst
from game.games.klondike.solver.state import Piles
from game.jobs import complete
from game.moves import FOUNDATION, Move
from game.solving import Verdict, dead_end, solve, tidy_line
from game.view import View
from tests.game.games.klondike.solver.naive import as_position, can_reach, can_win, endgame, results

every_rule_set = pytest.mark.parametrize("game", RULE_SETS, ids=str)


def endgames(game, purpose, count, sizes):
    rng = random.Random(f"{game.name} {purpose}")
    for _ in range(count):
        if not game.is_won(position := endgame(rng, game, rng.choice(sizes))):
            yield position


@pytest.mark.slow
@every_rule_set
def test_verdicts(game):
    wins, naive_answers = 0, Counter()
    for position in endgames(game, "verdicts", 1000, (3, 4, 4, 5)):
        verdict, _ = complete(solve(game, position))
        if verdict is Verdict.WINNABLE:
            wins += 1
        else:
            naive_answers[answer := can_win(game, position, limit=500)] += 1
            assert (verdict, bool(answer)) == (Verdict.UNWINNABLE, False), position
    assert min(wins, naive_answers[False]) > 100
    assert naive_answers[None] < 60


@pytest.mark.parametrize("game", RULE_SETS[:6], ids=str)
def test_a_win_survives_in_every_easier_game(game):
    rng = random.Random(0)
    for position in endgames(game, "wins", 80, (6, 7, 8)):
        verdict, _ = complete(solve(game, position, 200))
        if verdict is Verdict.WINNABLE:
            loose = sum(ACES << RANK * rank for rank in range(13) if rng.random() < 0.4)
            search = BestFirst(Piles(position._replace(turnovers_left=None), 1, loose))
            while (verdict := search.advance()) is Verdict.UNKNOWN:
                pass
            assert verdict is Verdict.WINNABLE, (position, loose)


def with_detours(game, position, line):
    """The line, with a foundation's card taken back and sent home again wherever one can be."""
    for move in line:
        places = list(zip(COLUMNS, position.columns, strict=False))
        for card in position.foundation_tops():
            if to := next((to for to, column in places if column.accepts(card)), None):
                yield from (Move(card, to), Move(card, FOUNDATION))
                break
        yield move
        position = game.play(position, move)


@pytest.mark.slow
@pytest.mark.parametrize("game", RULE_SETS[:6], ids=str)
def test_tidying_takes_out_planted_detours(game):
    lengths = Counter()
    for position in endgames(game, "wins", 80, (6, 7, 8)):
        line = complete(solve(game, position, 200)).moves
        if (padded := tuple(with_detours(game, position, line))) != line:
            tidy = complete(tidy_line(game, position, padded))
            assert len(tidy) < len(padded), position
            lengths.update(lines=1, tidy=len(tidy), without_detours=len(line))
    assert lengths["lines"] > 20
    # Tidying is greedy, so a single line may come out a move longer than it was found.
    assert lengths["tidy"] < lengths["without_detours"]


def progress_beyond(game, position):
    def is_progress(state):
        turned_up = sum(len(down) for down, _ in state[0]) < position.face_down
        return sum(state[1]) > sum(position.foundations) or (turned_up and not game.is_open)

    return is_progress


def without_plain_progress(game, position):
    """Plays on for as long as a single move makes progress."""
    for state in results(position[:5], game.draw, KING):
        if progress_beyond(game, position)(state):
            return without_plain_progress(game, as_position(state))
    return position


def view_of(game, position):
    hidden = [] if game.is_open else [card for down, _ in position.columns for card in down]
    seen = game.relabel(position, lambda card: UNSEEN if card in hidden else card)
    return View(game, seen, tuple(card for card in DECK if card in hidden), seen, ())


@every_rule_set
def test_dead_ends(game):
    answers = Counter()
    for start in endgames(game, "dead ends", 200, (3, 4, 5)):
        if not game.is_won(position := without_plain_progress(game, start)):
            goal, floor = progress_beyond(game, position), min(position.foundations)
            answers[answer := complete(dead_end(view_of(game, position)))] += 1
            assert answer == (not can_reach(game, position, goal, floor)), position
    assert min(answers[True], answers[False]) > 10
