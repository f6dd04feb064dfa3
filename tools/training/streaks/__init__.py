"""Self-play for the games of `game.games.streaks`. docs/training.md has the method.

selfplay        The games, and the samples that they leave
compiled_runs   The runs in sight, and their chances
golf, tripeaks  What each game's network is told about a run
"""
