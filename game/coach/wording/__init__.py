"""The sentences for the coach's own facts. Importing this package registers them."""

from . import notes, practice, summary

__all__ = ["notes", "practice", "summary"]
