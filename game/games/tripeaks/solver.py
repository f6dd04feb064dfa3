"""The solver of `runs` serves TriPeaks as it is."""

from ..runs.solver import dead_end, search, tidy

__all__ = ["dead_end", "search", "tidy"]
