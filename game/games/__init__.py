"""A folder for each game. `runs` is what TriPeaks and Golf have in common."""
