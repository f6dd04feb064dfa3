"""The coach. The page imports `report` and `puzzles`; the rest runs in the worker."""
