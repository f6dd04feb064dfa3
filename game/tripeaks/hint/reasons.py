"""The facts about a piece of advice, each read off the position."""

from itertools import takewhile

from ...cards import Card, Cards
from ...facts import PutOn, TurnStock, TurnStockUntil
from ...moves import DRAW, Moves
from .. import facts
from ..position import BENEATH, TriPeaksPosition
from ..rules import TriPeaks


def playable(game: TriPeaks, position: TriPeaksPosition) -> list[Card]:
    return [move.card for move in game.legal_moves(position) if move.card]


def first_run(line: Moves) -> Moves:
    return tuple(takewhile(lambda move: move != DRAW, line))


def next_step(
    game: TriPeaks, position: TriPeaksPosition, plan: Moves, *, mid_run: bool
) -> facts.TriPeaksFact:
    if card := plan[0].card:
        return PutOn(card, position.waste[-1])
    if plan[:2] == (DRAW, DRAW):
        return TurnStockUntil(position.stock[plan.count(DRAW) - 1])
    if cards := playable(game, position):
        return facts.StopRun() if mid_run else facts.LeaveCard(cards[0])
    return TurnStock()


def effect(game: TriPeaks, position: TriPeaksPosition, run: Moves) -> facts.Effect:
    after, length = game.replay(position, run), len(run)
    under_run = {below for move in run for below in BENEATH[position.peaks.index(move.card)]}
    freed = sum(map(after.is_uncovered, under_run))
    if not after.cards_left:
        return facts.RunClearsTable(length) if length > 1 else facts.ClearsTable()
    if freed:
        return facts.RunUncovers(length, freed) if length > 1 else facts.Uncovers(freed)
    if length > 1:
        return facts.PlainRun(length)
    beneath = BENEATH[position.peaks.index(run[0].card)]
    return facts.TakesCoverOff(len(beneath)) if beneath else facts.ClearsPeak()


def link(game: TriPeaks, position: TriPeaksPosition, unseen: Cards, card: Card) -> Card | int:
    """What a card that is left in place can still connect with."""
    ways = sum(game.connects(card, other) for other in unseen)
    return ways or next(other for other in position.uncovered() if game.connects(card, other))


def why_stop(game: TriPeaks, position: TriPeaksPosition, unseen: Cards) -> facts.KeepAsLink:
    card = playable(game, position)[0]
    return facts.KeepAsLink(card, link(game, position, unseen, card))
