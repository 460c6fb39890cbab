"""The programs that stand in for the robot, and what they need."""
