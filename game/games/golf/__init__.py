"""Golf: the game of `streaks`, on seven columns of five cards, all face up."""
