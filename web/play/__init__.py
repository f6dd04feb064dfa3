"""The game in hand, and what is on the table. Needs no browser."""
