"""What this package adds to the `rocky` command."""
