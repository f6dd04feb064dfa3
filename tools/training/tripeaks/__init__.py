"""Trains the network of the TriPeaks hint by self-play. docs/hints.md has the method."""
