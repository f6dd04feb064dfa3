"""Solves Klondike with every card known.

A set of cards is an integer with four bits for each rank. *Twins*, the two cards of one rank and
colour, are neighbours and make a *pair*. The colours change sides from rank to rank, so that a
shift by four bits leads from a card to the pair that it can lie on:

    bit    54…52 │ 51 50 49 48 │ … │ 11 10  9  8 │  7  6  5  4 │  3  2  1  0
    card         │ K♠ K♣ K♥ K♦ │ … │ 3♠ 3♣ 3♥ 3♦ │ 2♥ 2♦ 2♠ 2♣ │ A♠ A♣ A♥ A♦
    room   empty │ └─┬─┘ └─┬─┘ │ … │ └─┬─┘ └─┬─┘ │ └─┬─┘ └─┬─┘ │ └─┬─┘ └─┬─┘
         columns            how many cards of the pair lie uncovered in a column

A run can hop from one twin to the other, so it does not matter which of them it lies on (the
idea is lonelybot's). A state therefore does not say where a face-up card is, only how much
`room` each pair has. Every card is of one of these kinds:

dealt    Still where it was dealt: face down, or a *base*, the first face-up card of its column.
talon    In the stock or the waste.
built    On another face-up card, or a king that was moved to an empty column.
up       On a foundation.

A *step* builds one card or sends it up; draws and hops are put back when a line is spelled out.
A *shift* is a step between built and up, and can always be undone at once. Any other step
*clears* a dealt or talon card for good, so a game is at most 52 clearing steps deep.

bits, talon, table    The encoding
branching             Which steps are worth trying
outlook               An easier game, played in one sweep, that exposes hopeless states
best_first            The search
refuting              Searches of easier games, for the losses that are too big to exhaust
deciding              Shares the budget between the two
spelling, tidying     From steps to the moves that a person watches
dead_ends             Whether a game is lost, on the cards seen
"""

from .dead_ends import dead_end
from .deciding import search
from .tidying import tidy

__all__ = ["dead_end", "search", "tidy"]
