"""Speech to words, and the decision that a person has finished."""
