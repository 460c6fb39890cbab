"""The robot as geometry: poses, the neck, limits and the description."""
