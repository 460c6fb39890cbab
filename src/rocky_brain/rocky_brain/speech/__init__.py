"""From the stream of a model to clauses that are fit to speak."""
