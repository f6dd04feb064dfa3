"""TriPeaks: the game of `runs`, on three peaks whose cards turn up as they are uncovered."""
