"""Trains the networks of the Klondike hint by self-play. docs/training.md has the method."""
