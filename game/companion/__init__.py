"""Companion mode: a game that lies elsewhere, whose cards the player names as they show.

text          What such a deal holds beside its cards, in links and saves
entries       Naming and correcting cards, and making moves
knowledge     Which cards the player knows, and the ways in which the rest could lie
"""
