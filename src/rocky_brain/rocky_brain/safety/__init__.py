"""Recognises danger in what a person says, and sends them for help in fixed words."""
