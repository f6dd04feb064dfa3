"""How games ended, and the statistics that follow from it."""
