"""Dialogs and side panels. Each one’s markup is the HTML file of the same name."""
