"""What the listener needs from the mind, to tell which speech is for him."""
