# Whose turn it is. Published by conversation alone, and latched.
# Only the turn named here is alive: whatever carries the id of an earlier one is dropped.

uint8 LISTENING=0  # no turn is alive
uint8 DRAFTING=1   # a reply is being prepared in case the person has finished; it is not played
uint8 THINKING=2   # the turn is committed, and none of the reply has been played
uint8 SPEAKING=3   # the reply has begun to leave the speaker

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock
uint64 turn_id  # the live turn, or 0
uint8 phase
uint32 settled_burst  # the last VoiceActivity.burst dealt with; the voice waits during a later one
bool watching  # he is keeping watch over a sleeper
