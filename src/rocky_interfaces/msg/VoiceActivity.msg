# Whether a person is speaking. Published by audio_io on each change, and latched.

std_msgs/Header header  # stamp: when it was published, on the publisher's ROS clock
bool active
uint32 burst  # names the latest stretch of speech; it changes after every pause
