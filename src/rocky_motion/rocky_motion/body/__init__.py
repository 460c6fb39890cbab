"""The body node: commands to actuators, and what they measure to ROS."""
