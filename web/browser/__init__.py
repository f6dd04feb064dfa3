"""The only code that imports `js`. It knows nothing of cards."""
