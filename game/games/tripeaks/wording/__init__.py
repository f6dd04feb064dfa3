"""The sentences for TriPeaks' facts. Importing this package registers them."""

from . import hints, remarks

__all__ = ["hints", "remarks"]
