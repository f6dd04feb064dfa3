"""The page. It imports `game`, never the reverse."""
