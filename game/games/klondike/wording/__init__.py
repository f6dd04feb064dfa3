"""The sentences for Klondike's facts. Importing this package registers them."""

from . import hints, remarks

__all__ = ["hints", "remarks"]
