"""Policies that come with Rocky, the loop that runs one, and a fake robot that checks any."""
