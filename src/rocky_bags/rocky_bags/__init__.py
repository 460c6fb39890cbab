"""Reads bags, and replays them as regression tests."""
