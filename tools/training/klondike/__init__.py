"""Trains the networks of the Klondike hint by self-play. docs/klondike-hint.md has the method."""
