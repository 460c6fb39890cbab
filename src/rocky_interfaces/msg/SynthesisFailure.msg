# The voice could not speak a clause.

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock
uint64 turn_id
string cause
