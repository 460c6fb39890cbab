"""What Rocky thinks of to say."""
