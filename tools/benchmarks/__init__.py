"""Measurements behind the figures in docs/measurements.md."""
