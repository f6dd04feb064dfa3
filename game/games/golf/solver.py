"""The solver of `streaks` serves Golf as it is."""

from ..streaks.solver import dead_end, search, tidy

__all__ = ["dead_end", "search", "tidy"]
