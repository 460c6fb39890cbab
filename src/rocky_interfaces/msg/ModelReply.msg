# What the language model wrote for one request. Published when it ends, while someone subscribes.

std_msgs/Header header  # stamp: when the request was made, on conversation's ROS clock
string asked  # the last words put to it, with any note from memory
bool aside  # a background job, answered as a JSON object, and no reply to the person
string[] pieces  # its text, as it arrived
float32[] delays  # s from the request to each piece
bool finished  # it came to its end, and was not cut off
string error  # why it failed; empty if it did not
