"""The sentences for the facts of any tableau. Importing this package registers them."""

from . import hints, remarks

__all__ = ["hints", "remarks"]
