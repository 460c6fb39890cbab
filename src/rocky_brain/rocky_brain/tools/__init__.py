"""What Rocky can do besides talk."""
