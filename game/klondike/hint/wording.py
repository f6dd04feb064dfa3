"""A plan in words: what to do next, and one sentence of why.

A *purpose* completes a sentence about the plan's first card move, as in "This ... ." Each one
states only what the moves of the plan bear out.
"""

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple, cast

from ...advice import Advice
from ...cards import ACE, UNSEEN, Card
from ...moves import COLUMNS, DRAW, FOUNDATION, Move
from ...view import View
from ..position import Position
from ..rules import Klondike
from .cardsets import BIT, card_of, lowest, set_of
from .plan import Aim
from .reading import read
from .route import Leg, is_hop
from .table import within_reach


class Play(NamedTuple):
    """A card move, and the card moves that the plan makes after it."""

    game: Klondike
    card: Card
    leg: Leg
    later: Sequence[Leg]
    aim: Aim


def advice_for(view: View[Position], legs: Sequence[Leg], aim: Aim) -> Advice:
    game, position = cast("Klondike", view.game), view.position
    moves = tuple(leg.move for leg in legs)
    if game.is_won(position):
        return Advice((), "Nothing is left to do", "The game is won.")
    if not legs:
        return Advice((), "Nothing useful is left", _why_nothing(position, aim))
    card = next((move.card for move in moves if move.card), None)
    if card is None:
        return Advice(moves, "Turn the stock", _why_look(game, position))
    if moves[0] != DRAW:
        return Advice(moves, _title(position, moves[0]), f"This {purpose(game, legs, aim)}.")
    legs = list(dropwhile(lambda leg: leg.move == DRAW, legs))
    reason = f"{doing(legs[0].before, legs[0].move, 'it')} {purpose(game, legs, aim)}."
    return Advice(moves, f"Turn the stock until the {card.label} shows", reason)


def purpose(game: Klondike, legs: Sequence[Leg], aim: Aim) -> str:
    """What the first of these legs, which moves a card, is good for."""
    later = [leg for leg in legs[1:] if leg.move != DRAW]
    play = Play(game, cast("Card", legs[0].move.card), legs[0], later, aim)
    if direct := _turns_up(play) or _plays_out(play) or _is_safe(play):
        return direct
    if means := _prepares(play) or _opens_the_pile(play):
        return means + _to_what_end(play)
    return _for_its_own_sake(play)


def doing(position: Position, move: Move, name: str) -> str:
    """A card move as the subject of a sentence."""
    if move.to == FOUNDATION:
        return f"Sending {name} up"
    return f"Putting {name} {_place(position, move)}"


def _title(position: Position, move: Move) -> str:
    card = cast("Card", move.card)
    if move.to == FOUNDATION:
        return f"Send the {card.label} up to its foundation"
    if card in position.foundation_tops():
        return f"Take the {card.label} back and put it {_place(position, move)}"
    return f"Put the {card.label} {_place(position, move)}"


def _place(position: Position, move: Move) -> str:
    parent = _target(position, move)
    return f"on the {parent.label}" if parent else "in the empty column"


def _target(position: Position, move: Move) -> Card | None:
    """The card in a column that a move lands on."""
    run = position.columns[COLUMNS.index(move.to)].up if move.to in COLUMNS else ()
    return run[-1] if run else None


def _why_nothing(position: Position, aim: Aim) -> str:
    finding = "no line of moves can" if aim is Aim.SALVAGE else "the hint finds no way to"
    finding += " turn up a card or raise the foundations."
    if position.can_draw:
        return f"Another pass through the stock would be fruitless: {finding}"
    return f"The stock is used up, and {finding}"


def _why_look(game: Klondike, position: Position) -> str:
    count = position.stock.count(UNSEEN)
    unseen = "its last card is" if count == 1 else f"{count} of its cards are"
    if all(move == DRAW or is_hop(position, move) for move in game.legal_moves(position)):
        return f"No card move gains anything, and {unseen} still unseen.".replace(
            " its ", " the stock's "
        )
    if game.passes is None:
        return f"Looking through the stock is free, and {unseen} still unseen."
    return f"The stock promises more than any move on the table, and {unseen} still unseen."


def _uncovered_column(leg: Leg) -> int | None:
    pairs = enumerate(zip(leg.before.columns, leg.after.columns, strict=True))
    return next((index for index, (old, new) in pairs if len(new.down) < len(old.down)), None)


def _turns_up(play: Play) -> str | None:
    if (index := _uncovered_column(play.leg)) is None:
        return None
    depths = [len(column.down) for column in play.leg.before.columns]
    depth, name = depths.pop(index), COLUMNS[index]
    if play.game.is_open:
        return f"frees the {play.leg.after.columns[index].up[0].label} in column {name}"
    if depth == 1:
        return f"turns up the last face-down card in column {name}"
    if depth > max(depths):
        return f"opens the deepest column, where {depth} cards lie face down"
    return f"turns up one of the {depth} face-down cards in column {name}"


def _plays_out(play: Play) -> str | None:
    if play.aim is Aim.WIN and all(leg.move.to == FOUNDATION for leg in (play.leg, *play.later)):
        return (
            "plays the game out: every card can now go up in turn"
            if play.later
            else "wins the game"
        )
    return None


def _is_safe(play: Play) -> str | None:
    card, position = play.card, play.leg.before
    from_waste = card in position.waste and not play.game.stock_is_free
    if play.leg.move.to != FOUNDATION or from_waste or not position.is_safe(card):
        return None
    if card.rank <= 2:
        return f"is safe: no card needs to lie on {'an ace' if card.rank == ACE else 'a two'}"
    return f"is safe: both cards that could lie on the {card.label} are already up"


def _prepares(play: Play) -> str | None:
    """The first later move that lands on, follows or was under the card that moves."""
    card, (before, move, after, _) = play.card, play.leg
    index = before.column_of(card)
    left_behind = () if index is None else after.columns[index].up
    for leg in play.later:
        other, target = cast("Card", leg.move.card), _target(leg.before, leg.move)
        goes_up = leg.move.to == FOUNDATION
        if index is not None and not left_behind and leg.move.to == COLUMNS[index]:
            return f"frees a column for the {other.label}"
        if goes_up and other in left_behind[-1:]:
            return f"uncovers the {other.label} for its foundation"
        if target in left_behind[-1:]:
            return f"uncovers a place for the {other.label}"
        if target == card and index is None:
            return f"makes a place for the {other.label}"
        if (
            other.suit == card.suit
            and goes_up
            and move.to == FOUNDATION
            and other.rank == card.rank + 1
        ):
            return f"lets the {other.label} follow"
        if (
            other.suit == card.suit
            and not goes_up
            and other.rank == card.rank - 1
            and card in before.foundation_tops()
        ):
            return f"lets the {other.label} come back too"
    return None


def _newly_within_reach(play: Play) -> int:
    before, after = (within_reach(*read(play.game, at)) for at in (play.leg.before, play.leg.after))
    return after & ~before


def _opens_the_pile(play: Play) -> str | None:
    if play.card not in play.leg.before.waste:
        return None
    gained = _newly_within_reach(play)
    for leg in play.later:
        card = cast("Card", leg.move.card)
        if BIT[card] & gained and card in play.leg.after.waste[-1:]:
            return f"uncovers the {card.label} in the waste"
        if BIT[card] & gained:
            return f"shifts the next pass so that it shows the {card.label}"
    return None


def _goal(play: Play) -> str | None:
    for leg in play.later:
        if (index := _uncovered_column(leg)) is not None:
            return f"{'freeing' if play.game.is_open else 'turning up'} a card in column {COLUMNS[index]}"
    if play.aim is Aim.WIN:
        return "a certain win"
    return None if play.aim is Aim.SHOW else "raising the foundations"


def _to_what_end(play: Play) -> str:
    goal = _goal(play)
    return f", on the way to {goal}" if goal else ""


def _for_its_own_sake(play: Play) -> str:
    before, move, after, _ = play.leg
    if play.card in before.waste:
        if gained := _newly_within_reach(play) & ~set_of(after.waste[-1:]):
            return f"shifts the next pass so that it shows the {card_of(lowest(gained)).label}"
        if before.turnovers_left == 0:
            return "uses the card while it is there: no pass is left to bring it back"
        if before.turnovers_left is not None:
            return "uses the card now, so that no pass has to be spent on it"
        return "takes a card out of the stock while it can be played" + _to_what_end(play)
    if move.to == FOUNDATION:
        return "builds up its foundation" + _to_what_end(play)
    if play.card in before.foundation_tops():
        return "makes a place for a lower card" + _to_what_end(play)
    if is_hop(before, move):
        return "uncovers the card under it" + _to_what_end(play)
    return "empties a column for a king" + _to_what_end(play)
