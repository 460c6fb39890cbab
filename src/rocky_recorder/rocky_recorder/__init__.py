"""Records the running graph as a rosbag2 bag."""
