"""The parameters of the body node."""

from dataclasses import dataclass

from rocky_common.parameters import parameter

BACKENDS = ("kinematic", "mujoco", "gazebo", "reachy")


@dataclass(frozen=True)
class BodySettings:
    backend: str = parameter("kinematic", "what moves", choices=BACKENDS, from_launch=True)
    robot_host: str = parameter("", "the robot's daemon, or its app", from_launch=True)
    gazebo_python: str = parameter("", "the command for Gazebo's own Python", from_launch=True)
    autostart: bool = parameter(True, "configure and activate without a lifecycle manager")
    command_timeout: float = parameter(0.25, "s without a command before it holds", (0.05, 5))
    state_timeout: float = parameter(1.0, "s without a measurement before it reconnects", (0.2, 2))
    hand: str = parameter(
        "wave",
        "what the scripted hand does with a simulated body that is limp",
        choices=("wave", "none"),
        live=True,
    )
