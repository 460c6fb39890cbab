# One finished turn.

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock
uint64 turn_id
string heard  # what the person said or typed; empty for a Say goal
string spoken  # the words that were really played
bool interrupted  # the turn was cut short by the person or by a cancel request
string[] tools  # the names of the tools that ran, in order
string error  # why the turn failed; empty if it did not
StageTimings timings
string speaker  # who said or typed it; empty if that is not known
