"""Golf: the game of `runs`, on seven columns of five cards, all face up."""
