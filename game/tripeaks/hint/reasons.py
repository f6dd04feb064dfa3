"""Puts a piece of advice into words. Every sentence states a fact of the position."""

from itertools import takewhile

from ...cards import Card, Cards
from ...moves import DRAW, Move, Moves
from ...words import counted, in_words
from ..position import BENEATH, PLACES, Position
from ..rules import TriPeaks


def playable(game: TriPeaks, position: Position) -> list[Card]:
    return [move.card for move in game.legal_moves(position) if move.card]


def label(move: Move) -> str:
    return move.card.label if move.card else "stock"


def first_run(line: Moves) -> Moves:
    return tuple(takewhile(lambda move: move != DRAW, line))


def title(game: TriPeaks, position: Position, plan: Moves, *, mid_run: bool) -> str:
    if card := plan[0].card:
        return f"Put the {card.label} on the {position.waste[-1].label}"
    if plan[:2] == (DRAW, DRAW):
        return f"Turn the stock until the {position.stock[plan.count(DRAW) - 1].label} shows"
    if cards := playable(game, position):
        return (
            "Stop this run" if mid_run else f"Leave the {cards[0].label}"
        ) + " and turn the stock"
    return "Turn the stock"


def effect(game: TriPeaks, position: Position, run: Moves, *, past: bool = False) -> str:
    """What the run's first card does, to follow its name: `begins a run of five`."""
    after = game.replay(position, run)
    freed = sum(after.is_uncovered(place) and not position.is_uncovered(place) for place in PLACES)
    place = position.peaks.index(run[0].card)
    if not after.cards_left:
        verb, rest = "clear", "the table"
    elif freed and game.is_open:
        verb, rest = "uncover", counted(freed, "card")
    elif freed:
        verb, rest = "turn", f"up {counted(freed, 'card')}"
    elif len(run) > 1:
        verb, rest = "", ""
    elif BENEATH[place]:
        verb, rest = "take", f"a cover off {counted(len(BENEATH[place]), 'buried card')}"
    else:
        verb, rest = "clear", "a peak"
    if len(run) > 1:
        begins = f"{'would have begun' if past else 'begins'} a run of {in_words(len(run))}"
        return f"{begins} that {verb}s {rest}" if verb else begins
    return f"would have {_PARTICIPLES[verb]} {rest}" if past else f"{verb}s {rest}"


_PARTICIPLES = {"clear": "cleared", "uncover": "uncovered", "turn": "turned", "take": "taken"}


def link(game: TriPeaks, position: Position, unseen: Cards, card: Card) -> str:
    """What a card that is left in place can still connect with."""
    if ways := sum(game.connects(card, other) for other in unseen):
        return f"it connects with {in_words(ways)} of the unseen cards"
    other = next(other for other in position.uncovered() if game.connects(card, other))
    return f"it connects with the {other.label}"


def why_stop(game: TriPeaks, position: Position, unseen: Cards) -> str:
    card = playable(game, position)[0]
    connects = link(game, position, unseen, card)
    return f"The {card.label} is worth more as a link in a later run: {connects}."


def nothing_plays(position: Position) -> str:
    return f"No uncovered card goes on the {position.waste[-1].label}."


def nothing_left(position: Position) -> str:
    return f"The stock is empty, and no uncovered card goes on the {position.waste[-1].label}."
