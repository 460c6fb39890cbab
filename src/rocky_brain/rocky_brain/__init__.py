"""Rocky's mind: the conversation node."""
