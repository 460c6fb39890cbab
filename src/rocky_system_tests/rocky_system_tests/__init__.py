"""Tests of the whole graph, and recovery drills."""
