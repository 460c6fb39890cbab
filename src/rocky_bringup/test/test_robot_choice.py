"""Which way the launch takes to the robot."""

import pytest

from rocky_bringup import graph
from rocky_bringup.graph import body, link
from rocky_bringup.graph.description import Profile
from rocky_common import paired_robot
from rocky_common.daemon_address import DaemonAddress

PAIRED, NAMED = "app://mine.local:8043", "app://named.local:8043"


@pytest.mark.parametrize(
    ("paired", "given", "chosen"),
    [
        (False, {}, "127.0.0.1"),
        (True, {}, PAIRED),
        (True, {"robot_host": "localhost"}, "localhost"),
        (True, {"robot_host": "named.local"}, NAMED),
        (False, {"robot_host": "named.local:8000"}, NAMED),
        (False, {"robot_host": "named.local", "audio": "soundcard"}, "named.local"),
    ],
)
def test_the_paired_robot_is_the_default_and_needs_no_sdk(
    tmp_path, monkeypatch, paired, given, chosen
):
    monkeypatch.setenv("ROCKY_HOME", str(tmp_path))
    monkeypatch.setattr(body.vendor_daemon, "check_sdk_can_be_built", str)
    if paired:
        paired_robot.save(paired_robot.PairedRobot(DaemonAddress.parse(PAIRED), b"", b""))
    arguments = graph.resolve(Profile.HARDWARE, given)
    assert arguments["robot_host"] == chosen
    through_app = chosen in (PAIRED, NAMED)
    assert bool(link.processes(arguments)) is through_app
    assert body.optional_packages(arguments) == ([] if through_app else ["reachy"])
    assert link.processes(graph.resolve(Profile.SIM, {})) == []
