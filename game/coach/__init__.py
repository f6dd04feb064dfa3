"""The review of a game. The page imports `report`; the rest runs in the worker."""
