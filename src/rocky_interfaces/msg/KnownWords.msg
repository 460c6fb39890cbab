# What the listener should expect to hear. Published by conversation on each change, and latched.

string name  # his own, from the persona
string[] people  # the household's names, by which they call each other
string[] words  # people's names and other taught words, as they are spelt; the likeliest first
