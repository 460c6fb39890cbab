"""Policies that come with Rocky, the loop that runs one, and a fake robot that checks any."""

#: The built-in policy, as `policy:=` names it.
FIRST_LIGHT = "first_light"
