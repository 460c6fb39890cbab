"""The one contract of every body, kept by the real daemon, MuJoCo and Gazebo."""

import contextlib
import time
from unittest.mock import Mock

import pytest

from rocky_bringup.running_graph import isolated
from rocky_bringup.simulators import gazebo, vendor_daemon
from rocky_common import network
from rocky_common.daemon_address import DaemonAddress
from rocky_common.errors import RockyError
from rocky_motion.body.backends import BodyLostError
from rocky_motion.body.backends.kinematic import KinematicBody
from rocky_motion.body.driver import PERIOD, Command, Driver
from rocky_motion.body.gazebo.gazebo_body import GazeboBody
from rocky_motion.body.settings import BodySettings
from rocky_motion.kinematics.envelope import Envelope
from rocky_motion.kinematics.pose import REST, in_degrees
from rocky_testing.simulators import needs_sdk, running

POSED = REST.plus(in_degrees(x=4, z=5, roll=8, pitch=-10, yaw=50, body_yaw=30, left_antenna=20))


@pytest.fixture(
    params=[
        "kinematic",
        pytest.param("reachy", marks=needs_sdk),
        pytest.param("mujoco", marks=[needs_sdk, pytest.mark.heavy]),
        pytest.param("gazebo", marks=pytest.mark.heavy),
    ]
)
def body(request):
    with isolated(), contextlib.ExitStack() as stack:
        if request.param == "kinematic":
            made = KinematicBody()
        elif request.param == "gazebo":
            for program in gazebo.programs():
                stack.enter_context(running(program))
            made = GazeboBody(gazebo.inside("python"), Mock(wants_pictures=bool))
        else:
            from rocky_motion.body.backends.daemon_motors import open_motors
            from rocky_motion.body.backends.reachy import ReachyBody

            port = network.free_port()
            stack.enter_context(
                running(vendor_daemon.program(port, physics=request.param == "mujoco"))
            )
            made = ReachyBody(lambda: open_motors(DaemonAddress(network.LOOPBACK, port)))
        stack.callback(made.disconnect)
        yield made


def connect(body):
    while True:  # until pytest's own timeout
        try:
            return body.connect()
        except BodyLostError:
            body.disconnect()
            time.sleep(0.2)


def is_posed(pose):
    return pose[:3] == pytest.approx(POSED[:3], abs=0.002) and pose[3:] == pytest.approx(
        POSED[3:], abs=0.03
    )


def test_a_body_goes_where_it_is_sent_and_is_still_there_after_reconnecting(body):
    connect(body)
    envelope = Envelope()
    driver = Driver(body, envelope, BodySettings(state_timeout=60.0))
    while not (driver.caught_up and is_posed(body.read().pose)):
        driver.tick(0.0, Command(POSED, False, 0.0))
        time.sleep(PERIOD)

    body.disconnect()
    connect(body)
    reading = body.read()
    assert reading.powered
    assert is_posed(reading.pose)
    assert reading.stewart == pytest.approx(envelope.solve(reading.pose), abs=1e-3)


@pytest.mark.parametrize(
    ("text", "meant"),
    [("reachy-mini.local", "reachy-mini.local:8000"), ("http://127.0.0.1:81/", "127.0.0.1:81")],
)
def test_the_robot_is_named_by_host_and_port(text, meant):
    assert str(DaemonAddress.parse(text)) == meant


@pytest.mark.parametrize("text", ["", "robot:port", "robot:99999", "my robot", "[::1"])
def test_a_malformed_robot_host_is_refused(text):
    with pytest.raises(RockyError, match="robot_host"):
        DaemonAddress.parse(text)
