# The emotes that motion can play, the owner's included. Latched.

string[] names  # sorted
