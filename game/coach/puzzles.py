"""Makes puzzles: positions of a played game in which a tempting move, the trap, is wrong."""

from random import Random
from typing import Any

from ..advice import simple_move
from ..cards import DECK
from ..deal import LEVELS, Deal, Dealt, numbered
from ..dealer import LAST_RANDOM_NUMBER
from ..jobs import Job
from ..judge import judge_for
from ..moves import Move, Moves
from ..rules import AnyGame
from ..session import Session
from ..solving import Verdict
from ..view import View
from . import plans
from .counting import practice
from .report import Puzzle
from .winnability import quick_verdict

LEAST_MARGIN = 0.05
"""What a trap costs on a close look, less that look's likely error."""

_SUSPECT_COST, _SUSPECT_SHARE = 0.10, 0.15
"""On a first look, a trap costs both so much and so much of the chance."""
_LEAST_CHANCE = 0.15
"""Below it, a game is left for the next."""
_HIDDEN_IN_A_LONG_GAME = 0.8
_MOST_CHOICES = 8
_MOST_RIGHT = 2
"""Of the moves that would solve a puzzle at once."""
_LONG_ANSWER, _LONGEST_ANSWER = 3, 12
_MOST_MOVES, _MOST_DEALS = 200, 300


def make_puzzle(
    game: AnyGame, rng: Random, levels: tuple[Dealt, ...] = LEVELS
) -> Job[Puzzle | None]:
    """At one of these levels. None if the rules seem to have no such puzzle."""
    for _ in range(_MOST_DEALS):
        deal = numbered(game, rng.randint(1, LAST_RANDOM_NUMBER))
        if puzzle := (yield from puzzle_in(deal, levels)):
            return puzzle
    return None


def puzzle_in(deal: Deal, levels: tuple[Dealt, ...] = LEVELS) -> Job[Puzzle | None]:
    """The first in a game of the simple player, whom the hint helps past traps and when stuck.

    It looks only once half of the hidden cards have shown. Before that, few moves matter much.
    That player would have spoilt a long game by then, so there the hint opens, and it looks sooner.
    """
    if not deal.game.has_luck:
        return (yield from practice.puzzle_in(deal, levels))
    session, weighed = Session(deal), set[Move]()
    is_long = _decks(deal.game) > 1
    most_hidden = session.view().hidden * (_HIDDEN_IN_A_LONG_GAME if is_long else 0.5)
    while is_long and session.view().hidden > most_hidden:
        for move in (yield from plans.best_plan(session.view())):
            session.play(move)
    while session.cursor < _MOST_MOVES and not deal.game.is_won(session.position):
        yield None
        view, wrong = session.view(), []
        choices = card_moves(view) if view.hidden <= most_hidden else []
        if _count(choices) <= _MOST_CHOICES and not weighed.issuperset(choices):
            weighed = set(choices)
            if (chance := (yield from first_look(view))) < _LEAST_CHANCE:
                break
            least = chance - max(_SUSPECT_COST, _SUSPECT_SHARE * chance)
            if not is_long or (yield from wrong_moves(view, _tempting(view, choices), least)):
                wrong = yield from wrong_moves(view, choices, least)
        if not wrong and (obvious := simple_move(view)):
            session.play(obvious)
            continue
        if not (answer := (yield from _answer(view, choices))):
            break
        level = level_of(view, answer, wrong)
        if wrong and level in levels and (yield from _makes_a_puzzle(view, answer, wrong)):
            return Puzzle.at(session, wrong[0], level)
        for move in answer:
            session.play(move)
    return None


def _decks(game: AnyGame) -> int:
    return len(game.deck) // len(DECK)


def card_moves(view: View[Any]) -> list[Move]:
    """All but those that take a cleared card back, which tempt nobody."""
    game, position = view.game, view.position
    left = game.cards_left(position)
    moves = (move for move in game.legal_moves(position) if move.card)
    return [move for move in moves if game.cards_left(game.play(position, move)) <= left]


def _tempting(view: View[Any], choices: list[Move]) -> list[Move]:
    """The obvious move, and those that show a card. To weigh these takes no further search."""
    obvious = simple_move(view)
    return [move for move in choices if move == obvious or plans.is_whole_plan(view, (move,))]


def _count(moves: list[Move]) -> int:
    """The same cards to another place are the same choice."""
    return len({move.cards for move in moves})


def first_look(view: View[Any]) -> Job[float]:
    """The chance. With every card known it is 1, but for a proven loss."""
    if view.unseen:
        return (yield from plans.chance(view))
    return float((yield from quick_verdict(view.game, view.position)) is not Verdict.UNWINNABLE)


def wrong_moves(view: View[Any], moves: list[Move], least: float) -> Job[list[Move]]:
    """Those that leave less of a chance than that. The obvious one is first, and then the worst."""
    chances = {}
    for move in moves:
        if plans.is_whole_plan(view, (move,)):
            chances[move] = yield from plans.chance_after(view, (move,))
        else:
            chances[move] = yield from first_look(plans.view_after(view, (move,)))
    obvious = simple_move(view)
    wrong = (move for move in moves if chances[move] < least)
    return sorted(wrong, key=lambda move: (move != obvious, chances[move]))


def _answer(view: View[Any], choices: list[Move]) -> Job[Moves]:
    """The hint's plan or, with every card known, a move that is proven to keep the win."""
    if view.unseen:
        return (yield from plans.best_plan(view))
    for move in choices:
        after = view.game.play(view.position, move)
        if (yield from quick_verdict(view.game, after)) is Verdict.WINNABLE:
            return (move,)
    return ()


def level_of(view: View[Any], answer: Moves, wrong: list[Move]) -> Dealt:
    """Easy has none of the three things that make a puzzle hard, Medium one, and Hard more."""
    is_long = len(answer) >= _LONG_ANSWER * _decks(view.game)
    hardships = [simple_move(view) in wrong, _count(wrong) > 1, is_long]
    return LEVELS[min(sum(hardships), 2)]


def _makes_a_puzzle(view: View[Any], answer: Moves, wrong: list[Move]) -> Job[bool]:
    """The choice is between cards, few are right, and the trap has a reason and is surely one."""
    choices = card_moves(view)
    first_card = next((move for move in answer if move.card), wrong[0])
    is_a_choice = _count([*choices, first_card]) > 1
    is_plain = len(answer) <= _LONGEST_ANSWER and (not answer[0].card or answer[0] in choices)
    right = [one for one in choices if one not in wrong and plans.is_whole_plan(view, (one,))]
    if not (is_a_choice and is_plain) or answer[0] in wrong or _count(right) > _MOST_RIGHT:
        return False
    if not view.unseen:
        return True
    trap = yield from plans.completed_by_the_hint(view, (wrong[0],))
    if not judge_for(view.game).lesson(view, answer, trap).difference:
        return False
    chance = yield from plans.chance_after(view, answer)
    return (yield from plans.cost_of(view, answer, trap, chance)).at_least >= LEAST_MARGIN
