"""TriPeaks: the game of `streaks`, on three peaks whose cards turn up as they are uncovered."""
