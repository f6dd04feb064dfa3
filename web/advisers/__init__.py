"""The parts of the page that ask the worker on the player’s behalf."""
