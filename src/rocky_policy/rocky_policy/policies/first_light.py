"""A policy with no model: a slow sine on every motor that the robot description names."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil, radians, sin, tau
from xml.etree import ElementTree

from rocky_client.client import Client
from rocky_common.names import body
from rocky_motion.kinematics.description import ANTENNAS, MOTORS, STEWART
from rocky_motion.kinematics.easing import smoothstep
from rocky_motion.kinematics.linkage import PASSIVE
from rocky_motion.kinematics.neck import Neck
from rocky_motion.kinematics.pose import REST
from rocky_policy.policies.driving import Plan
from rocky_policy.policies.observations import Observation

CYCLE = 5.0  # s
SWELL = 1.5  # s in which the sines grow from nothing
WHAT_TO_SEE = (
    "he turns to HIS left first and then from side to side, while his head bobs and sways and his "
    "antennas swing"
)
_STEP = 0.05  # s between poses
_POINTS = 30


class FirstLight:
    every = 0.15
    wants_pictures = False

    def __init__(self, urdf: str) -> None:
        joints = ElementTree.fromstring(urdf).findall("joint[@type='revolute']")
        named = {joint.attrib["name"] for joint in joints}.difference(PASSIVE)
        self.joints = sorted(named, key=MOTORS.index)
        self._centres = dict(
            zip(MOTORS, [0, *Neck().motor_angles(REST), *REST.antennas], strict=True)
        )
        self._began: float | None = None

    @classmethod
    def for_the_robot(cls, client: Client) -> FirstLight:
        descriptions = client.collect(body.ROBOT_DESCRIPTION)
        return cls(client.wait(lambda: descriptions, "the robot description")[0].data)

    def plan(self, seen: Sequence[Observation]) -> Plan:
        """The poses lie on one grid of the robot's time, so chunks agree wherever they overlap."""
        if self._began is None:
            self._began = seen[-1].time
        now = seen[-1].time - self._began
        times = [(ceil(now / _STEP) + step) * _STEP for step in range(_POINTS)]
        return Plan(self.joints, [time - now for time in times], list(map(self.at, times)))

    def at(self, time: float) -> list[float]:
        swell, angles = smoothstep(time / SWELL), []
        for index, name in enumerate(self.joints):
            # Neighbours are nearly opposite, so that two swapped cables cannot pass for a lag.
            phase = tau * (time / CYCLE + 4 * index / len(self.joints))
            size = radians(12 if name in STEWART else 9 if name in ANTENNAS else 15)
            angles.append(self._centres[name] + swell * size * sin(phase))
        return angles
