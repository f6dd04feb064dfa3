"""Fair Deal's rules, solvers, hints and coach. Pure Python; it knows no browser."""
