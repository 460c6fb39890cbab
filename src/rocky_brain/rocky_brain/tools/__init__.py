"""What Rocky can do besides talk. The model and the learner call the same registry."""
