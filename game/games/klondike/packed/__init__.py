"""Klondike in a few integers: what the solver and the hint both search on.

twins    The two cards of one rank and colour. Together they are a *pair*.
parents  The pair that a card can lie on in a column. The card is one of their *children*.
home     On a foundation. The next card of each foundation is *ready*.
talon    The stock and the waste, as one row in the order of a pass.
base     The first face-up card of a column, where it was dealt.
built    On another face-up card, or a king that was moved to an empty column.
hop      A run's move from one twin to the other, or a king's between empty columns.
step     Building one card, or sending it home, with all the draws and hops that this needs.
spare    Able to go home for good without losing a win, since its children can go home too.
safe     Spare, and plainly so: its children are home already, or it is an ace or a two.

A set of cards is an integer with four bits for each rank. The colours change sides from rank to
rank, so that a shift by four bits leads from a pair to its parents:

    bit    54…52 │ 51 50 49 48 │ … │ 11 10  9  8 │  7  6  5  4 │  3  2  1  0
    card         │ K♠ K♣ K♥ K♦ │ … │ 3♠ 3♣ 3♥ 3♦ │ 2♥ 2♦ 2♠ 2♣ │ A♠ A♣ A♥ A♦
    room   empty │ └─┬─┘ └─┬─┘ │ … │ └─┬─┘ └─┬─┘ │ └─┬─┘ └─┬─┘ │ └─┬─┘ └─┬─┘
         columns            how many cards of the pair lie uncovered in a column

A hop can always be taken back, so it does not matter which twin a run lies on (the idea is
lonelybot's). Nothing here says where a face-up card is, only how much *room* each pair has.

cardsets  Sets of cards, and what follows from the foundations
board     The room in the columns, the talon's reach, and the steps that these allow
steps     From steps to moves, and back

The trainer compiles `cardsets` and `board` with Numba, so what the hint's search calls there keeps
to integers, tuples and lists.
"""
