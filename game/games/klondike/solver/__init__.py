"""Solves Klondike with every card known. `packed` draws a set of cards.

A state sorts the cards into four kinds:

      a column           waste      stock       a foundation
    ░░ ░░ 9♣ 8♥ 7♠      5♣ Q♥ 2♠ │ ░░ ░░ ░░      A♥ 2♥ 3♥
    └─dealt┘ └built     └──────talon──────┘      └─home─┘
          └base

Built cards are what is left over, and `room` counts the uncovered ones. The order of the dealt
cards never changes, so it stands apart from the states, in `Piles`.

A *shift* is a step between built and home, and can always be undone at once. Any other step
*clears* a dealt or talon card for good, so a game is at most 52 clearing steps deep.

state, talon  The encoding
pruning       Which steps are worth trying
relaxation    An easier game, played in one sweep, that exposes hopeless states
best_first    The search
loss_proof    Searches of easier games, for the losses that are too big to exhaust
win_or_loss   Shares the budget between the two
tidying       Shortens a win, for a person to watch
dead_ends     Whether a game is lost, on the cards seen
"""

from .dead_ends import dead_end
from .tidying import tidy
from .win_or_loss import search

__all__ = ["dead_end", "search", "tidy"]
