"""Companion mode on the page: choosing the rules, and the dock with its pad of cards."""
