"""Deals and games as text: typed by people, in links, and in saves."""
