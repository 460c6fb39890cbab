"""Keeps Rocky from knowing what nobody taught him."""
