"""Pyramid in the page: its layout and its Help."""
