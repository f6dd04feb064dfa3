"""The coach. The page imports `report`; the rest runs in the worker.

review        The whole review of a game
books         Its chances and costs, from the `slips` of each stretch
skill         Its choices beside an ordinary player's, for the rating
notes, praise What it says of a move
summary       What it says of the game
winnability   Up to which move the game could be won
puzzles       Makes puzzles
tries         Rules on a try at one, or at a mistake
alternatives  The hint's second choice, and the moves to avoid
memory        All this in a companion game, whose player may remember hidden cards
counting      What takes the place of most of this in a game without luck
plans         What a plan is worth, by a game's judge and its `calibration`
"""
