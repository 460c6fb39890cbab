"""The skills that he ships with. Their example requests are in data/requests/."""
