"""Taught objects: how a thing looks, apart from its background, and which one it is."""
