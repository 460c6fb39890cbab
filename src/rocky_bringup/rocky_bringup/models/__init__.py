"""Gets the models and programs that the graph needs into the cache."""
