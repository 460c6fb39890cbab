"""Policies, episodes and LeRobot data sets."""
