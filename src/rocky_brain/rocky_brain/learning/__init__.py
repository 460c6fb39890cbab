"""Turns what the teacher says into calls of the memory tools, whatever the language model is."""
