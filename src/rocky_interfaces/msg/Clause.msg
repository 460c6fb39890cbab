# A piece of a reply, ready to be spoken.

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock
uint64 turn_id
uint32 index  # from 0 within the turn
string text  # plain words; empty when last is set
bool last  # the reply has no more clauses
