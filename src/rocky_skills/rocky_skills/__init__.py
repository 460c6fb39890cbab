"""What Rocky can be asked to do."""
