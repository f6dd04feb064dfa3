"""Random shuffles, and the cards that they show. No deal numbers are used."""

from typing import NamedTuple

import numpy as np
from numba.np.unsafe.ndarray import to_fixed_tuple

from game.games.klondike.hint.state import COLUMN_COUNT, Given, SeenState
from game.games.klondike.packed.cardsets import ALL, KINGS, WIDTH
from game.games.klondike.rules import STOCK_SIZE
from tools.training.compiling import Integers, compiled

from .compiled_search import hint

_normalised, _turned_up = hint.normalised, hint.turned_up


class Shuffle(NamedTuple):
    """A game as far as it has gone."""

    deck: Integers
    """The seven first face-up cards, the face-down ones from the last turned, and the stock."""
    given: Given
    state: SeenState


@compiled
def dealt(draw: int, turnovers: int) -> Shuffle:
    deck = 1 << np.random.permutation(WIDTH)
    by_depth = deck[:COLUMN_COUNT].copy()
    face_up, by_depth[0] = by_depth.sum(), 0
    order = to_fixed_tuple(np.zeros(STOCK_SIZE, np.int64), STOCK_SIZE)
    depths, covering = to_fixed_tuple(by_depth, COLUMN_COUNT), by_depth.sum()
    face_down = WIDTH - STOCK_SIZE - COLUMN_COUNT
    given = Given(draw, order, depths, covering, face_down, STOCK_SIZE, ALL & ~face_up)
    state = SeenState(face_up, covering | face_up & ~KINGS, 0, 0, 0, turnovers, STOCK_SIZE)
    return Shuffle(deck, given, state)


@compiled
def next_face_down(game: Shuffle) -> int:
    """Which card lies where makes no difference to a fair shuffle, so each is the deck's next."""
    card: int = game.deck[COLUMN_COUNT + game.given.face_down - 1]
    return card


@compiled
def shown(game: Shuffle, end: SeenState) -> Shuffle:
    """The game after an end, with the cards that it shows."""
    deck, given, _ = game
    if end.undrawn == given.undrawn:
        given, state = _turned_up(given, end, next_face_down(game))
        return Shuffle(deck, given, state)
    drawn = deck[-STOCK_SIZE:].copy()
    drawn[STOCK_SIZE - end.undrawn :] = 0
    order, new = to_fixed_tuple(drawn, STOCK_SIZE), drawn.sum() & given.unseen
    draw, _, depths, covering, face_down, _, unseen = given
    given = Given(draw, order, depths, covering, face_down, end.undrawn, unseen & ~new)
    face_up, bases, home, talon, waste, turnovers, undrawn = end
    state = SeenState(face_up, bases, home, talon | new, waste, turnovers, undrawn)
    return Shuffle(deck, given, _normalised(given, state))


@compiled
def reshuffled(game: Shuffle) -> Shuffle:
    """The same to the player, with the unseen cards in another order."""
    places, deck = np.flatnonzero(game.deck & game.given.unseen), game.deck.copy()
    for at in range(1, len(places)):
        one, other = places[at], places[np.random.randint(at + 1)]
        deck[one], deck[other] = deck[other], deck[one]
    return Shuffle(deck, game.given, game.state)
