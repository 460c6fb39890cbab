"""The robot in a running Gazebo."""

from __future__ import annotations

import contextlib
import subprocess
import threading
import time
from collections.abc import Sequence
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from typing import Protocol

from rocky_motion.body.backends import BodyLostError, Reading
from rocky_motion.body.gazebo import model
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import Pose

_CONNECT_TIMEOUT = 5.0  # s
_SILENT = "Gazebo is paused or not running; its log is gazebo/server.log in Rocky's cache"


class World(Protocol):
    """Takes what the simulator gives besides joints. Stamps are its nanoseconds."""

    def wants_pictures(self) -> bool: ...

    def on_time(self, stamp: int) -> None: ...

    def on_picture(self, stamp: int, rgb: bytes) -> None: ...


class GazeboBody:
    sleeps = False

    def __init__(self, python: Sequence[str], world: World) -> None:
        self._command = [*python, "-I", str(Path(__file__).with_name("relay.py"))]
        self._world = world
        self._neck = Neck()
        self._connection = contextlib.ExitStack()
        self._latest: tuple[Pose, int, float]  # with its stamp, and when it arrived

    def connect(self, *, power_on: bool = True) -> None:
        self._link, far_end = Pipe()
        with far_end:
            relay = subprocess.Popen(self._command, stdin=far_end.fileno())
        measured = threading.Event()
        receiving = threading.Thread(target=self._receive, args=(self._link, measured), daemon=True)
        receiving.start()
        for step in (self._link.close, receiving.join, relay.wait, relay.kill):
            self._connection.callback(step)
        commands = [model.COMMAND_TOPIC.format(joint) for joint in model.JOINTS]
        self._send((commands, model.STATE_TOPIC, model.CAMERA_TOPIC))
        if not measured.wait(_CONNECT_TIMEOUT):
            raise BodyLostError(_SILENT)

    def read(self) -> Reading:
        pose, stamp, arrived = self._latest
        age = time.monotonic() - arrived
        return Reading(pose, self._neck.motor_angles(pose), age=age, stamp=stamp)

    def write(self, pose: Pose) -> None:
        self._send((tuple(pose), self._world.wants_pictures()))

    def disconnect(self, *, power_off: bool = False) -> None:
        self._connection.close()

    def _send(self, message: object) -> None:
        try:
            self._link.send(message)
        except OSError as error:
            raise BodyLostError(_SILENT) from error

    def _receive(self, link: Connection, measured: threading.Event) -> None:
        last_stamp = None
        with contextlib.suppress(EOFError, OSError):
            while True:
                stamp, content = link.recv()
                if isinstance(content, bytes):
                    self._world.on_picture(stamp, content)
                elif stamp != last_stamp:
                    pose = Pose._make(content[joint] for joint in model.JOINTS)
                    self._latest, last_stamp = (pose, stamp, time.monotonic()), stamp
                    self._world.on_time(stamp)
                    measured.set()
