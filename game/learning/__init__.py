"""What the hints' networks share: their files, and the arithmetic that runs them."""
