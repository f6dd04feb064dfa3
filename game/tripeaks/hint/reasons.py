"""The facts about a piece of advice, each read off the position."""

from itertools import takewhile
from typing import cast

from ...cards import UNSEEN, Card, Cards
from ...facts import Lure, PlayCard, PutOn, Tempting, TurnStock, TurnStockUntil
from ...moves import DRAW, Move, Moves
from ...runs.position import RunPosition
from ...runs.solver import longest_run
from .. import facts
from ..position import BENEATH
from ..rules import TriPeaks
from .differences import lesson


def playable(game: TriPeaks, position: RunPosition) -> list[Card]:
    return [move.card for move in game.legal_moves(position) if move.card]


def first_run(line: Moves) -> Moves:
    return tuple(takewhile(lambda move: move != DRAW, line))


def next_step(
    game: TriPeaks, position: RunPosition, plan: Moves, *, mid_run: bool
) -> facts.TriPeaksFact:
    if card := plan[0].card:
        return PutOn(card, position.waste[-1])
    if plan[:2] == (DRAW, DRAW):
        return TurnStockUntil(position.stock[plan.count(DRAW) - 1])
    if cards := playable(game, position):
        return facts.StopRun() if mid_run else facts.LeaveCard(cards[0])
    return TurnStock()


def effect(game: TriPeaks, position: RunPosition, run: Moves) -> facts.Effect:
    after, length = game.replay(position, run), len(run)
    under_run = {below for move in run for below in BENEATH[position.table.index(move.card)]}
    freed = sum(map(after.is_uncovered, under_run))
    if not after.cards_left:
        return facts.RunClearsTable(length) if length > 1 else facts.ClearsTable()
    if freed:
        return facts.RunUncovers(length, freed) if length > 1 else facts.Uncovers(freed)
    if length > 1:
        return facts.PlainRun(length)
    beneath = BENEATH[position.table.index(run[0].card)]
    return facts.TakesCoverOff(len(beneath)) if beneath else facts.ClearsPeak()


def temptation(
    game: TriPeaks, position: RunPosition, unseen: Cards, line: Moves, plan: Moves
) -> Tempting | facts.WorthKeeping | None:
    """A longer run than the line's, or a card that would turn one up where the line does not."""
    run, longest = first_run(line), longest_run(game, position)
    rivals = [(longest, Lure.LONGER_RUN if run else Lure.PLAY)] if len(longest) > len(run) else []
    if not _shows_a_card(game, game.replay(position, run)):
        firsts = [(Move(card),) for card in playable(game, position)]
        turning = [first for first in firsts if _shows_a_card(game, game.replay(position, first))]
        rivals[:0] = [(first, Lure.TURN_UP) for first in turning]
    for rival, lure in rivals:
        if rival[0] != line[0]:
            card = cast("Card", rival[0].card)
            other = up_to_new_card(game, position, rival + (DRAW,) * bool(position.stock))
            difference = lesson(game, position, unseen, plan, other).difference
            is_lone = sum(each.rank == card.rank for each in position.uncovered()) == 1
            if is_lone and difference == facts.KeepsRank(card):
                return facts.WorthKeeping(card)
            return Tempting(PlayCard(card), lure, difference)
    return None


def up_to_new_card(game: TriPeaks, position: RunPosition, line: Moves) -> Moves:
    for count, move in enumerate(line, 1):
        position = game.play(position, move)
        if _shows_a_card(game, position) or game.is_won(position):
            return line[:count]
    return line


def _shows_a_card(game: TriPeaks, position: RunPosition) -> bool:
    return UNSEEN in game.showing(position)
