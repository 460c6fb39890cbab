# What has really left the speaker. Published by audio_io at 25 Hz while Rocky speaks, and on
# each change.

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock
uint64 turn_id  # the turn that the fields below describe, or 0
uint32 clause  # the Clause.index being played; every earlier one has been played whole
float32 fraction  # how much of that clause has been played, 0 to 1
bool finished  # the whole reply has been played
bool speaking  # voice is leaving the speaker or is queued to, a failure clip included
bool paused  # the voice is waiting for a person
float32 level  # RMS of the voice now leaving the speaker, 0 to 1 of full scale
