"""What a gesture does in Spider, or why it does nothing."""

from functools import lru_cache
from typing import cast

from game.cards import KING, Card
from game.games.spider.carrying import carry
from game.games.spider.rules import COLUMNS, Spider, SpiderPosition, goes_on
from game.moves import FOUNDATION, Move
from game.phrase import say
from web.scene import Carry, Obstacle


@lru_cache(maxsize=4)
def carries(position: SpiderPosition) -> tuple[Carry, ...]:
    """Every way to move more than a run."""
    found = []
    for source, column in enumerate(position.columns):
        sequence = column.sequence
        for count in range(len(column.run) + 1, len(sequence) + 1):
            card = sequence[-count]
            found += [
                Carry(card, COLUMNS[target], carry(position, source, target, count))
                for target in _targets(position, card, source)
            ]
    return tuple(one for one in found if one.moves)


def _targets(position: SpiderPosition, card: Card, source: int) -> list[int]:
    """The columns that the card fits, going round from its own to the right."""
    others = (*range(source + 1, len(COLUMNS)), *range(source))
    ups = (position.columns[index].up for index in others)
    return [index for index, up in zip(others, ups, strict=True) if not up or goes_on(card, up[-1])]


def best_move(_game: Spider, position: SpiderPosition, card: Card) -> Move | Carry | None:
    """A card that fits nowhere goes along with as much of its run as does."""
    source = cast("int", position.column_of(card))
    column = position.columns[source]
    count = len(column.up) - column.up.index(card)
    counts = range(count, max(count, len(column.run)) + 1)
    return next(filter(None, (_best(position, source, one) for one in counts)), None)


def _best(position: SpiderPosition, source: int, count: int) -> Move | Carry | None:
    """Onto its own suit; else onto another; else into an empty column, if that gains something.

    Among equals it goes to the next on the right, so that more taps take it round them all.
    """
    down, up = position.columns[source]
    card, is_whole_column = up[-count], count == len(down) + len(up)

    def merit(index: int) -> int:
        run = position.columns[index].run
        if not run:
            return -1
        return len(run) if run[-1].suit == card.suit else 0

    for target in sorted(_targets(position, card, source), key=merit, reverse=True):
        gains_something = position.columns[target].up or not is_whole_column
        if gains_something and (moves := carry(position, source, target, count)):
            return Carry(card, COLUMNS[target], moves) if moves[1:] else moves[0]
    return None


def why_not(_game: Spider, position: SpiderPosition, card: Card, pile: str) -> Obstacle | None:
    source = position.column_of(card)
    if source is None:
        return Obstacle(say("That card cannot be moved now."))
    if card not in position.columns[source].sequence:
        return Obstacle(say("The cards on the {card} do not go down in order.", card=card))
    if pile == FOUNDATION:
        return Obstacle(say("A suit leaves by itself, once it runs from king to ace."))
    if pile == COLUMNS[source]:
        return Obstacle(say("The {card} is in that column already.", card=card))
    if pile and pile not in COLUMNS:
        return None
    fits = [COLUMNS[index] for index in _targets(position, card, source)]
    if pile in fits or (fits and not pile):
        return _no_room(position)
    if pile:
        target = position.columns[COLUMNS.index(pile)].up[-1]
        return Obstacle(say("The {card} does not go on the {target}.", card=card, target=target))
    if card.rank == KING:
        return Obstacle(say("A king can only go to an empty column."))
    return None


def _no_room(position: SpiderPosition) -> Obstacle:
    """Of a sequence that fits where it should go."""
    if all(column.up for column in position.columns):
        way_out = say("Mixed suits move a run at a time, and there is no empty column to wait in.")
    else:
        way_out = say(
            "Mixed suits move a run at a time, and there are too few empty columns to wait in."
        )
    return Obstacle(say("No room to move these cards"), way_out)


def why_no_draw(position: SpiderPosition) -> Obstacle | None:
    if position.can_draw or not position.stock:
        return None
    gaps = [name for name, (_, up) in zip(COLUMNS, position.columns, strict=True) if not up]
    if len(gaps) == 1:
        reason = say("Fill column {column} first", column=gaps[0])
    else:
        reason = say("Fill columns {columns} first", columns=tuple(gaps))
    return Obstacle(reason, say("You cannot draw while a column is empty. Any card can go there."))
