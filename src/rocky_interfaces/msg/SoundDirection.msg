# Where a sound comes from.

std_msgs/Header header  # stamp: when it was measured, on the publisher's ROS clock
float32 azimuth  # rad about z in header.frame_id; 0 is ahead, left is positive
bool speech  # the sound is a voice
