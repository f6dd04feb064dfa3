"""Klondike in a few integers: what the solver and the hint both search on.

docs/glossary.md has Klondike's words. Here two twins together are a *pair*, and the next card of
each foundation is *ready*.

A set of cards is an integer with four bits for each rank. The colours change sides from rank to
rank, so that a shift by four bits leads from a pair to its parents:

    bit    54…52 │ 51 50 49 48 │ … │ 11 10  9  8 │  7  6  5  4 │  3  2  1  0
    card         │ K♠ K♣ K♥ K♦ │ … │ 3♠ 3♣ 3♥ 3♦ │ 2♥ 2♦ 2♠ 2♣ │ A♠ A♣ A♥ A♦
    room   empty │ └─┬─┘ └─┬─┘ │ … │ └─┬─┘ └─┬─┘ │ └─┬─┘ └─┬─┘ │ └─┬─┘ └─┬─┘
         columns            how many cards of the pair lie uncovered in a column

A hop can always be taken back, so it does not matter which twin a run lies on (the idea is
lonelybot's). Nothing here says where a face-up card is, only how much *room* each pair has.

cardsets  Sets of cards, and what follows from the foundations
room      The room in the columns, the talon's reach, and the steps that these allow
steps     From steps to moves, and back

The trainer compiles `cardsets` and `room` with Numba, so what the hint's search calls there keeps
to integers, tuples and lists.
"""
