"""What a plan's first card move is good for, as the rest of a sentence that starts "This".

Each purpose states only what the position or the plan's own moves bear out.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

from ...cards import ACE, Card
from ...moves import DRAW
from ..position import COLUMNS, FOUNDATION
from ..rules import Klondike
from .cardsets import BIT, card_of, lowest
from .plan import Aim
from .reading import read
from .route import Leg, is_hop, target_of
from .table import within_reach


class Play(NamedTuple):
    game: Klondike
    leg: Leg
    later: Sequence[Leg]
    """The card moves that the plan makes after this one."""
    aim: Aim


def purpose(game: Klondike, legs: Sequence[Leg], aim: Aim) -> str:
    play = Play(game, legs[0], [leg for leg in legs[1:] if leg.move != DRAW], aim)
    if in_itself := _turns_up(play) or _plays_out(play) or _is_safe(play):
        return in_itself
    if as_a_means := _prepares(play) or _opens_the_pile(play):
        return as_a_means + _to_what_end(play)
    return _leaves_the_waste(play) or _plain_effect(play) + _to_what_end(play)


def _card(leg: Leg) -> Card:
    return cast("Card", leg.move.card)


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
    if play.aim is not Aim.WIN or any(leg.move.to != FOUNDATION for leg in (play.leg, *play.later)):
        return None
    return "plays the game out: every card can now go up in turn" if play.later else "wins the game"


def _is_safe(play: Play) -> str | None:
    card, position = _card(play.leg), play.leg.before
    shifts_the_pile = card in position.waste and not play.game.stock_is_free
    if play.leg.move.to != FOUNDATION or shifts_the_pile or not position.is_safe(card):
        return None
    if card.rank <= ACE + 1:
        return f"is safe: no card needs to lie on {'an ace' if card.rank == ACE else 'a two'}"
    return f"is safe: both cards that could lie on the {card.label} are already up"


def _prepares(play: Play) -> str | None:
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
            return f"frees a column for the {other.label}"
        if goes_up and other in left_behind[-1:]:
            return f"uncovers the {other.label} for its foundation"
        if target in left_behind[-1:]:
            return f"uncovers a place for the {other.label}"
        if target == card and source is None:
            return f"makes a place for the {other.label}"
        if goes_up and move.to == FOUNDATION and other == Card(card.rank + 1, card.suit):
            return f"lets the {other.label} follow it up"
        if card in before.foundation_tops() and other == Card(card.rank - 1, card.suit):
            return f"lets the {other.label} come back too"
    return None


def _brought_within_reach(play: Play) -> int:
    before, after = (within_reach(*read(play.game, at)) for at in (play.leg.before, play.leg.after))
    return after & ~before


def _opens_the_pile(play: Play) -> str | None:
    if _card(play.leg) not in play.leg.before.waste:
        return None
    gained = _brought_within_reach(play)
    wanted = next((card for card in map(_card, play.later) if BIT[card] & gained), None)
    return wanted and _how_it_shows(play, wanted)


def _how_it_shows(play: Play, card: Card) -> str:
    if card in play.leg.after.waste[-1:]:
        return f"uncovers the {card.label} in the waste"
    return f"shifts the next pass so that it shows the {card.label}"


def _leaves_the_waste(play: Play) -> str | None:
    before = play.leg.before
    if _card(play.leg) not in before.waste:
        return None
    if before.turnovers_left == 0:
        return "uses the card while it is there: no pass is left to bring it back"
    if before.turnovers_left is not None:
        return "uses the card now, so that no pass has to be spent on it"
    if play.game.draw > 1 and (gained := _brought_within_reach(play)):
        return _how_it_shows(play, card_of(lowest(gained))) + _to_what_end(play)
    return "takes a card out of the stock" + _to_what_end(play)


def _plain_effect(play: Play) -> str:
    before, move, after, _ = play.leg
    if move.to == FOUNDATION:
        return "builds up its foundation"
    if (source := before.column_of(_card(play.leg))) is None:
        return "makes a place for a lower card"
    if is_hop(before, move):
        return f"uncovers the {after.columns[source].up[-1].label}"
    return "empties a column for a king"


def _to_what_end(play: Play) -> str:
    uncovered = (index for index in map(_uncovered_column, play.later) if index is not None)
    if (index := next(uncovered, None)) is not None:
        verb = "freeing" if play.game.is_open else "turning up"
        return f", on the way to {verb} a card in column {COLUMNS[index]}"
    if play.aim is Aim.WIN:
        return ", on the way to a certain win"
    if play.aim is Aim.SHOW:
        return ""
    if play.game.is_open or not play.leg.before.face_down:
        return ", though the hint sees no way to win"
    return ", though the hint sees no way to turn up another card"
