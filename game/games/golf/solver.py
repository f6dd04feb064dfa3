"""The solver of `runs` serves Golf as it is."""

from ..runs.solver import dead_end, search, tidy

__all__ = ["dead_end", "search", "tidy"]
