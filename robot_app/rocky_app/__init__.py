"""The app that runs on the robot, and serves its devices to one paired PC."""
