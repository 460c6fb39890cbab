"""Reading numbers, lengths of time, dates and names out of spoken English."""
