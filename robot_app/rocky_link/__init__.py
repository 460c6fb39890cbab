"""What the robot app and the PC's nodes share. It knows nothing of ROS, or of the rest of Rocky."""

APP_NAME = "rocky_app"  # as the vendor's daemon lists it
PORT = 8043  # UDP


class LinkError(Exception):
    """The robot, or the way to it, has failed. The message is one line for the owner."""
