"""Episodes of a task, and LeRobot, which learns from them."""
