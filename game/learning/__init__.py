"""The one kind of network that every hint uses, in plain Python. `tools.training` trains it.

design   What a game tells its network, and which symmetry the network has
network  From features to the log-odds of a win
layer    The arithmetic
weights  The files
"""
