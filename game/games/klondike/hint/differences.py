"""How two Klondike plans differ.

What the worse plan's first card move spoils comes first, then what the better plan gains.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ....cards import DECK, KING, UNSEEN, Card
from ....moves import DRAW, FOUNDATION, Moves
from ....phrase import say
from ....plans import Choice, Plan
from ....themes import Lesson
from .. import family
from ..packed.steps import is_hop, target_of
from ..rules import COLUMNS, Klondike, KlondikePosition

_Choice = Choice[Klondike, KlondikePosition]


def lesson(game: Klondike, position: KlondikePosition, better: Moves, worse: Moves) -> Lesson:
    return Choice(game, position, (), better, worse).lesson(_DIFFERENCES)


# What a plan does, and where it leaves the cards.


class _CardMove(NamedTuple):
    card: Card
    goes_up: bool
    target: Card | None


def _card_moves(choice: _Choice, plan: Plan[KlondikePosition]) -> Iterator[_CardMove]:
    """But for hops from one parent to its twin."""
    position = choice.position
    for move in plan.moves:
        if move.card and not is_hop(position, move):
            yield _CardMove(move.card, move.to == FOUNDATION, target_of(position, move))
        position = choice.game.play(position, move)


def _is_up(position: KlondikePosition, card: Card) -> bool:
    return position.foundations[card.suit] >= card.rank


def _is_built(position: KlondikePosition, card: Card) -> bool:
    """Whether it lies on a face-up card or, as a king, on nothing."""
    return position.column_of(card) is not None and position.is_hop(card)


def _is_placed(position: KlondikePosition, card: Card) -> bool:
    return _is_up(position, card) or _is_built(position, card)


def _has_place_for(position: KlondikePosition, card: Card) -> bool:
    return any(column.accepts(card) for column in position.columns)


def _is_shut_out(position: KlondikePosition, card: Card) -> bool:
    return not (_is_placed(position, card) or _has_place_for(position, card))


def _talon(position: KlondikePosition) -> set[Card]:
    return {*position.waste, *position.stock} - {UNSEEN}


def _has_more_empty_columns(choice: _Choice) -> bool:
    ours, theirs = choice.better.end.columns, choice.worse.end.columns
    return sum(not up for _, up in ours) > sum(not up for _, up in theirs)


def _of_rank_and_colour(rank: int, red: bool) -> list[Card]:
    return [card for card in DECK if card.rank == rank and card.red == red]


def _fitting_on(card: Card, position: KlondikePosition) -> list[Card]:
    """The two cards that could lie on it, a built one first."""
    lower = _of_rank_and_colour(card.rank - 1, not card.red)
    return sorted(lower, key=lambda other: not _is_built(position, other))


def dug_column(before: KlondikePosition, after: KlondikePosition) -> int | None:
    """The first that has lost a face-down card."""
    pairs = enumerate(zip(before.columns, after.columns, strict=True))
    return next((index for index, (old, new) in pairs if len(new.down) < len(old.down)), None)


# What the worse plan spoils.


def _first_move_spoils(choice: _Choice) -> Lesson | None:
    if not choice.worse.moves or choice.worse.moves[0] == DRAW:
        return None
    first = next(_card_moves(choice, choice.worse), None)
    return _spoilt_by(choice, first, surely=True) if first else None


def _any_move_spoils(choice: _Choice) -> Lesson | None:
    for move in _card_moves(choice, choice.worse):
        if found := _spoilt_by(choice, move, surely=False):
            return found
    return None


def _spoilt_by(choice: _Choice, move: _CardMove, *, surely: bool) -> Lesson | None:
    """Nearly any build takes a place from its twin. `surely` asks that the twin needs it."""
    card, ours, theirs = move.card, choice.better.end, choice.worse.end
    if move.goes_up:
        is_rushed = _is_up(theirs, card) and not _is_up(ours, card) and card.rank > 2
        return _keeps_down(choice, card) if is_rushed else None
    if not _is_built(theirs, card) or _is_placed(ours, card):
        return None
    if move.target is None:
        return _picks_another_king(choice, card) or _keeps_the_column(choice, card)
    return _keeps_the_place(choice, card, surely=surely) or _sends_up(choice, move.target, card)


def _keeps_down(choice: _Choice, card: Card) -> Lesson | None:
    for lower in _fitting_on(card, choice.better.end):
        if _is_shut_out(choice.worse.end, lower) and not _is_up(choice.better.end, lower):
            words = say(
                "That way you keep the {card} to put the {lower} on.",
                card=card,
                lower=lower,
            )
            return Lesson(family.FOUNDATION_WAITS, words)
    return None


def _picks_another_king(choice: _Choice, other: Card) -> Lesson | None:
    ours, theirs = choice.better.end, choice.worse.end
    for king, _, _ in _card_moves(choice, choice.better):
        if king.rank != KING or king.red == other.red:
            continue
        if not _is_built(ours, king) or _is_placed(theirs, king):
            continue
        for queen in _fitting_on(king, ours):
            if ours.column_of(queen) is not None and _is_shut_out(theirs, queen):
                words = say(
                    "That way the empty column goes to the {king}: the {queen} fits on it, "
                    "and not on the {other}.",
                    king=king,
                    queen=queen,
                    other=other,
                )
                return Lesson(family.KINGS, words)
    return None


def _keeps_the_column(choice: _Choice, king: Card) -> Lesson | None:
    if not _has_more_empty_columns(choice):
        return None
    words = say("That way you keep a column empty, instead of giving it to the {king}.", king=king)
    return Lesson(family.KINGS, words)


def _keeps_the_place(choice: _Choice, card: Card, *, surely: bool) -> Lesson | None:
    ours = choice.better.end
    (twin,) = (other for other in _of_rank_and_colour(card.rank, card.red) if other != card)
    may_be_drawn = ours.column_of(twin) is None and UNSEEN in choice.position.stock
    may_wait = twin in _talon(ours) or may_be_drawn
    is_kept = _has_place_for(ours, twin) and not (surely and may_wait)
    if not _is_shut_out(choice.worse.end, twin) or not (_is_built(ours, twin) or is_kept):
        return None
    words = say(
        "That way you keep a place for the {twin}, instead of giving it to the {card}.",
        twin=twin,
        card=card,
    )
    return Lesson(family.KEEP_PLACES, words)


def _sends_up(choice: _Choice, target: Card, card: Card) -> Lesson | None:
    if not _is_up(choice.better.end, target) or _is_up(choice.worse.end, target):
        return None
    words = say(
        "That way the {target} goes up, instead of being covered by the {card}.",
        target=target,
        card=card,
    )
    return Lesson(family.KEEP_PLACES, words)


# What the better plan gains.


def _turns_up(choice: _Choice) -> Lesson | None:
    start = choice.position
    ours, theirs = dug_column(start, choice.better.end), dug_column(start, choice.worse.end)
    if ours is None:
        return None
    if theirs is None:
        words = say(
            "That way you turn up a card in column {column}.",
            column=COLUMNS[ours],
        )
        return Lesson(family.TURN_UP, words)
    more, fewer = len(start.columns[ours].down), len(start.columns[theirs].down)
    if more <= fewer:
        return None
    words = say(
        "That way you dig into column {column}, which has {more:words} cards face down, "
        "not just {fewer:words}.",
        column=COLUMNS[ours],
        more=more,
        fewer=fewer,
    )
    return Lesson(family.DEEP_COLUMN, words)


def _uses_the_stock(choice: _Choice) -> Lesson | None:
    game, ours, theirs = choice.game, choice.better.end, choice.worse.end
    if game.stock_is_free:
        return None
    if (ours.turnovers_left or 0) > (theirs.turnovers_left or 0):
        words = say("That way you save a pass through the stock.")
        return Lesson(family.USE_WASTE, words)
    out_of_reach = _talon(theirs) - _shown_by_drawing(game, theirs)
    played = [card for card, _, _ in _card_moves(choice, choice.better) if card in _talon(theirs)]
    for card in played:
        if card in out_of_reach:
            words = say(
                "That way you play the {card} before it is out of reach.",
                card=card,
            )
            return Lesson(family.USE_WASTE, words)
    for card in sorted(out_of_reach & _shown_by_drawing(game, ours)):
        if game.draw > 1 and (ours.can_go_up(card) or _has_place_for(ours, card)):
            words = say(
                "That way you can draw the {card}, and it has a place to go.",
                card=card,
            )
            return Lesson(family.STOCK_ORDER, words)
    if played and _talon(ours) <= _talon(theirs):
        words = say(
            "That way you get the {card} out of the stock.",
            card=played[0],
        )
        return Lesson(family.USE_WASTE, words)
    return None


def _shown_by_drawing(game: Klondike, position: KlondikePosition) -> set[Card]:
    """The cards that come to the top of the waste, in the rest of this pass and the next."""
    tops, has_turned_over = set(position.waste[-1:]), False
    while position.can_draw and (position.stock or not has_turned_over):
        has_turned_over |= not position.stock
        position = game.play(position, DRAW)
        tops.update(position.waste[-1:])
    return tops


def _empties_columns(choice: _Choice) -> Lesson | None:
    if not _has_more_empty_columns(choice):
        return None
    return Lesson(family.KINGS, say("That way you have more empty columns."))


def _waits(choice: _Choice) -> Lesson | None:
    """The better plan leaves a card in the stock, which can be gone through again."""
    ours, theirs = choice.better.end, choice.worse.end
    first = next(_card_moves(choice, choice.worse), None)
    if choice.game.passes is not None or not first:
        return None
    if first.card in _talon(ours) and choice.game.stock_is_free:
        words = say(
            "That way the {card} stays in the stock until you need it.",
            card=first.card,
        )
        return Lesson(family.PATIENCE, words)
    if first.card in _talon(ours) and UNSEEN in choice.position.stock:
        words = say(
            "Playing the {card} changes the order of the stock before you have seen it all.",
            card=first.card,
        )
        return Lesson(family.STOCK_ORDER, words)
    if ours.stock.count(UNSEEN) < theirs.stock.count(UNSEEN):
        words = say("That way you see more of the stock before you decide.")
        return Lesson(family.PATIENCE, words)
    return None


_DIFFERENCES = (
    _first_move_spoils,
    _turns_up,
    _uses_the_stock,
    _empties_columns,
    _waits,
    _any_move_spoils,
)
