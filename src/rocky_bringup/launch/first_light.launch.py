"""A slow sine on every motor, through the policy interface, on any body and with no model."""

from launch.actions import DeclareLaunchArgument

from launch import LaunchDescription
from rocky_bringup.graph.description import Profile
from rocky_bringup.launch_actions import declare_arguments, start_graph
from rocky_policy.policies import FIRST_LIGHT


def generate_launch_description() -> LaunchDescription:
    # The first declaration of an argument gives its default.
    defaults = [
        DeclareLaunchArgument("policy", default_value=FIRST_LIGHT),
        DeclareLaunchArgument("models", default_value="scripted"),
    ]
    return LaunchDescription([*defaults, *declare_arguments(Profile.SIM), start_graph(Profile.SIM)])
