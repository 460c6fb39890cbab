"""The PC's end of the link to the robot app."""
