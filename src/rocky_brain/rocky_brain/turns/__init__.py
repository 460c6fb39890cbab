"""Whose turn it is, and what became of each turn."""
