"""The coach of a game without luck. Nearly every move keeps the win there, so it counts moves.

wins          The shortest win found from each position, and so what each move wasted
figures       The losing move, and the rating
review        The whole review
practice      Tries and puzzles
alternatives  The hint's second choice, and the better of two moves
"""
