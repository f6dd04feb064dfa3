"""The solver of `streaks` serves Golf as it is."""

from ..streaks.best_line import improve
from ..streaks.solver import dead_end, search, tidy

__all__ = ["dead_end", "improve", "search", "tidy"]
