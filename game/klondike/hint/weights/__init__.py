"""The networks' weights, as `python -m tools.training.klondike` writes them."""
