"""Self-play for Spider."""
