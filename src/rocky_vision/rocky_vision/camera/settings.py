"""The parameters of the camera node."""

from dataclasses import dataclass

from rocky_common.parameters import parameter

BACKENDS = ("reachy", "webcam", "mujoco", "gazebo", "topics", "none")


@dataclass(frozen=True)
class CameraSettings:
    backend: str = parameter("none", "where pictures come from", choices=BACKENDS, from_launch=True)
    robot_host: str = parameter("", "the robot's daemon, or its app", from_launch=True)
    enabled: bool = parameter(True, "false stops the capture and use of pictures", live=True)
    rate: float = parameter(10.0, "pictures a second", (1, 30))
    latency: float = parameter(0.1, "s that the robot's sensor and the network add", (0, 2))
    device: str = parameter("/dev/video0", "the webcam")
    field_of_view: float = parameter(70.0, "the webcam's, from side to side, in °", (20, 150))
    scene: str = parameter("", "an MJCF file for the mujoco camera; by default, a desk in a room")
