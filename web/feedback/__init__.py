"""What the table gives back for a move: sound, light and touch."""
