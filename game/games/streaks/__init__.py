"""The game that TriPeaks and Golf both are: clear a table by streaks up and down the ranks.

Each of the two brings a `Tableau`, its points, the features of its network, and the few facts and
sentences that hold only on its own table. All else is here.

place   Where a card of the table was dealt. It is that card's index in the layout.
board   Which places still hold a card.
top     The waste's top card.
streak  Cards played one after another, with no turn of the stock between.
"""
