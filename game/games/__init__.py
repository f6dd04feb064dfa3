"""A folder for each game. `streaks` is what TriPeaks and Golf have in common."""
