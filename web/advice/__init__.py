"""What the page works out for the player, mostly by asking the worker."""
