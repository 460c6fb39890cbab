"""Rocky without a robot. `--show-args` lists the options."""

from launch import LaunchDescription
from rocky_bringup.graph.description import Profile
from rocky_bringup.launch_actions import declare_arguments, start_graph


def generate_launch_description() -> LaunchDescription:
    return LaunchDescription([*declare_arguments(Profile.SIM), start_graph(Profile.SIM)])
