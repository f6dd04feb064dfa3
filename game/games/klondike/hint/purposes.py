"""What a plan's first card move is good for.

Each purpose states only what the position or the plan's own moves bear out.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

from ....cards import ACE, Card
from ....moves import DRAW
from .. import facts
from ..packed.cardsets import BIT, card_of, lowest
from ..packed.steps import Leg, is_hop, target_of
from ..position import COLUMNS, FOUNDATION
from ..rules import Klondike
from .packing import pack
from .plan import Aim
from .state import within_reach


class PlannedPlay(NamedTuple):
    game: Klondike
    leg: Leg
    later: Sequence[Leg]
    """The card moves that the plan makes after this one."""
    aim: Aim


def purpose(game: Klondike, legs: Sequence[Leg], aim: Aim) -> facts.Purpose:
    play = PlannedPlay(game, legs[0], [leg for leg in legs[1:] if leg.move != DRAW], aim)
    if gain := _turns_up(play) or _plays_out(play) or _goes_up_safely(play):
        return gain
    means = _prepares(play) or _opens_the_pile(play)
    if not means and (gain := _beats_the_limit(play)):
        return gain
    means = means or _leaves_the_waste(play) or _plain_effect(play)
    if goal := _goal(play):
        return facts.OnTheWay(means, goal)
    return means


def _card(leg: Leg) -> Card:
    return cast("Card", leg.move.card)


def _uncovered_column(leg: Leg) -> int | None:
    pairs = enumerate(zip(leg.before.columns, leg.after.columns, strict=True))
    return next((index for index, (old, new) in pairs if len(new.down) < len(old.down)), None)


def _turns_up(play: PlannedPlay) -> facts.Gain | None:
    if (index := _uncovered_column(play.leg)) is None:
        return None
    depths = [len(column.down) for column in play.leg.before.columns]
    depth, name = depths.pop(index), COLUMNS[index]
    if play.game.is_open:
        return facts.FreesCard(name, play.leg.after.columns[index].up[0])
    if depth > max(1, *depths):
        return facts.OpensDeepest(name, depth)
    return facts.TurnsUp(name, depth)


def _plays_out(play: PlannedPlay) -> facts.Gain | None:
    if play.aim is not Aim.WIN or any(leg.move.to != FOUNDATION for leg in (play.leg, *play.later)):
        return None
    return facts.PlaysOut() if play.later else facts.WinsGame()


def _goes_up_safely(play: PlannedPlay) -> facts.Gain | None:
    card, position = _card(play.leg), play.leg.before
    shifts_the_pile = card in position.waste and not play.game.stock_is_free
    if play.leg.move.to != FOUNDATION or shifts_the_pile or not position.is_safe(card):
        return None
    return facts.SafeAsLowCard(card) if card.rank <= ACE + 1 else facts.SafeAsUnneeded(card)


def _prepares(play: PlannedPlay) -> facts.Means | None:
    """The first later move that lands on the card, follows it, or needs it out of the way."""
    card, (before, move, after, _) = _card(play.leg), play.leg
    source = before.column_of(card)
    left_behind = () if source is None else after.columns[source].up
    emptied = COLUMNS[source] if source is not None and not left_behind else None
    for leg in play.later:
        other, target = _card(leg), target_of(leg.before, leg.move)
        goes_up = leg.move.to == FOUNDATION
        if other == card:
            break
        if leg.move.to == emptied:
            return facts.FreesColumnFor(other)
        if goes_up and other in left_behind[-1:]:
            return facts.UncoversForFoundation(other)
        if target in left_behind[-1:]:
            return facts.UncoversPlaceFor(other)
        if target == card and source is None:
            return facts.MakesPlaceFor(other)
        if goes_up and move.to == FOUNDATION and other == Card(card.rank + 1, card.suit):
            return facts.LetsFollowUp(other)
        if card in before.foundation_tops() and other == Card(card.rank - 1, card.suit):
            return facts.LetsComeBack(other)
        if other in left_behind:
            left_behind = ()  # What it does after that is no longer owed to this move.
    return None


def _brought_within_reach(play: PlannedPlay) -> int:
    before, after = (within_reach(*pack(play.game, at)) for at in (play.leg.before, play.leg.after))
    return after & ~before


def _opens_the_pile(play: PlannedPlay) -> facts.Means | None:
    if _card(play.leg) not in play.leg.before.waste:
        return None
    gained = _brought_within_reach(play)
    wanted = next((card for card in map(_card, play.later) if BIT[card] & gained), None)
    return wanted and _how_it_shows(play, wanted)


def _how_it_shows(play: PlannedPlay, card: Card) -> facts.Means:
    if card in play.leg.after.waste[-1:]:
        return facts.UncoversInWaste(card)
    return facts.ShiftsPassToShow(card)


def _beats_the_limit(play: PlannedPlay) -> facts.Gain | None:
    before = play.leg.before
    if _card(play.leg) not in before.waste or before.turnovers_left is None:
        return None
    return facts.SavesPass() if before.turnovers_left else facts.UsesLastChance()


def _leaves_the_waste(play: PlannedPlay) -> facts.Means | None:
    if _card(play.leg) not in play.leg.before.waste:
        return None
    if play.game.draw > 1 and (gained := _brought_within_reach(play)):
        return _how_it_shows(play, card_of(lowest(gained)))
    return facts.ThinsStock()


def _plain_effect(play: PlannedPlay) -> facts.Means:
    before, move, after, _ = play.leg
    if move.to == FOUNDATION:
        return facts.BuildsFoundation()
    if (source := before.column_of(_card(play.leg))) is None:
        return facts.MakesPlaceForLower()
    if is_hop(before, move):
        return facts.UncoversInColumn(after.columns[source].up[-1])
    return facts.EmptiesColumn()


def _goal(play: PlannedPlay) -> facts.Goal | None:
    uncovered = (index for index in map(_uncovered_column, play.later) if index is not None)
    if (index := next(uncovered, None)) is not None:
        column = COLUMNS[index]
        return facts.FreeingIn(column) if play.game.is_open else facts.TurningUpIn(column)
    return facts.CertainWin() if play.aim is Aim.WIN else None
