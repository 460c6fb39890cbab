"""Fixtures and equipment for tests of the whole graph."""
