"""The graph's topics, drawn in Rerun."""
