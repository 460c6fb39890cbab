"""What a sentence means, as the classifier, the language model and the calendar read it."""
