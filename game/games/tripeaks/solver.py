"""The solver of `streaks` serves TriPeaks as it is."""

from ..streaks.solver import dead_end, search, tidy

__all__ = ["dead_end", "search", "tidy"]
