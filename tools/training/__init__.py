"""Trains the hints' networks by self-play. docs/training.md has the method.

recipes       How each network is made
trainer       The loop: play some games, learn from them
model         The network in JAX, and its loss
scorer        The same network compiled, for self-play
samples       What self-play leaves to learn from
weight_files  From the model to the files that ship, and back
klondike, runs  The games' self-play
"""
