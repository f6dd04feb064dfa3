"""Klondike in the page: its layout and its Help."""
