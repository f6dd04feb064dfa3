"""Figures, dates and deals as a player reads them, wherever they are shown."""
