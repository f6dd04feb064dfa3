"""The facts about a piece of advice, each read off the position."""

from abc import ABC, abstractmethod
from itertools import takewhile
from typing import ClassVar, cast

from ....cards import UNSEEN, Card, Cards
from ....facts import Fact, Lure, PlayCard, PutOn, Tempting, TurnStock, TurnStockUntil
from ....moves import DRAW, Move, Moves
from .. import facts
from ..position import RunPosition
from ..rules import RunGame
from ..solver import longest_run
from .differences import RunPair


class Reasons(ABC):
    """Each game has a subclass, with what there is to say on its own tableau."""

    pair: ClassVar[type[RunPair]]
    cleared: ClassVar[Fact]
    """Why the game is won."""

    @abstractmethod
    def effect_on_table(
        self, game: RunGame, places: list[int], after: RunPosition
    ) -> facts.Effect | None:
        """Of a run by these places that does not win. None leaves only its length to tell."""

    def objection(self, position: RunPosition, tempting: Tempting) -> Fact:
        """Where a game has a shorter way to say it."""
        return tempting

    def effect(self, game: RunGame, position: RunPosition, run: Moves) -> facts.Effect:
        after, places = game.replay(position, run), [position.table.index(m.card) for m in run]
        if not after.cards_left:
            return facts.RunClearsTable(len(run)) if run[1:] else facts.ClearsTable()
        return self.effect_on_table(game, places, after) or facts.PlainRun(len(run))

    def temptation(
        self, game: RunGame, position: RunPosition, unseen: Cards, line: Moves, plan: Moves
    ) -> Fact | None:
        """A longer run than the line's, or a card that would turn one up where it does not."""
        run, longest = first_run(line), longest_run(game, position)
        rivals = [(longest, Lure.LONGER_RUN if run else Lure.PLAY)] * (len(longest) > len(run))
        if not _shows_a_card(game, game.replay(position, run)):
            firsts = [(Move(card),) for card in game.playable(position)]
            turning = [one for one in firsts if _shows_a_card(game, game.replay(position, one))]
            rivals[:0] = [(first, Lure.TURN_UP) for first in turning]
        for rival, lure in rivals:
            if rival[0] != line[0]:
                step = PlayCard(cast("Card", rival[0].card))
                other = up_to_new_card(game, position, rival + (DRAW,) * bool(position.stock))
                _, difference = self.pair(game, position, unseen, plan, other).lesson()
                return self.objection(position, Tempting(step, lure, difference))
        return None


def first_run(line: Moves) -> Moves:
    return tuple(takewhile(lambda move: move != DRAW, line))


def next_step(game: RunGame, position: RunPosition, plan: Moves, *, mid_run: bool) -> Fact:
    if card := plan[0].card:
        return PutOn(card, position.waste[-1])
    if plan[:2] == (DRAW, DRAW):
        return TurnStockUntil(position.stock[plan.count(DRAW) - 1])
    if cards := game.playable(position):
        return facts.StopRun() if mid_run else facts.LeaveCard(cards[0])
    return TurnStock()


def up_to_new_card(game: RunGame, position: RunPosition, line: Moves) -> Moves:
    for count, move in enumerate(line, 1):
        position = game.play(position, move)
        if _shows_a_card(game, position) or game.is_won(position):
            return line[:count]
    return line


def _shows_a_card(game: RunGame, position: RunPosition) -> bool:
    return UNSEEN in game.showing(position)
