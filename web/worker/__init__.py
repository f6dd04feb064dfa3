"""The background worker, where all search runs, and the questions that it takes."""
