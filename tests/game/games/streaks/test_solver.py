import json
import random
from functools import cache

import pytest

from game.cards import DECK
from game.catalog import find_game
from game.games.streaks.boards import holds, numbering_of
from game.games.streaks.solver import longest_streak, longest_streak_now
from game.games.tripeaks.rules import TriPeaksPosition
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import Verdict, dead_end, solve, tidy_line
from game.text.deal_json import layout_from_json
from tests.games import cards, moves, quickest_win, random_session

RULES = ["tripeaks", "tripeaks-nowrap", "golf", "golf-nowrap", "golf-deadking"]
ENDGAMES = {"tripeaks": 1500, "golf": 250}
"""A sweep of the columns takes twelve times as long."""
BOARDS = {"tripeaks": 22_932, "golf": 6**7}


def endgame(game, seed):
    """A board that can occur, with any cards on it."""
    chance = random.Random(seed)
    ranks = chance.choice([13, 6])  # few ranks give many runs
    first = chance.randrange(13)
    deck = [card for card in DECK if (card.rank - first) % 13 < ranks]
    chance.shuffle(deck)
    held = game.start(DECK)
    for _ in range(held.cards_left - chance.randint(1, 9)):
        gone = chance.choice(held.uncovered())
        held = held._replace(table=tuple(None if card == gone else card for card in held.table))
    table = tuple(card and deck.pop() for card in held.table)
    return game.position_type(table, (deck.pop(),), tuple(deck[: chance.randint(0, 7)]))


def naive(game, start):
    """Of all wins, the fewest draws and the longest streak; None if there is no win."""

    @cache
    def best(position, streak):
        if game.is_won(position):
            return 0, streak
        wins = []
        for move in game.legal_moves(position):
            after = game.play(position, move)
            after = after._replace(waste=after.waste[-1:])
            if rest := best(after, 0 if move == DRAW else streak + 1):
                wins.append((rest[0] + (move == DRAW), max(rest[1], streak)))
        return (min(win[0] for win in wins), max(win[1] for win in wins)) if wins else None

    return best(start, 0)


@pytest.mark.slow
@pytest.mark.parametrize("rules", RULES)
def test_agrees_with_a_naive_search_on_endgames(rules):
    game = find_game(rules)
    wins, endgames = 0, ENDGAMES[game.family]
    for seed in range(endgames):
        position = endgame(game, seed)
        line, expected = quickest_win(game, position), naive(game, position)
        if expected is None:
            assert line is None, seed
        else:
            assert game.is_won(game.replay(position, line)), seed
            assert (line.count(DRAW), complete(longest_streak(game, position))) == expected, seed
            wins += 1
    assert 0.2 < wins / endgames < 0.8


@pytest.mark.parametrize("family", BOARDS)
def test_known_verdicts(family, pytestconfig):
    lines = (
        (pytestconfig.rootpath / f"tests/deals/{family}-verdicts.jsonl").read_text().splitlines()
    )
    for known in map(json.loads, lines):
        session = Session(layout_from_json(find_game(known["rules"]), known))
        verdict = complete(solve(session.game, session.position, budget=1)).verdict
        assert verdict is (Verdict.WINNABLE if known["winnable"] else Verdict.UNWINNABLE)


@pytest.mark.parametrize(("rules", "count"), BOARDS.items())
def test_every_board_has_a_number_of_its_own(rules, count):
    tableau = find_game(rules).tableau
    numbering, reached = numbering_of(tableau), 1
    for _ in tableau.places:
        for place in tableau.places:
            reached |= numbering.take(reached, place)
    assert (numbering.cleared, reached) == (count - 1, (1 << count) - 1)


@pytest.mark.parametrize("game", [*map(find_game, BOARDS)], ids=str)
def test_the_uncovered_cards_are_those_of_the_rules(game):
    numbering = numbering_of(game.tableau)
    for seed in range(200):
        position = endgame(game, seed)
        board, by_place = (
            numbering.number_of(position),
            zip(position.table, numbering.uncovered, strict=True),
        )
        assert [card for card, boards in by_place if holds(boards, board)] == position.uncovered()


def naive_run(game, position):
    runs = (
        (move, *naive_run(game, game.play(position, move)))
        for move in game.legal_moves(position)
        if move.card
    )
    return max(runs, key=len, default=())


@pytest.mark.parametrize("game", [*map(find_game, RULES)], ids=str)
def test_the_longest_run_is_that_of_a_naive_search(game):
    positions = [endgame(game, seed) for seed in range(60)]
    runs = [longest_streak_now(game, position) for position in positions]
    assert runs == [naive_run(game, position) for position in positions]
    assert max(map(len, runs)) > 5


def test_tidying_spares_the_stock():
    game = find_game("tripeaks")
    position = TriPeaksPosition((*cards("7H"), *[None] * 27), cards("6C"), cards("KD 8S"))
    assert complete(tidy_line(game, position, moves("draw draw 7H"))) == tuple(moves("7H"))


def test_a_dead_end_is_an_empty_stock_with_nothing_to_play():
    session = random_session(find_game("tripeaks-nowrap"), seed=1, length=99)
    assert complete(dead_end(session.view()))
    assert not complete(dead_end(session.view(session.cursor - 1)))
