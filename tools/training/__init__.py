"""Seeded trainers for the weights of the hints."""
