# The link to the robot app. Published by link on each change, and latched.
# That node runs only when Rocky reaches the robot through the app.

uint8 UNPAIRED=0  # this PC holds no pairing, or the robot no longer accepts it
uint8 SEARCHING=1  # paired, but the app does not answer
uint8 CONNECTED=2

uint8 state  # one of the states above
string robot  # the robot's name or address
string problem  # the cause and the fix, in one line; empty while connected
