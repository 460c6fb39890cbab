"""Between turns, what was said becomes facts. Only a request erases them."""
