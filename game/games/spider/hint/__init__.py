"""The Spider hint."""
